/* What the critic is told. It learns which cards are left, but never their order. */
#include <assert.h>
#include <string.h>

#include "critic.h"

enum { LEVELS = TOP_LEVEL + 1, STATES = 6 };

/* Set one input of the next group, which has `size` of them. */
static inline void set(Inputs *inputs, int size, int index, float value) {
    assert(0 <= index && index < size && inputs->next + size <= INPUTS && inputs->count < MOST_SET);
    if (value) {
        inputs->index[inputs->count] = inputs->next + index;
        inputs->value[inputs->count++] = value;
    }
    inputs->next += size;
}

static void one_of(Inputs *inputs, int size, int index) { set(inputs, size, min(index, size - 1), 1); }
static void amount(Inputs *inputs, float value) { set(inputs, 1, 0, value); }

void describe_turn(const Game *game, Inputs *inputs) {
    int left = turns_left(game), later_rounds = scorings_left(game) - 1;
    int pieces[GRIFFIN + 1] = {0}, numbers[10] = {0}, resources[4] = {0}, cards = 0;
    /* While a dragon is answered, the cards that are face up are still to be played. */
    for (int at = game->flipped - 3 * game->dragon_due; at < DECK_SIZE; at++) {
        int card = at < game->flipped ? game->cards[game->flipped - 1 - at]
                                      : game->decks[game->round * DECK_SIZE + at];
        if (!card) continue;
        pieces[FEATURE[card]]++;
        if (FEATURE[card] == FLOOR) numbers[floor_number(card)]++;
        if (FEATURE[card] != DRAGON) resources[resource(card)]++, cards++;
    }
    one_of(inputs, 2 * TURNS + 1, left);
    one_of(inputs, 3, game->round + 2 * game->one_round);
    amount(inputs, (float)left / TURNS);
    amount(inputs, (float)left / TURNS - later_rounds);
    amount(inputs, game->dragon_due);
    for (int number = 1; number < 10; number++) amount(inputs, 0.5f * (numbers[number] - cards * 4 / 54.0f));
    for (int kind = 0; kind < 4; kind++) amount(inputs, 0.3f * (resources[kind] - cards / 4.0f));
    for (int piece = BRIDGE; piece <= GRIFFIN; piece++) set(inputs, 4, pieces[piece], pieces[piece] > 0);
    for (int royal = KING, shared = inputs->next; royal <= PRINCESS; royal++) {
        int wish = game->wishes[royal - KING];
        inputs->next = shared;
        one_of(inputs, WISHES, wish);
        set(inputs, WISHES, wish, 0.4f * pieces[royal]);
        set(inputs, WISHES, wish, 0.4f * (pieces[royal] + 3 * later_rounds));
    }
}

/* Each row of beans, and for the other resources the two rows that are nearest to full. */
static void describe_pad(const Castle *castle, Inputs *inputs) {
    for (int kind = 0; kind < 3; kind++) {
        int nearest = 6, next = 6, full = 0;
        for (int row = PAD_START[kind]; row < PAD_START[kind + 1]; row++) {
            int left = PAD_BOXES[row] - castle->pad[row];
            full += !left;
            if (left) next = min(next, max(left, nearest)), nearest = min(nearest, left);
        }
        one_of(inputs, 36, nearest % 6 * 6 + next % 6);
        one_of(inputs, 7, full);
    }
    for (int row = PAD_START[3]; row < PAD_COLUMNS; row++)
        one_of(inputs, 6, PAD_BOXES[row] - castle->pad[row]);
}

