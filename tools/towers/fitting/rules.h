/* Flip Pick Towers for one seat, a whole turn at a time. tests/towers/test_fitting.py holds it to the engine.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "names.h" /* the engine's constants, which tools/towers/fitting/library.py writes */

enum { MOST_PLACES = 96 };

/* The bytes of a castle in engine/games/towers/rules/castle.py, and then its three counts. */
typedef struct {
    uint8_t cells[PLACES], numbers[PLACES];
    uint8_t top[COLUMNS], base[COLUMNS], support[COLUMNS], crown[COLUMNS], banner[COLUMNS],
        beanstalk[COLUMNS];
    uint8_t pad[PAD_COLUMNS], powers[4], strikes, flags, flag_column;
} Castle;

/* It always waits for a choice: of a card, or of an answer to a dragon. */
typedef struct {
    int one_round, round, turns_done, flipped, dragon_due, banked, over;
    uint8_t decks[2 * DECK_SIZE], wishes[3], cards[3];
    Castle castle;
} Game;

static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }
static inline int floor_number(int card) { return (card + 3) >> 2; }
static inline int resource(int card) { return (card - 1) & 3; }
static inline bool is_royal(int piece) { return KING <= piece && piece <= PRINCESS; }
static inline int floors(const Castle *castle, int column) {
    return castle->top[column] - castle->base[column];
}
static inline int scorings_left(const Game *game) { return game->one_round ? 1 : 2 - game->round; }

/* After the choice that is due. */
static inline int turns_left(const Game *game) {
    return TURNS * scorings_left(game) - game->turns_done - !game->dragon_due;
}

uint32_t chance(uint64_t *seed, uint32_t below);
int room(const Castle *castle, int column);
int others_on_level(const Castle *castle, int place, int first, int last);
int wish_points(const Castle *castle, int wish, int royal, int place);
int score(const Game *game, const Castle *castle);
int flags_on_offer(const Game *game);
bool may_strike(const Game *game);

/* Lists the places that a computer player tries, in its order, and returns how many there are. */
int list_places(const Castle *castle, int piece, int number, int *places);
void draw(Castle *castle, int piece, int place, int number);

void deal(Game *game, uint64_t *seed, bool one_round);
/* Take `castle` as the choice that was due, and run on to the next. */
void go_on(Game *game, const Castle *castle);
