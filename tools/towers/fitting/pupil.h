/* The weights and adjustments that are being fitted. */
#pragma once

#include "search.h"

enum { ROWS = WEIGHTS + WISHES * WISH_WEIGHTS };

/* In points, as assets/weights.txt and assets/adjustments.txt have them. */
typedef struct {
    float weights[ROWS][STAGES][2]; /* at a stage's first and last page */
    float adjustments[STAGES][FACTS][WEIGHTS];
} Table;

void start_pupil(void);
void set_weights(Outlook *outlook);
/* Keep track of what each fact usually is. */
void observe(const Outlook *outlook);
/* Add to `pull` what would make a part's best few choices rank as their verdicts do. */
void compare(Choice *const *choices, int count, float *pull);
void learn(const Outlook *outlook, const float *pull);
void step_pupil(float rate);
/* Drop each stage's least useful adjustments for good. */
void prune(int kept);
void write_table(Table *table);
