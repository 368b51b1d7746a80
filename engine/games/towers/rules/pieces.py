"""The cards of Flip Pick Towers, the pad, and the pieces that they put in a castle."""

from micropython import const

# Pieces. A castle's cell holds one: FLOOR there is an empty floor, and KING a floor with a King in it.
FLOOR = const(1)
KING = const(2)
QUEEN = const(3)
PRINCESS = const(4)
BAG = const(5)  # gold, glass, fabric and beans are resources 0 to 3, and earn BAG + resource
WINDOW = const(6)
BANNER = const(7)
BEANSTALK = const(8)
BRIDGE = const(9)
ROOF = const(10)
DRAGON = const(11)
TROLL = const(12)
WIZARD = const(13)
PIXIE = const(14)
GRIFFIN = const(15)
SPENT_BAG = const(16)

DECK_SIZE = const(56)
_LAST_FLOOR = const(36)
FIRST_DRAGON = const(55)
_AFTER_FLOORS = b"\x09\x09\x0a\x0a\x0a\2\2\2\3\3\3\4\4\4\x0c\x0d\x0e\x0f\x0b\x0b"  # cards 37 to 56

# What `count_cards` counts, besides each piece other than a floor, which is at its own number.
FLOOR_COUNTS = const(16)  # + a floor's number
RESOURCE_COUNTS = const(26)  # + a resource
COUNTS = const(30)

# The pad's columns are numbered straight through, gold first.
PAD_COLUMNS = const(19)
PAD_START = b"\0\6\x0b\x0f\x13"  # by resource, and one past the last
PAD_RESOURCE = b"\0\0\0\0\0\0\1\1\1\1\1\2\2\2\2\3\3\3\3"
PAD_BOXES = b"\1\1\2\2\2\3\1\1\2\2\3\2\3\4\5\2\3\4\5"
PAD_HEIGHT = b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\2\3\5\7"  # of the beanstalk that it earns


def feature(card: int) -> int:
    return FLOOR if card <= _LAST_FLOOR else _AFTER_FLOORS[card - _LAST_FLOOR - 1]


def floor_number(card: int) -> int:
    return (card + 3) >> 2


def resource(card: int) -> int:
    return card - 1 & 3


def count_cards(counts: bytearray, decks: bytearray, start: int, stop: int) -> None:
    """Of that stretch of the decks. All else in `counts` is cleared."""
    for index in range(len(counts)):
        counts[index] = 0
    for index in range(start, stop):
        card = decks[index]
        piece = feature(card)
        counts[FLOOR_COUNTS + floor_number(card) if piece == FLOOR else piece] += 1
        counts[RESOURCE_COUNTS + resource(card)] += 1
