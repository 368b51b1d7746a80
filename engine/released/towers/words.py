"""What the screens of Flip Pick Towers call things, and which tiles picture them."""

from micropython import const

from engine.games.towers.pieces import FLOOR, feature, floor_number
from engine.phrases import phrase

PIECE_NAMES = (
    b"",
    phrase(b"floor"),
    phrase(b"King"),
    phrase(b"Queen"),
    phrase(b"Princess"),
    phrase(b"gold bag"),
    phrase(b"window"),
    phrase(b"banner"),
    phrase(b"beanstalk"),
    phrase(b"bridge"),
    phrase(b"roof"),
    phrase(b"dragon"),
    phrase(b"troll"),
    phrase(b"wizard"),
    phrase(b"pixie"),
    phrase(b"griffin"),
)
RESOURCE_NAMES = (phrase(b"Gold"), phrase(b"Glass"), phrase(b"Fabric"), phrase(b"Beans"))
POWER_WORDS = (  # by creature - TROLL
    phrase(b"Troll: later, any floor fits"),
    phrase(b"Wizard: later, renumber a card"),
    phrase(b"Pixie: later, two extra boxes"),
    phrase(b"Griffin: later, scare a dragon"),
)
# What a royal wants, and the whole of that wish.
WISH_WORDS = (
    (phrase(b"one of it to a tower"), phrase(b"3 if no other of its kind\nis in its tower")),
    (phrase(b"windows on its level"), phrase(b"3 for each window\non its level")),
    (phrase(b"to be high up"), phrase(b"half its level, rounded up")),
    (phrase(b"gold in its tower"), phrase(b"1 for each gold bag\nin its tower")),
    (phrase(b"a roof above"), phrase(b"4 if its tower has a roof")),
    (phrase(b"a beanstalk by it"), phrase(b"4 if a beanstalk climbs its\ntower as far as its level")),
    (phrase(b"a banner"), phrase(b"3 if its tower has a banner")),
    (phrase(b"royals on its level"), phrase(b"2 for each other royal\non its level")),
    (phrase(b"a dragon above"), phrase(b"5 if a dragon perches\non its tower")),
    (phrase(b"bridges on its level"), phrase(b"3 for each bridge\non its level")),
    (phrase(b"all three together"), phrase(b"5 if its tower holds a King,\na Queen and a Princess")),
    (phrase(b"empty floors by it"), phrase(b"5 with an empty floor just\nabove it and just below")),
)
SEAT_KINDS = (phrase(b"Player"), phrase(b"Easy"), phrase(b"Normal"), phrase(b"Hard"))
LINE_NAMES = (
    phrase(b"Tower"),
    phrase(b"Beans"),
    phrase(b"Gold"),
    phrase(b"Banner"),
    phrase(b"Royals"),
    phrase(b"Window"),
    phrase(b"Flags"),
)

# Tiles of assets/icons.txt. Each begins a run of four, in the order of the resources or the creatures.
RESOURCE_ICONS = const(1)
ITEM_ICONS = const(5)
CREATURE_ICONS = const(9)

_FLOOR1_FIGURE = const(7)
_FIGURES = b"\0\0\x12\x13\x14\0\0\0\0\x10\x11\6\x15\x16\x17\x18"  # of assets/figures.txt, by piece


def figure(piece: int, number: int = 0) -> int:
    return _FLOOR1_FIGURE + number - 1 if piece == FLOOR else _FIGURES[piece]


def card_figure(card: int) -> int:
    return figure(feature(card), floor_number(card))
