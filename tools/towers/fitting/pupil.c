#include "pupil.h"

#include <stdlib.h>
#include <string.h>

#include "adam.h"

#define SOFTNESS 0.5f    /* points by which a choice must lead, to be e times as likely */
#define MEMORY 0.9997f   /* of the running means */
#define SHRINKING 0.002f /* of an adjustment, so that only one that is needed stays large */

/* Here an adjustment is for the distance of its fact from the usual, so that it learns apart from its weight.
 */
typedef struct {
    float weights[STAGES][2][ROWS];
    float adjustments[STAGES][FACTS][WEIGHTS];
} Numbers;

static struct {
    Numbers value, gradient, mean, square;
    bool dropped[STAGES][FACTS][WEIGHTS];
    float rounded[STAGES][FACTS][WEIGHTS]; /* as a board has them */
    float usual[STAGES][2][FACTS], variance[STAGES][FACTS];
    float differences[FEATURES], squared_differences[FEATURES]; /* between two choices that differ */
} pupil;

void start_pupil(void) { memset(&pupil, 0, sizeof pupil); }

static int stage_of(const Outlook *outlook) { return outlook->page / STAGE_PAGES; }

/* How much the weights at one end of the stage count. */
static float share(const Outlook *outlook, int end) {
    float along = outlook->page % STAGE_PAGES / (STAGE_PAGES - 1.0f);
    return end ? along : 1 - along;
}

static float surprise(const Outlook *outlook, int fact) {
    float (*usual)[FACTS] = pupil.usual[stage_of(outlook)];
    return outlook->facts[fact] - share(outlook, 0) * usual[0][fact] - share(outlook, 1) * usual[1][fact];
}

static int row_of(const Outlook *outlook, int feature) {
    int royal = (feature - WEIGHTS) / WISH_WEIGHTS;
    return feature < WEIGHTS ? feature : feature + (outlook->game->wishes[royal] - royal) * WISH_WEIGHTS;
}

void set_weights(Outlook *outlook) {
    int stage = stage_of(outlook);
    memset(outlook->weights, 0, sizeof outlook->weights);
    if (stage == STAGES) return; /* after the last turn */
    for (int feature = 0; feature < FEATURES; feature++)
        for (int end = 0; end < 2; end++)
            outlook->weights[feature] +=
                share(outlook, end) * pupil.value.weights[stage][end][row_of(outlook, feature)];
    for (int fact = 0; fact < FACTS; fact++) {
        float distance = surprise(outlook, fact);
        for (int row = 0; row < WEIGHTS; row++)
            outlook->weights[row] += distance * pupil.rounded[stage][fact][row];
    }
}

void observe(const Outlook *outlook) {
    int stage = stage_of(outlook);
    for (int fact = 0; fact < FACTS && stage < STAGES; fact++) {
        float distance = surprise(outlook, fact), *variance = &pupil.variance[stage][fact];
        for (int end = 0; end < 2; end++)
            pupil.usual[stage][end][fact] += (1 - MEMORY) * share(outlook, end) * distance;
        *variance = MEMORY * *variance + (1 - MEMORY) * distance * distance;
    }
}

/* The gradient of the cross-entropy between the critic's soft choice and the pupil's. */
void compare(Choice *const *choices, int count, float *pull) {
    float own[MOST_CHOICES], taught[MOST_CHOICES], all_own = 0, all_taught = 0, best = 0;
    for (int at = 0; at < count; at++) best = fmaxf(best, choices[at]->verdict);
    for (int at = 0; at < count; at++) {
        all_own += own[at] = expf((choices[at]->worth - choices[0]->worth) / SOFTNESS);
        all_taught += taught[at] = expf((choices[at]->verdict - best) / SOFTNESS);
    }
    for (int at = 1; at < count; at++) {
        float lack = taught[at] / all_taught - own[at] / all_own;
        for (int feature = 0; feature < FEATURES; feature++) {
            float difference = choices[at]->features[feature] - choices[0]->features[feature];
            pull[feature] += lack * difference;
            pupil.differences[feature] += difference != 0;
            pupil.squared_differences[feature] += difference * difference;
        }
    }
}

