/* The search of engine/games/towers/ai/player.py, with no limit on its time. It keeps all that it compares. */
#pragma once

#include "outlook.h"

enum { MOST_CHOICES = 160, MOST_PARTS = 6 };

typedef struct {
    Castle castle;
    short features[FEATURES];
    float worth, with_whim;
    float verdict; /* the critic's, or 0 until it is asked */
} Choice;

/* Choices that were compared with each other. */
typedef struct {
    int count;
    Choice *choices[MOST_CHOICES], *best;
} Part;

/* The comparisons that led to `best`. It lasts until the next search. */
typedef struct {
    int count;
    Part parts[MOST_PARTS];
    Choice *best;
} Search;

/* Chance adds up to `whim` points to each choice. */
const Search *search(const Outlook *outlook, float whim, uint64_t *seed);
