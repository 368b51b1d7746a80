"""What a computer player notes as a turn begins. Each fact is a count, and can adjust any general weight."""

from micropython import const

from engine.games.towers.rules.castle import COLUMNS
from engine.games.towers.rules.pieces import (
    BANNER,
    DECK_SIZE,
    FLOOR_COUNTS,
    KING,
    PAD_COLUMNS,
    PAD_RESOURCE,
    RESOURCE_COUNTS,
    TROLL,
    count_cards,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.rules.game import Towers

# The cards shown in this round.
SHOWN = const(0)  # + a piece other than a floor
SHOWN_FLOORS = const(FLOOR_COUNTS)  # + a number, counting the lower ones too
SHOWN_RESOURCE = const(RESOURCE_COUNTS)  # + a resource

# Its own castle.
BUILT = const(30)  # + a piece. For a creature, that is the uses in hand.
FILLED = const(47)  # + a resource: its boxes
STRUCK = const(51)
HEIGHT = const(52)
ALL_ROOM = const(53)

# The royals who have a wish.
WISH_HOUSED = const(54)  # + the wish
WISH_TO_COME = const(66)  # + the wish: in the rest of the game
FACTS = const(78)


def note_facts(facts: bytearray, game: "Towers", castle: "Castle") -> None:
    deck = game.round * DECK_SIZE
    count_cards(facts, game.decks, deck, deck + game.flipped)
    for index in range(SHOWN_FLOORS, SHOWN_FLOORS + 9):
        facts[index + 1] += facts[index]

    for column in range(COLUMNS):
        for index in range(castle.top[column]):
            facts[BUILT + castle.cells[column << 4 | index + 1]] += 1
        facts[BUILT + castle.crown[column]] += 1
        facts[ALL_ROOM] += castle.room(column)
    for column in range(PAD_COLUMNS):
        facts[FILLED + PAD_RESOURCE[column]] += castle.pad[column]
    for index in range(4):
        facts[BUILT + TROLL + index] = castle.powers[index]
    facts[BUILT + BANNER] = sum(castle.banner)
    facts[STRUCK] = castle.strikes
    facts[HEIGHT] = max(castle.top)

    for royal in range(3):
        wish = game.wishes[royal]
        facts[WISH_HOUSED + wish] = facts[BUILT + KING + royal]
        facts[WISH_TO_COME + wish] = 3 * game.scorings_left() - facts[SHOWN + KING + royal]