void learn(const Outlook *outlook, const float *pull) {
    int stage = stage_of(outlook);
    if (stage == STAGES) return;
    for (int feature = 0; feature < FEATURES; feature++)
        for (int end = 0; end < 2; end++)
            pupil.gradient.weights[stage][end][row_of(outlook, feature)] +=
                share(outlook, end) * pull[feature];
    for (int fact = 0; fact < FACTS; fact++) {
        float distance = surprise(outlook, fact);
        for (int row = 0; row < WEIGHTS; row++)
            pupil.gradient.adjustments[stage][fact][row] += distance * pull[row];
    }
}

#define STEP(number) adam(&pupil.gradient.number, &pupil.mean.number, &pupil.square.number, 0.02f)

/* A feature that changes by a lot, or a fact that varies a lot, takes smaller steps. */
void step_pupil(float rate) {
    float rates[ROWS];
    for (int row = 0; row < ROWS; row++) {
        int feature = row < WEIGHTS ? row : WEIGHTS + (row - WEIGHTS) % WISH_WEIGHTS;
        rates[row] =
            rate * sqrtf((1 + pupil.differences[feature]) / (1 + pupil.squared_differences[feature]));
    }
    for (int feature = 0; feature < FEATURES; feature++)
        pupil.differences[feature] *= 0.99f, pupil.squared_differences[feature] *= 0.99f;
    rates[STRIKES + LAST_STRIKE] *= 8; /* it costs the rest of the game */
    for (int stage = 0; stage < STAGES; stage++) {
        for (int end = 0; end < 2; end++)
            for (int row = 0; row < ROWS; row++)
                pupil.value.weights[stage][end][row] += rates[row] * STEP(weights[stage][end][row]);
        for (int fact = 0; fact < FACTS; fact++) {
            float scale = 0.25f / sqrtf(pupil.variance[stage][fact] + 0.1f),
                  *values = pupil.value.adjustments[stage][fact];
            for (int row = 0; row < WEIGHTS; row++) {
                values[row] +=
                    scale * rates[row] * STEP(adjustments[stage][fact][row]) - rate * SHRINKING * values[row];
                values[row] *= !pupil.dropped[stage][fact][row];
                pupil.rounded[stage][fact][row] = rintf(POINT * values[row]) / POINT;
            }
        }
    }
}

/* About how much worse the fit would be without it. */
static float usefulness(int stage, int at) {
    float value = pupil.rounded[stage][at / WEIGHTS][at % WEIGHTS];
    return value * value * pupil.square.adjustments[stage][at / WEIGHTS][at % WEIGHTS];
}

static int falling(const void *one, const void *other) {
    return (*(const float *)one < *(const float *)other) - (*(const float *)one > *(const float *)other);
}

void prune(int kept) {
    static float uses[FACTS * WEIGHTS], ranked[FACTS * WEIGHTS];
    for (int stage = 0; stage < STAGES; stage++) {
        for (int at = 0; at < FACTS * WEIGHTS; at++) ranked[at] = uses[at] = usefulness(stage, at);
        qsort(ranked, FACTS * WEIGHTS, sizeof *ranked, falling);
        for (int at = 0; at < FACTS * WEIGHTS; at++)
            if (uses[at] <= ranked[kept]) {
                pupil.dropped[stage][at / WEIGHTS][at % WEIGHTS] = true;
                pupil.rounded[stage][at / WEIGHTS][at % WEIGHTS] = 0;
            }
    }
}

void write_table(Table *table) {
    memcpy(table->adjustments, pupil.rounded, sizeof table->adjustments);
    for (int row = 0; row < ROWS; row++)
        for (int stage = 0; stage < STAGES; stage++)
            for (int end = 0; end < 2; end++) {
                float weight = pupil.value.weights[stage][end][row];
                for (int fact = 0; fact < FACTS && row < WEIGHTS; fact++)
                    weight -= pupil.rounded[stage][fact][row] * pupil.usual[stage][end][fact];
                table->weights[row][stage][end] = weight;
            }
}
