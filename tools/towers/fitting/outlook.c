#include "outlook.h"

#include <string.h>

void study(const Game *game, Outlook *outlook) {
    const Castle *castle = &game->castle;
    uint8_t *facts = memset(outlook->facts, 0, FACTS);
    outlook->game = game;
    outlook->page = max(0, 2 * TURNS + 1 - scorings_left(game) - turns_left(game));
    for (int at = 0; at < game->flipped; at++) {
        int card = game->decks[game->round * DECK_SIZE + at];
        facts[FEATURE[card] == FLOOR ? SHOWN_FLOORS + floor_number(card) : SHOWN + FEATURE[card]]++;
        facts[SHOWN_RESOURCE + resource(card)]++;
    }
    for (int number = 0; number < 9; number++)
        facts[SHOWN_FLOORS + number + 1] += facts[SHOWN_FLOORS + number];
    for (int column = 0; column < COLUMNS; column++) {
        for (int level = 1; level <= castle->top[column]; level++)
            facts[BUILT + castle->cells[column << 4 | level]]++;
        facts[BUILT + castle->crown[column]]++;
        facts[BUILT + BANNER] += castle->banner[column];
        facts[ALL_ROOM] += room(castle, column);
        facts[HEIGHT] = max(facts[HEIGHT], castle->top[column]);
    }
    for (int row = 0; row < PAD_COLUMNS; row++) facts[FILLED + PAD_RESOURCE[row]] += castle->pad[row];
    memcpy(facts + BUILT + TROLL, castle->powers, 4);
    facts[STRUCK] = castle->strikes;
    for (int royal = KING; royal <= PRINCESS; royal++) {
        facts[WISH_HOUSED + game->wishes[royal - KING]] = facts[BUILT + royal];
        facts[WISH_TO_COME + game->wishes[royal - KING]] = 3 * scorings_left(game) - facts[SHOWN + royal];
    }
}

typedef struct {
    const Outlook *outlook;
    const Castle *castle;
    short *features;
    int empty;
} Tally;

static void count_home(Tally *tally, int place, int space) {
    for (int royal = KING; royal <= PRINCESS; royal++) {
        int wish = tally->outlook->game->wishes[royal - KING],
            coming = tally->outlook->facts[WISH_TO_COME + wish];
        int points = coming ? coming * wish_points(tally->castle, wish, royal, place) : 0;
        short *features = tally->features + WEIGHTS + (royal - KING) * WISH_WEIGHTS;
        if (space) {
            features[NEXT_HOME_POINTS] += points;
            features[NEXT_HOME_BY_ROOM] += points * space;
        } else {
            features[HOME] += coming;
            features[HOME_LEVEL] += coming * (place & 15);
            features[HOME_UNDER_SKY] += coming * !tally->castle->crown[place >> 4];
            features[HOME_POINTS] += points;
            features[BEST_HOME] = max(features[BEST_HOME], points);
        }
    }
}

static void count_royal(Tally *tally, int place, int space, int empty, int royals) {
    const Castle *castle = tally->castle;
    int royal = castle->cells[place], level = place & 15;
    int points = wish_points(castle, tally->outlook->game->wishes[royal - KING], royal, place);
    short *features = tally->features + WEIGHTS + (royal - KING) * WISH_WEIGHTS;
    tally->features[SCORE] += points;
    features[WISH_POINTS] += points;
    features[ON_TOP] += space && level == castle->top[place >> 4] && castle->cells[place - 1] == FLOOR;
    for (int column = 0; column < COLUMNS; column++) {
        features[EMPTY_ON_LEVEL] += castle->cells[column << 4 | level] == FLOOR;
        features[KIN_ON_LEVEL] += castle->cells[column << 4 | level] == royal;
        features[NEXT_ON_LEVEL] += castle->top[column] == level - 1 && room(castle, column);
    }
    features += points ? GRANTED : 0;
    features[FIGURE]++;
    features[LEVEL] += level;
    features[UNDER_SKY] += !castle->crown[place >> 4];
    features[ROOM_ABOVE] += space;
    features[EMPTY_IN_TOWER] += empty;
    features[ROYALS_IN_TOWER] += royals;
}

static void count_tower(Tally *tally, int column, int space) {
    const Castle *castle = tally->castle;
    short *features = tally->features;
    int built = floors(castle, column), crown = castle->crown[column],
        top = column << 4 | castle->top[column];
    features[BRIDGED] += column & 1;
    features[FLOORS] += built;
    if (crown) {
        features[CROWNED + crown - ROOF]++;
    } else {
        features[ROOM + space]++;
        features[OPEN_FLOORS] += built;
        features[ROOM_BY_FLOORS] += space * built;
        features[ROOM_BY_TOP] += space * castle->top[column];
        features[FITS] +=
            4 * space * scorings_left(tally->outlook->game) - tally->outlook->facts[SHOWN_FLOORS + space];
    }
    if (castle->banner[column]) {
        features[SCORE] += built;
        features[ROOM_BY_BANNER] += space;
    } else if (crown != DRAGON) {
        features[BARE] += built;
        features[BARE_SQUARED] += built * built;
        features[TALLEST_BARE] = max(features[TALLEST_BARE], built);
    }
    if (space) count_home(tally, top + 1, space);

    int empty = 0, royals = 0;
    for (int place = top - built + 1; place <= top; place++) {
        int piece = castle->cells[place];
        if (piece == FLOOR && crown != DRAGON) {
            empty++;
            if (++tally->empty <= MOST_HOMES) count_home(tally, place, 0);
        } else if (FLOOR < piece && piece <= WINDOW) {
            features[HOUSED + piece - KING]++;
            royals += is_royal(piece);
        }
    }
    for (int place = top - built + 1; place <= top && royals; place++)
        if (is_royal(castle->cells[place])) count_royal(tally, place, space, empty, royals);
}

void count_features(const Outlook *outlook, const Castle *castle, short *features) {
    const Game *game = outlook->game;
    Tally tally = {outlook, castle, memset(features, 0, FEATURES * sizeof *features), 0};
    int most_room = 0;
    for (int column = 0; column < COLUMNS; column++) {
        features[SCORE] += castle->beanstalk[column];
        if (castle->support[column]) {
            count_tower(&tally, column, room(castle, column));
            most_room = max(most_room, room(castle, column));
            features[HIGHEST] = max(features[HIGHEST], castle->top[column]);
        } else {
            features[GAP] = max(features[GAP], min(castle->top[column - 1], castle->top[column + 1]));
        }
    }
    int bags = features[HOUSED + BAG - KING], windows = features[HOUSED + WINDOW - KING];
    features[SCORE] += features[HIGHEST] + 2 * (bags + castle->flags + (windows >= (game->round ? 3 : 1)));
    features[UNGUARDED] = bags ? 0 : 2 - outlook->facts[SHOWN + DRAGON];
    features[STRIKES + castle->strikes] = 1;
    features[MOST_ROOM + min(most_room, 4)] = 1 + castle->strikes;
    features[EMPTY + min(tally.empty, 3)] = 1;
    features[WINDOWS + min(windows, 3)] = 1;
    for (int power = 0; power < 4; power++) features[POWER + power] = castle->powers[power];
    for (int row = 0; row < PAD_COLUMNS; row++)
        for (int box = game->castle.pad[row]; box < castle->pad[row]; box++)
            features[BOX + BOX_START[row] + PAD_BOXES[row] - box - 1]++;
}
