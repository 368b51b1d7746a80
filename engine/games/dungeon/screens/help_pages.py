"""Dungeon Flip's rules pages."""

from engine.phrases import phrase
from engine.tiles.cards import (
    CHEST1_TILE,
    CHEST2_TILE,
    CHEST4_TILE,
    DOOR1_TILE,
    DOOR2_TILE,
    DOOR3_TILE,
    DOOR_TURNING_TILE,
    FACE_TURNING_TILE,
    KEY1_TILE,
    KEY2_TILE,
    KEY3_TILE,
    KEY4_TILE,
    MONSTER1_TILE,
    MONSTER2_TILE,
    MONSTER3_TILE,
    MONSTER4_TILE,
    MONSTER6_TILE,
)

HELP = (
    (
        phrase(b"The goal"),
        bytes((DOOR1_TILE, KEY1_TILE, CHEST1_TILE, MONSTER1_TILE)),
        phrase(
            b"Sixteen doors hide 4 keys,\n"
            b"4 chests and 8 monsters.\n\n"
            b"You win when every key and\n"
            b"chest is face up and no\n"
            b"monster is. Take few turns!"
        ),
    ),
    (
        phrase(b"A turn"),
        bytes((DOOR2_TILE, DOOR_TURNING_TILE, FACE_TURNING_TILE, KEY2_TILE)),
        phrase(
            b"Flip two cards. A door turns\n"
            b"face up, and a face-up card\n"
            b"turns back into a door.\n\n"
            b"The small brown number is the\n"
            b"door that a card turns into."
        ),
    ),
    (
        phrase(b"Gold frames"),
        bytes((KEY4_TILE, CHEST1_TILE)),
        phrase(
            b"The two numbers that you flip\n"
            b"steer the frames. A 4 and a 1\n"
            b"frame column 4, row 1 and\n"
            b"column 1, row 4.\n\n"
            b"One of your next two flips\n"
            b"must be in a gold frame."
        ),
    ),
    (
        phrase(b"Monsters"),
        bytes((MONSTER1_TILE, MONSTER2_TILE, MONSTER3_TILE, MONSTER4_TILE)),
        phrase(
            b"For each monster that you\n"
            b"wake, you swap two doors after\n"
            b"both flips. Use that to bring\n"
            b"a good door into a frame.\n\n"
            b"If four monsters are face up\n"
            b"at once, you lose."
        ),
    ),
    (
        phrase(b"Behind the doors"),
        bytes((KEY3_TILE, CHEST4_TILE, MONSTER1_TILE, MONSTER6_TILE)),
        phrase(
            b"The doors with a 3 always hide\n"
            b"these four cards. Each number\n"
            b"has a key, a chest and two\n"
            b"monsters of its own.\n\n"
            b"Once you have found its two\n"
            b"monsters, the rest is loot."
        ),
    ),
    (
        phrase(b"Marks"),
        bytes((DOOR3_TILE,)),
        phrase(
            b"Point at a door to see what it\n"
            b"may hide. Once you have seen\n"
            b"its face, it wears a picture.\n\n"
            b"Before a second flip, dashes\n"
            b"show where a frame would land\n"
            b"if that is known."
        ),
    ),
    (
        phrase(b"Heroic"),
        bytes((KEY1_TILE, CHEST1_TILE, KEY2_TILE, CHEST2_TILE)),
        phrase(
            b"To win, each key must also\n"
            b"touch the chest of its own\n"
            b"number, edge to edge.\n\n"
            b"Only swaps move cards, so you\n"
            b"will need those monsters."
        ),
    ),
)