/* How far a tower is from granting a wish, or -1 for a wish that is about levels. */
static int tower_state(const Castle *castle, int column, int wish, int royal, const int *holds) {
    int top = castle->top[column], crown = castle->crown[column], stalk = castle->beanstalk[column];
    const uint8_t *summit = castle->cells + (column << 4 | top);
    switch (wish) {
    case SOLITUDE: return 0;
    case HEIGHTS: return min(top / 2, 5);
    case TREASURE: return min(holds[BAG], 5);
    case SHELTER:
    case DARING: return crown ? crown - ROOF + 1 : 3 * !floors(castle, column);
    case PAGEANT: return castle->banner[column] ? 1 : crown == DRAGON ? 2 : 3 * (floors(castle, column) > 2);
    case GARDEN: return column % 2 ? 0 : stalk ? 3 + (stalk > top) + (stalk > top + 2) : 1 + (top > 3);
    case FAMILY: return (holds[KING] > 0) + (holds[QUEEN] > 0) + (holds[PRINCESS] > 0) - (holds[royal] > 0);
    case VIEW:
    case COMPANY:
    case CROSSING: return -1;
    default:
        return top && summit[-1] == FLOOR ? 2 + (*summit == FLOOR) + 2 * (*summit == royal)
                                          : *summit == FLOOR;
    }
}

static void describe_wishes_in_tower(const Game *game, const Castle *castle, int column, Inputs *inputs) {
    int holds[SPENT_BAG + 1] = {0}, first = column << 4 | (castle->base[column] + 1),
                          last = column << 4 | castle->top[column];
    for (int place = first; place <= last; place++) holds[castle->cells[place]]++;
    int empty = castle->crown[column] == DRAGON ? 0 : holds[FLOOR], space = room(castle, column);
    for (int royal = KING, shared = inputs->next; royal <= PRINCESS; royal++) {
        int wish = game->wishes[royal - KING], state = tower_state(castle, column, wish, royal, holds);
        if (state < 0) continue;
        int kind = wish * STATES + state, homes = 0;
        inputs->next = shared;
        one_of(inputs, WISHES * STATES * 36,
               kind * 36 + min(holds[royal], 3) * 9 + min(empty, 2) * 3 + (space > 0) + (space > 2));
        set(inputs, WISHES * STATES, kind, 0.5f * holds[royal]);
        set(inputs, WISHES * STATES, kind, 0.5f * empty);
        for (int place = first; place <= last && empty; place++)
            if (castle->cells[place] == FLOOR) homes += wish_points(castle, wish, royal, place);
        set(inputs, WISHES, wish, 0.2f * homes);
        for (int place = first, levels = inputs->next;
             place <= last && wish == GARDEN && (state == 1 || state == 2); place++) {
            inputs->next = levels;
            if (castle->cells[place] == royal) one_of(inputs, LEVELS, place & 15);
        }
    }
}

static int bridge_level(const Castle *castle, int gap) {
    return min(castle->top[gap - 1], castle->top[gap + 1]);
}

/* All towers share their inputs, and so do all gaps. */
static void describe_column(const Game *game, const Castle *castle, int column, Inputs *inputs) {
    int top = castle->top[column], built = floors(castle, column), space = room(castle, column);
    int crown = castle->crown[column], banner = castle->banner[column], state = crown ? crown : space;
    if (!castle->support[column]) {
        int left = castle->top[column - 1] + room(castle, column - 1) / 2;
        one_of(inputs, LEVELS, bridge_level(castle, column));
        one_of(inputs, LEVELS, min(left, castle->top[column + 1] + room(castle, column + 1) / 2));
        return;
    }
    inputs->next += 2 * LEVELS;
    one_of(inputs, LEVELS * 24, built * 24 + state * 2 + banner);
    one_of(inputs, 24, state * 2 + banner);
    set(inputs, LEVELS * 10, top * 10 + space, !crown);
    set(inputs, 2, banner, 0.25f * built);
    set(inputs, 2, banner, 0.05f * built * space);
    set(inputs, 2, banner, 0.1f * !crown * (TOP_LEVEL - top - space));
    describe_wishes_in_tower(game, castle, column, inputs);
}

