/* The pupil plays. The critic learns to predict how its games end, and the pupil to choose as the critic
 * would. */
#include <math.h>
#include <string.h>

#include "critic.h"
#include "pupil.h"

enum { MOST_STEPS = 2 * TURNS + 4, SHORTLIST = 4, CRITIC_BATCH = 8, PUPIL_BATCH = 16, PRUNING_BATCH = 1000 };
enum { ONE_ROUND_ODDS = 12, WHIM_ODDS = 8, WARM_UP = 3000 };
#define CRITIC_RATE 0.001f
#define PUPIL_RATE 0.006f
#define LAMBDA 0.6f
#define OUT_OF_REACH 3 /* points behind, after which only the runner-up is worth a verdict */
/* Shares of the whole run. */
#define PRUNING_STARTS 0.55
#define PRUNING_ENDS 0.85

static uint64_t seed;
static int played, planned;

static float verdict_on(Choice *choice, const Game *game, const Verdict *turn) {
    Verdict verdict;
    if (!choice->verdict) {
        judge(game, turn, &choice->castle, &verdict);
        choice->verdict = verdict.total;
    }
    return choice->verdict;
}

/* The pupil's few best choices that look different to it, the best first. */
static int shortlist(const Part *part, Choice **best) {
    int count = 0;
    for (int at = 0; at < part->count; at++) {
        Choice *choice = part->choices[at];
        int rank = 0;
        while (rank < count && best[rank]->worth > choice->worth) rank++;
        if (rank == SHORTLIST || (rank < count && best[rank]->worth == choice->worth &&
                                  !memcmp(best[rank]->features, choice->features, sizeof choice->features)))
            continue;
        count = min(count + 1, SHORTLIST);
        memmove(best + rank + 1, best + rank, (count - rank - 1) * sizeof *best);
        best[rank] = choice;
    }
    while (count > 2 && best[count - 1]->worth < best[0]->worth - OUT_OF_REACH) count--;
    return count;
}

static void teach(const Outlook *outlook, const Search *found, const Verdict *turn) {
    float pull[FEATURES] = {0};
    for (int part = 0; part < found->count; part++) {
        Choice *best[SHORTLIST];
        int count = shortlist(&found->parts[part], best);
        if (count < 2) continue;
        for (int at = 0; at < count; at++) verdict_on(best[at], outlook->game, turn);
        compare(best, count, pull);
    }
    learn(outlook, pull);
}

/* Now and then the pupil strays, so that the critic also sees what it would not choose. */
static void play_lesson(bool observing) {
    static Verdict steps[MOST_STEPS];
    float unstrayed[MOST_STEPS];
    int count = 0;
    Game game;
    deal(&game, &seed, !chance(&seed, ONE_ROUND_ODDS));
    while (!game.over) {
        Outlook outlook;
        Verdict turn;
        study(&game, &outlook);
        if (observing) observe(&outlook);
        set_weights(&outlook);
        begin_verdict(&game, &turn);
        const Search *found = search(&outlook, 0, &seed);
        teach(&outlook, found, &turn);
        unstrayed[count] = verdict_on(found->best, &game, &turn);
        if (!chance(&seed, WHIM_ODDS)) found = search(&outlook, chance(&seed, 4) ? 3 : 8, &seed);
        judge(&game, &turn, &found->best->castle, &steps[count++]);
        go_on(&game, &found->best->castle);
    }
    for (float target = game.banked; count--;) { /* TD(lambda), as if it had not strayed */
        float error = target - steps[count].total;
        blame(&steps[count], error);
        target = unstrayed[count] + LAMBDA * error;
    }
}

void start(int its_seed, int games) {
    seed = (uint64_t)its_seed << 32 | 1;
    played = 0, planned = games;
    start_critic(&seed);
    start_pupil();
}

void play_lessons(int games) {
    while (games--) {
        double done = (double)++played / planned;
        float rate = fminf(1, (float)played / WARM_UP) * fminf(1, 2 * (1 - done));
        play_lesson(done < PRUNING_STARTS);
        if (played % CRITIC_BATCH == 0) step_critic(CRITIC_RATE * rate);
        if (played % PUPIL_BATCH == 0) step_pupil(PUPIL_RATE * rate);
        if (done > PRUNING_STARTS && (played % PRUNING_BATCH == 0 || played == planned)) {
            double to_come = fmax(0, (PRUNING_ENDS - done) / (PRUNING_ENDS - PRUNING_STARTS));
            prune(ADJUSTMENTS * pow(FACTS * WEIGHTS / 2.0 / ADJUSTMENTS, to_come * to_come));
        }
    }
}

/* The pupil's mean as it stands, always on the same deals. It learns nothing from them. */
float examine(int games) {
    uint64_t deals = 0;
    double total = 0;
    for (int count = 0; count < games; count++) {
        Game game;
        deal(&game, &deals, false);
        while (!game.over) {
            Outlook outlook;
            study(&game, &outlook);
            set_weights(&outlook);
            go_on(&game, &search(&outlook, 0, NULL)->best->castle);
        }
        total += game.banked;
    }
    return total / games;
}
