"""What the screens of Flip Pick Towers call things, and which tiles picture them."""

from micropython import const

from engine.towers.pieces import FLOOR, feature, floor_number

PIECE_NAMES = (
    b"",
    b"floor",
    b"King",
    b"Queen",
    b"Princess",
    b"gold bag",
    b"window",
    b"banner",
    b"beanstalk",
    b"bridge",
    b"roof",
    b"dragon",
    b"troll",
    b"wizard",
    b"pixie",
    b"griffin",
)
RESOURCE_NAMES = (b"Gold", b"Glass", b"Fabric", b"Beans")
POWER_WORDS = (  # by creature - TROLL
    b"Troll: later, any floor fits",
    b"Wizard: later, renumber a card",
    b"Pixie: later, two extra boxes",
    b"Griffin: later, scare a dragon",
)
# What a royal wants, and the whole of that wish.
WISH_WORDS = (
    (b"one of it to a tower", b"3 if no other of its kind\nis in its tower"),
    (b"windows on its level", b"3 for each window\non its level"),
    (b"to be high up", b"half its level, rounded up"),
    (b"gold in its tower", b"1 for each gold bag\nin its tower"),
    (b"a roof above", b"4 if its tower has a roof"),
    (b"a beanstalk by it", b"4 if a beanstalk climbs its\ntower as far as its level"),
    (b"a banner", b"3 if its tower has a banner"),
    (b"royals on its level", b"2 for each other royal\non its level"),
    (b"a dragon above", b"5 if a dragon perches\non its tower"),
    (b"bridges on its level", b"3 for each bridge\non its level"),
    (b"all three together", b"5 if its tower holds a King,\na Queen and a Princess"),
    (b"empty floors by it", b"5 with an empty floor just\nabove it and just below"),
)
SEAT_KINDS = (b"Player", b"Easy", b"Normal", b"Hard")
LINE_NAMES = (b"Tower", b"Beans", b"Gold", b"Banner", b"Royals", b"Window", b"Flags")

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
