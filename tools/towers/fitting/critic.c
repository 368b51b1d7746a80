#include "critic.h"

#include <string.h>

#include "adam.h"

#define LEAK 0.05f
#define POINTS_A_TURN 2.2f /* roughly, so that the network starts near the answer */

typedef struct {
    float first[INPUTS][FIRST_LAYER];
    float second[SECOND_LAYER][FIRST_LAYER], bias[SECOND_LAYER], last[SECOND_LAYER];
    float direct[INPUTS]; /* straight from an input to the answer */
} Network;

static _Alignas(64) Network network, gradient, mean, square;
static bool blamed[INPUTS]; /* few inputs are ever set at once, so a step visits only these */

static float random_weight(uint64_t *seed, float most) { return most * (chance(seed, 2001) / 1000.0f - 1); }

void start_critic(uint64_t *seed) {
    Network *all[] = {&network, &gradient, &mean, &square};
    for (int each = 0; each < 4; each++) memset(all[each], 0, sizeof network);
    memset(blamed, 0, sizeof blamed);
    for (int input = 0; input < INPUTS; input++)
        for (int unit = 0; unit < FIRST_LAYER; unit++)
            network.first[input][unit] = random_weight(seed, 0.04f);
    for (int row = 0; row < SECOND_LAYER; row++) {
        network.last[row] = random_weight(seed, 0.2f);
        for (int unit = 0; unit < FIRST_LAYER; unit++) network.second[row][unit] = random_weight(seed, 0.15f);
    }
}

/* Most of the time goes here, and the compiler does not find these vectors by itself. */
typedef float Lanes __attribute__((vector_size(8 * sizeof(float))));

static void feed(Verdict *verdict, int from) {
    Lanes sums[FIRST_LAYER / 8];
    memcpy(sums, verdict->first, sizeof sums);
    for (int at = from; at < verdict->inputs.count; at++) {
        const Lanes *weights = (const Lanes *)network.first[verdict->inputs.index[at]];
        float value = verdict->inputs.value[at];
        for (int run = 0; run < FIRST_LAYER / 8; run++) sums[run] += value * weights[run];
    }
    memcpy(verdict->first, sums, sizeof sums);
}

void begin_verdict(const Game *game, Verdict *turn) {
    memset(turn, 0, sizeof *turn);
    describe_turn(game, &turn->inputs);
    feed(turn, 0);
}

void judge(const Game *game, const Verdict *turn, const Castle *castle, Verdict *verdict) {
    int points = score(game, castle);
    *verdict = *turn;
    if (castle->strikes == LAST_STRIKE) { /* the total is known, so the scale stays 0 */
        verdict->total = game->banked + points;
        return;
    }
    describe_castle(game, castle, points, &verdict->inputs);
    feed(verdict, turn->inputs.count);
    float answer = 0;
    for (int unit = 0; unit < FIRST_LAYER; unit++) verdict->first[unit] = fmaxf(verdict->first[unit], 0);
    for (int row = 0; row < SECOND_LAYER; row++) {
        float sum = network.bias[row];
        for (int unit = 0; unit < FIRST_LAYER; unit++)
            sum += network.second[row][unit] * verdict->first[unit];
        verdict->second[row] = fmaxf(sum, LEAK * sum);
        answer += network.last[row] * verdict->second[row];
    }
    for (int at = 0; at < verdict->inputs.count; at++)
        answer += network.direct[verdict->inputs.index[at]] * verdict->inputs.value[at];
    verdict->scale = 2 + 0.35f * turns_left(game);
    verdict->total = game->banked + points * scorings_left(game) + POINTS_A_TURN * turns_left(game);
    verdict->total += verdict->scale * answer;
}

void blame(const Verdict *verdict, float error) {
    float pull = error * verdict->scale / (4 + verdict->scale), first[FIRST_LAYER] = {0};
    for (int row = 0; row < SECOND_LAYER; row++) {
        float second = pull * network.last[row] * (verdict->second[row] > 0 ? 1 : LEAK);
        gradient.last[row] += pull * verdict->second[row];
        gradient.bias[row] += second;
        for (int unit = 0; unit < FIRST_LAYER; unit++) {
            gradient.second[row][unit] += second * verdict->first[unit];
            first[unit] += second * network.second[row][unit];
        }
    }
    for (int unit = 0; unit < FIRST_LAYER; unit++) first[unit] *= verdict->first[unit] > 0;
    for (int at = 0; at < verdict->inputs.count; at++) {
        int input = verdict->inputs.index[at];
        float value = verdict->inputs.value[at];
        blamed[input] = true;
        gradient.direct[input] += pull * value;
        for (int unit = 0; unit < FIRST_LAYER; unit++) gradient.first[input][unit] += value * first[unit];
    }
}

#define STEP(weight, least) adam(&gradient.weight, &mean.weight, &square.weight, least)

void step_critic(float rate) {
    for (int input = 0; input < INPUTS; input++) {
        if (!blamed[input]) continue;
        blamed[input] = false;
        network.direct[input] += rate * STEP(direct[input], 10);
        for (int unit = 0; unit < FIRST_LAYER; unit++)
            network.first[input][unit] +=
                rate * (STEP(first[input][unit], 1) - 0.01f * network.first[input][unit]);
    }
    for (int row = 0; row < SECOND_LAYER; row++) {
        network.bias[row] += rate / 2 * STEP(bias[row], 1);
        network.last[row] += rate / 2 * STEP(last[row], 1);
        for (int unit = 0; unit < FIRST_LAYER; unit++)
            network.second[row][unit] += rate / 2 * STEP(second[row][unit], 1);
    }
}