static void describe_level(const Castle *castle, int level, int wish, int royal, Inputs *inputs) {
    int kind = (wish == COMPANY) + 2 * (wish == CROSSING), granted = 0, own = 0, empty = 0, next = 0,
        gaps = 0;
    for (int column = 0; column < COLUMNS; column++) {
        int piece = castle->cells[column << 4 | level];
        granted += wish == VIEW ? piece == WINDOW : wish == COMPANY ? is_royal(piece) : piece == BRIDGE;
        own += piece == royal;
        empty += piece == FLOOR && castle->crown[column] != DRAGON;
        next += castle->top[column] + 1 == level && room(castle, column);
        gaps += !castle->support[column] && bridge_level(castle, column) >= level;
    }
    if (!(granted || own || empty || next)) return;
    int homes = min(own, 3) * 4 + min(empty, 3);
    one_of(inputs, 3 * 4 * 48, (kind * 4 + min(granted, 3)) * 48 + homes * 3 + min(next, 2));
    set(inputs, 48, min(gaps, 2) * 16 + homes, wish == CROSSING);
    set(inputs, 3 * LEVELS, kind * LEVELS + level, 0.5f * own);
}

static void describe_whole(const Castle *castle, Inputs *inputs) {
    int holds[SPENT_BAG + 1] = {0}, towers_by_room[10] = {0};
    int highest = 0, all_room = 0, reach = 0, cheapest_perch = 10, best_gap = 0, tallest_bare = 0;
    for (int column = 0; column < COLUMNS; column++) {
        int top = castle->top[column], built = floors(castle, column), space = room(castle, column);
        bool taken = castle->crown[column] == DRAGON;
        for (int level = 1; level <= top; level++) {
            int piece = castle->cells[column << 4 | level];
            holds[piece] += piece != FLOOR || !taken;
        }
        towers_by_room[space]++;
        all_room += space;
        reach = max(reach, 2 * top + space);
        if (built) highest = max(highest, top);
        if (built && !castle->crown[column]) cheapest_perch = min(cheapest_perch, space);
        if (!castle->banner[column] && !taken) tallest_bare = max(tallest_bare, built);
        if (!castle->support[column]) best_gap = max(best_gap, bridge_level(castle, column));
    }
    one_of(inputs, 8, holds[FLOOR]);
    one_of(inputs, 5, holds[BAG]);
    one_of(inputs, 5, holds[WINDOW]);
    one_of(inputs, LEVELS, highest);
    one_of(inputs, 11, cheapest_perch);
    one_of(inputs, LEVELS, best_gap);
    one_of(inputs, LEVELS, tallest_bare);
    one_of(inputs, 2 * LEVELS, reach);
    amount(inputs, highest / 6.0f);
    amount(inputs, 0.1f * all_room);
    amount(inputs, 0.3f * holds[FLOOR]);
    for (int listed = 0, space = 9; listed < 4; listed++) { /* the four roomiest */
        while (!towers_by_room[space]) space--;
        towers_by_room[space]--;
        one_of(inputs, 10, space);
    }
}

void describe_castle(const Game *game, const Castle *castle, int points, Inputs *inputs) {
    one_of(inputs, LAST_STRIKE, castle->strikes);
    for (int power = 0; power < 4; power++) amount(inputs, castle->powers[power]);
    amount(inputs, points / 40.0f);
    amount(inputs, memchr(castle->crown, ROOF, COLUMNS) != NULL);
    describe_pad(castle, inputs);
    describe_whole(castle, inputs);
    int levels = inputs->next, columns = levels + 700, highest = 0;
    for (int column = 0; column < COLUMNS; column++) {
        inputs->next = columns;
        describe_column(game, castle, column, inputs);
        highest = max(highest, castle->top[column]);
    }
    for (int royal = KING; royal <= PRINCESS; royal++) {
        int wish = game->wishes[royal - KING];
        if (wish != VIEW && wish != COMPANY && wish != CROSSING) continue;
        for (int level = 1; level <= min(highest + 1, TOP_LEVEL); level++) {
            inputs->next = levels;
            describe_level(castle, level, wish, royal, inputs);
            assert(inputs->next <= columns);
        }
    }
}
