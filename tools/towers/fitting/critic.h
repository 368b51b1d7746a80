/* A small neural network that predicts a game's total. It is far too slow for a board, and only teaches. */
#pragma once

#include "rules.h"

enum { INPUTS = 6000, MOST_SET = 400, FIRST_LAYER = 128, SECOND_LAYER = 32 };

/* The inputs that are not 0. They come in groups, and `next` is where the next group starts. */
typedef struct {
    int count, next;
    short index[MOST_SET];
    float value[MOST_SET];
} Inputs;

/* A prediction, with what is needed to learn from its error. */
typedef struct {
    Inputs inputs;
    float first[FIRST_LAYER], second[SECOND_LAYER];
    float scale, total;
} Verdict;

/* inputs.c */
void describe_turn(const Game *game, Inputs *inputs);
void describe_castle(const Game *game, const Castle *castle, int points, Inputs *inputs);

/* critic.c */
void start_critic(uint64_t *seed);
/* The part of the work that all of a turn's choices share. */
void begin_verdict(const Game *game, Verdict *turn);
void judge(const Game *game, const Verdict *turn, const Castle *castle, Verdict *verdict);
void blame(const Verdict *verdict, float error);
void step_critic(float rate);
