"""Dungeon Flip's rules pages."""

from engine.phrases import phrase
from engine.tiles.cards import (
    CHEST1_TILE,
    CHEST4_TILE,
    DOOR1_TILE,
    DOOR2_TILE,
    DOOR3_TILE,
    DOOR_TURNING_TILE,
    FACE_TURNING_TILE,
    GOLD_FRAME_TILE,
    HIDDEN_CHEST1_TILE,
    HIDDEN_KEY3_TILE,
    HIDDEN_MONSTER_TILE,
    KEY1_TILE,
    KEY2_TILE,
    KEY3_TILE,
    LANDING_TILE,
    MONSTER1_TILE,
    MONSTER2_TILE,
    MONSTER3_TILE,
    MONSTER4_TILE,
    OPEN1_TILE,
    OPEN2_TILE,
    PLAYS_FOUR_TILE,
    PLAYS_ONE_TILE,
    PLAYS_TWO_TILE,
)

HELP = (
    (
        phrase(b"The goal"),
        bytes((DOOR1_TILE, KEY1_TILE, CHEST1_TILE, MONSTER1_TILE)),
        phrase(
            b"Sixteen doors hide 8 monsters\n"
            b"and loot: 4 keys and 4 chests.\n\n"
            b"You win when all the loot is\n"
            b"face up and no monster is.\n"
            b"Par is the coach's number of\n"
            b"turns. Match it for 3 stars."
        ),
    ),
    (
        phrase(b"A turn"),
        bytes((DOOR2_TILE, DOOR_TURNING_TILE, FACE_TURNING_TILE, KEY2_TILE)),
        phrase(
            b"Flip two cards. A door turns\n"
            b"face up, and a face-up card\n"
            b"turns back into a door.\n\n"
            b"Each flip plays a number from\n"
            b"1 to 4, which goes into a box\n"
            b"beside the cards."
        ),
    ),
    (
        phrase(b"Gold frames"),
        bytes((PLAYS_FOUR_TILE, PLAYS_ONE_TILE, GOLD_FRAME_TILE)),
        phrase(
            b"A turn's two numbers steer the\n"
            b"frames. A 4 and a 1 send them\n"
            b"to column 4, row 1 and to\n"
            b"column 1, row 4.\n\n"
            b"One of your next two flips\n"
            b"must be in a frame."
        ),
    ),
    (
        phrase(b"Gold numbers"),
        bytes((PLAYS_TWO_TILE, PLAYS_ONE_TILE, PLAYS_FOUR_TILE, LANDING_TILE)),
        phrase(
            b"A card's gold number is what\n"
            b"it will play if you flip it.\n"
            b"A new door keeps it secret.\n\n"
            b"Before a second flip, point at\n"
            b"a gold number. Dashes show\n"
            b"where the frames would land."
        ),
    ),
    (
        phrase(b"Monsters"),
        bytes((MONSTER1_TILE, MONSTER2_TILE, MONSTER3_TILE, MONSTER4_TILE)),
        phrase(
            b"For each monster you wake, you\n"
            b"must swap two doors after the\n"
            b"turn. Use that to bring a good\n"
            b"door into a frame.\n\n"
            b"If four monsters are awake at\n"
            b"once, you lose."
        ),
    ),
    (
        phrase(b"Behind the doors"),
        bytes((DOOR3_TILE, KEY3_TILE, CHEST4_TILE, MONSTER1_TILE)),
        phrase(
            b"The four doors with the same\n"
            b"dots always hide a key, a\n"
            b"chest and two monsters.\n\n"
            b"Once you have found those two\n"
            b"monsters, the rest is loot."
        ),
    ),
    (
        phrase(b"Door marks"),
        bytes((HIDDEN_KEY3_TILE, HIDDEN_CHEST1_TILE, HIDDEN_MONSTER_TILE)),
        phrase(
            b"A door that has been open\n"
            b"shows what it hides. Red eyes\n"
            b"mean a monster.\n\n"
            b"Point at a new door to see\n"
            b"what it may hide and play."
        ),
    ),
    (
        phrase(b"Heroic"),
        bytes((KEY1_TILE, OPEN1_TILE, KEY2_TILE, OPEN2_TILE)),
        phrase(
            b"To win, each key must also\n"
            b"share an edge with the chest\n"
            b"of its own colour and badge.\n\n"
            b"Only swaps move cards, so you\n"
            b"will need those monsters."
        ),
    ),
    (
        phrase(b"The Descent"),
        b"",
        phrase(
            b"Clear five floors before your\n"
            b"torch is out. Each turn burns\n"
            b"1 torch.\n\n"
            b"Get out with no help to open\n"
            b"the next depth. Spare torch\n"
            b"earns more stars.\n\n"
            b"It counts as help to undo a\n"
            b"move that showed a new card."
        ),
    ),
    (
        phrase(b"Relics and twists"),
        b"",
        phrase(
            b"Each door gives you a relic.\n"
            b"Below depth 1 it also has a\n"
            b"twist: a rule for one floor.\n\n"
            b"Choose Relic to use one, or\n"
            b"to read the floor's rules.\n\n"
            b"A double is a turn that plays\n"
            b"the same number twice."
        ),
    ),
    (
        phrase(b"Guardians"),
        b"",
        phrase(
            b"Below depth 1, a guardian sits\n"
            b"on a place of the last floor.\n"
            b"Play the numbers of its column\n"
            b"and row, and a frame hits it.\n\n"
            b"Each hit makes it leap. You\n"
            b"cannot leave until it flees."
        ),
    ),
)
