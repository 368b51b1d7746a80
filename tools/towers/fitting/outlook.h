/* The facts and the features that a board's player sees, as in engine/games/towers/ai/facts.py and outlook.py.
 */
#pragma once

#include "rules.h"

/* The general features, and then those of each royal's wish. */
enum { FEATURES = WEIGHTS + 3 * WISH_WEIGHTS };

typedef struct {
    const Game *game;
    int page;
    uint8_t facts[FACTS];
    float weights[FEATURES];
} Outlook;

/* Fills in all but the weights. */
void study(const Game *game, Outlook *outlook);
/* Of a castle that this turn could leave. The boxes are those that the turn has filled. */
void count_features(const Outlook *outlook, const Castle *castle, short *features);
