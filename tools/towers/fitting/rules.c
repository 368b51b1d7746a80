#include "rules.h"

#include <string.h>

/* SplitMix64. */
uint32_t chance(uint64_t *seed, uint32_t below) {
    uint64_t mixed = *seed += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return ((mixed ^ mixed >> 31) >> 32) * below >> 32;
}

int room(const Castle *castle, int column) {
    if (castle->crown[column] || !castle->support[column]) return 0;
    return min(castle->support[column] - 1, TOP_LEVEL - castle->top[column]);
}

static int others_in_tower(const Castle *castle, int place, int piece) {
    int ground = place & 0xf0, count = 0;
    for (int cell = ground + 1; cell <= ground + castle->top[place >> 4]; cell++)
        count += castle->cells[cell] == piece && cell != place;
    return count;
}

int others_on_level(const Castle *castle, int place, int first, int last) {
    int count = 0;
    for (int cell = place & 15; cell < PLACES; cell += 16)
        count += first <= castle->cells[cell] && castle->cells[cell] <= last && cell != place;
    return count;
}

int wish_points(const Castle *castle, int wish, int royal, int place) {
    int column = place >> 4, level = place & 15;
    switch (wish) {
    case SOLITUDE: return 3 * !others_in_tower(castle, place, royal);
    case VIEW: return 3 * others_on_level(castle, place, WINDOW, WINDOW);
    case HEIGHTS: return (level + 1) / 2;
    case TREASURE: return others_in_tower(castle, place, BAG);
    case SHELTER: return 4 * (castle->crown[column] == ROOF);
    case GARDEN: return 4 * (castle->beanstalk[column] >= level);
    case PAGEANT: return 3 * castle->banner[column];
    case COMPANY: return 2 * others_on_level(castle, place, KING, PRINCESS);
    case DARING: return 5 * (castle->crown[column] == DRAGON);
    case CROSSING: return 3 * others_on_level(castle, place, BRIDGE, BRIDGE);
    case FAMILY:
        for (int kin = KING; kin <= PRINCESS; kin++)
            if (kin != royal && !others_in_tower(castle, place, kin)) return 0;
        return 5;
    default: return 5 * (castle->cells[place - 1] == FLOOR && castle->cells[place + 1] == FLOOR);
    }
}

int score(const Game *game, const Castle *castle) {
    int points = 2 * castle->flags, highest = 0, windows = 0;
    for (int column = 0; column < COLUMNS; column++) {
        points += castle->beanstalk[column] + castle->banner[column] * floors(castle, column);
        for (int level = castle->base[column] + 1; level <= castle->top[column]; level++) {
            int place = column << 4 | level, piece = castle->cells[place];
            highest = max(highest, level);
            windows += piece == WINDOW;
            points += is_royal(piece) ? wish_points(castle, game->wishes[piece - KING], piece, place)
                                      : 2 * (piece == BAG);
        }
    }
    return points + highest + 2 * (windows >= (game->round ? 3 : 1));
}

int flags_on_offer(const Game *game) {
    return game->round || memchr(game->castle.crown, ROOF, COLUMNS) ? 0 : 3 - game->turns_done / 6;
}

int list_places(const Castle *castle, int piece, int number, int *places) {
    int count = 0;
    for (int column = COLUMNS - 1; column >= 0; column--) {
        int ground = column << 4, support = castle->support[column], crown = castle->crown[column];
        if (piece == FLOOR) {
            if (!support || crown || castle->top[column] == TOP_LEVEL) continue;
            if (number >= support && castle->powers[0]) places[count++] = ground | WITH_TROLL;
            if (support > 1 && castle->powers[WIZARD - TROLL]) places[count++] = ground | (support - 1);
            if (number < support) places[count++] = ground;
        } else if (piece == BRIDGE) {
            for (int level = support ? 0 : min(castle->top[column - 1], castle->top[column + 1]); level;
                 level--)
                places[count++] = ground | level;
        } else if (piece == BEANSTALK) {
            if (column % 2 == 0 && !castle->beanstalk[column]) places[count++] = ground;
        } else if (piece == BANNER) {
            if (floors(castle, column) && crown != DRAGON && !castle->banner[column])
                places[count++] = ground;
        } else {
            int wanted = piece == DRAGON ? BAG : piece <= WINDOW && crown != DRAGON ? FLOOR : -1;
            for (int level = castle->top[column]; level; level--)
                if (castle->cells[ground | level] == wanted) places[count++] = ground | level;
            if (piece >= ROOF && floors(castle, column) && !crown) places[count++] = ground;
        }
    }
    return count;
}

