#include "search.h"

#include <assert.h>

static Choice choices[8 * MOST_CHOICES];
static int used;
static Search found;
static const Outlook *outlook;
static float whim;
static uint64_t *seed;

static void enter(Part *part, Choice *choice) {
    assert(part->count < MOST_CHOICES);
    part->choices[part->count++] = choice;
    if (part->count == 1 || choice->with_whim > part->best->with_whim) part->best = choice;
}

static void try_castle(Part *part, const Castle *castle) {
    Choice *choice = &choices[used++];
    choice->castle = *castle;
    count_features(outlook, castle, choice->features);
    float worth = scorings_left(outlook->game) * choice->features[SCORE];
    for (int feature = 0; feature < FEATURES; feature++)
        worth += outlook->weights[feature] * choice->features[feature];
    choice->worth = worth;
    choice->with_whim = whim ? worth + whim * chance(seed, 1000) / 1000 : worth;
    choice->verdict = 0;
    enter(part, choice);
}

/* False if the piece has no place. */
static bool try_places(Part *part, const Castle *castle, int piece, int number) {
    int places[MOST_PLACES], count = list_places(castle, piece, number, places);
    for (int at = 0; at < count; at++) {
        Castle after = *castle;
        draw(&after, piece, places[at], number);
        try_castle(part, &after);
    }
    return count;
}

static void try_boxes(Part *part, const Castle *castle, int first_row, int end_row) {
    uint32_t tried = 0; /* rows that share a weight are alike */
    for (int row = first_row; row < end_row; row++) {
        int left = PAD_BOXES[row] - castle->pad[row] - 1;
        if (left < 0 || tried >> (BOX_START[row] + left) & 1) continue;
        tried |= 1 << (BOX_START[row] + left);
        Castle after = *castle;
        after.pad[row]++;
        if (left || !try_places(part, &after, BAG + PAD_RESOURCE[row], PAD_HEIGHT[row]))
            try_castle(part, &after);
    }
}

static void try_creature(Part *part, Castle castle, int creature, int uses) {
    castle.powers[creature - TROLL] += uses;
    try_castle(part, &castle);
}

static Part *open_part(void) {
    Part *part = &found.parts[found.count++];
    part->count = 0;
    return part;
}

static Choice *answer_dragon(const Game *game) {
    Part *answers = open_part();
    if (game->castle.powers[GRIFFIN - TROLL]) try_creature(answers, game->castle, GRIFFIN, -1);
    try_places(answers, &game->castle, DRAGON, 0);
    return answers->best;
}

static Choice *take_card(const Game *game) {
    static Part places[3], boxes[3];
    Part *cards = open_part();
    bool stuck = may_strike(game);
    int favourite = 0;
    for (int slot = 0; slot < 3; slot++) {
        int card = game->cards[slot], piece = FEATURE[card], kind = resource(card);
        places[slot].count = boxes[slot].count = 0;
        if (piece >= TROLL) try_creature(&places[slot], game->castle, piece, 1);
        else
            try_places(&places[slot], &game->castle, piece,
                       piece == ROOF ? flags_on_offer(game) : floor_number(card));
        if (stuck) {
            Castle struck = game->castle;
            struck.strikes++;
            try_castle(&places[slot], &struck);
        }
        if (!places[slot].count) continue;
        enter(&boxes[slot], places[slot].best);
        try_boxes(&boxes[slot], &places[slot].best->castle, PAD_START[kind], PAD_START[kind + 1]);
        enter(cards, boxes[slot].best);
        if (cards->best == boxes[slot].best) favourite = slot;
    }
    *open_part() = places[favourite];
    *open_part() = boxes[favourite];
    return cards->best;
}

static Choice *add_pixie(Choice *without) {
    Castle castle = without->castle;
    castle.powers[PIXIE - TROLL]--;
    Part *first = open_part();
    try_boxes(first, &castle, 0, PAD_COLUMNS);
    if (!first->count) return without;
    Part *second = open_part(), *either = open_part();
    enter(second, first->best);
    try_boxes(second, &first->best->castle, 0, PAD_COLUMNS);
    enter(either, without);
    enter(either, second->best);
    return either->best;
}

const Search *search(const Outlook *its_outlook, float its_whim, uint64_t *its_seed) {
    const Game *game = its_outlook->game;
    outlook = its_outlook, whim = its_whim, seed = its_seed;
    used = found.count = 0;
    found.best = game->dragon_due ? answer_dragon(game) : take_card(game);
    if (!game->dragon_due && game->castle.powers[PIXIE - TROLL]) found.best = add_pixie(found.best);
    return &found;
}