bool may_strike(const Game *game) {
    int places[MOST_PLACES];
    for (int slot = 0; slot < 3; slot++) {
        int card = game->cards[slot], piece = FEATURE[card];
        if (piece >= TROLL) return false;
        for (int count = list_places(&game->castle, piece, floor_number(card), places); count--;)
            if (piece != FLOOR || places[count] % 16 == 0) return false;
    }
    return true;
}

void draw(Castle *castle, int piece, int place, int number) {
    int column = place >> 4, level = place & 15;
    if (piece == FLOOR) {
        if (level) castle->powers[level != WITH_TROLL]--;
        place = column << 4 | ++castle->top[column];
        castle->cells[place] = FLOOR;
        castle->support[column] = castle->numbers[place] = level && level < WITH_TROLL ? level : number;
    } else if (piece <= WINDOW) {
        castle->cells[place] = piece;
    } else if (piece == BRIDGE) {
        castle->cells[place] = BRIDGE;
        castle->top[column] = castle->base[column] = level;
        castle->support[column] = BRIDGE_NUMBER;
    } else if (piece == BANNER) {
        castle->banner[column] = 1;
    } else if (piece == BEANSTALK) {
        castle->beanstalk[column] = number;
    } else if (level) {
        castle->cells[place] = SPENT_BAG;
    } else {
        castle->crown[column] = piece;
        if (piece == ROOF && number) castle->flags = number, castle->flag_column = column;
    }
}

static void flip(Game *game) {
    int places[MOST_PLACES];
    bool struck_out = game->castle.strikes == LAST_STRIKE;
    game->dragon_due = false;
    for (int slot = 0; slot < 3 && !game->dragon_due && !game->over;) {
        if (game->cards[slot]) {
            slot++;
        } else if (struck_out || game->flipped == DECK_SIZE) {
            game->banked += score(game, &game->castle);
            game->over = struck_out || scorings_left(game) == 1;
            game->round = 1;
            game->turns_done = game->flipped = 0;
        } else {
            int card = game->decks[game->round * DECK_SIZE + game->flipped++];
            if (FEATURE[card] != DRAGON) game->cards[slot] = card;
            else game->dragon_due = list_places(&game->castle, DRAGON, 0, places) > 0;
        }
    }
}

static void shuffle(uint8_t *things, int count, uint64_t *seed) {
    while (count > 1) {
        int other = chance(seed, count--);
        uint8_t thing = things[count];
        things[count] = things[other];
        things[other] = thing;
    }
}

void deal(Game *game, uint64_t *seed, bool one_round) {
    uint8_t wishes[WISHES], foundations[] = {6, 7, 8, 10};
    *game = (Game){.one_round = one_round};
    for (int index = 0; index < 2 * DECK_SIZE; index++) game->decks[index] = index % DECK_SIZE + 1;
    for (int wish = 0; wish < WISHES; wish++) wishes[wish] = wish;
    shuffle(game->decks, DECK_SIZE, seed);
    shuffle(game->decks + DECK_SIZE, DECK_SIZE, seed);
    shuffle(wishes, WISHES, seed);
    shuffle(foundations, 4, seed);
    memcpy(game->wishes, wishes, 3);
    for (int tower = 0; tower < 4; tower++) game->castle.support[2 * tower] = foundations[tower];
    flip(game);
}

void go_on(Game *game, const Castle *castle) {
    game->castle = *castle;
    if (!game->dragon_due) {
        game->turns_done++;
        memset(game->cards, 0, 3);
    }
    flip(game);
}
