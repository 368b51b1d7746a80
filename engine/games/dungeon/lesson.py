"""Dungeon Flip's lesson: three turns of the deal `setup.LESSON_DEAL`. In a note, % is B, Select, Start."""

from engine.phrases import phrase

MOVES = b"\0\1\6\2\x87\6\x08"
NOTES = (
    (
        0,
        phrase(
            b"16 doors hide 4 keys, 4 chests\nand 8 monsters. Win by turning\n"
            b"all keys and chests face up,\nwith no monster showing."
        ),
    ),
    (
        0,
        phrase(
            b"A turn is two flips. Move the\nwhite frame to the card with\nthe purple arrow, and flip it."
        ),
    ),
    (1, phrase(b"A key: that is loot.\nNow flip a second card.")),
    (2, phrase(b"Each side of a card has its\nown number. The side that is\nup counts: here a 2 and a 3.")),
    (2, phrase(b"They name column 2 row 3, and\ncolumn 3 row 2. Those places\nnow have gold frames.")),
    (2, phrase(b"One of each turn's two flips\nmust be in a gold frame. The\nother may be any card.")),
    (3, phrase(b"A monster! Four face up at\nonce and you lose: watch the\nskulls. Now the other flip.")),
    (
        4,
        phrase(
            b"Each monster you turn up makes\nyou swap two doors. Use it to\n"
            b"bring a door that you want\ninto a gold frame."
        ),
    ),
    (
        5,
        phrase(
            b"Flip a monster again to shut\nits door. Door, on the right,\n"
            b"tells which number that will\nshow, and so name."
        ),
    ),
    (6, phrase(b"That was not in a gold frame,\nso your second flip must be.")),
    (
        7,
        phrase(
            b"If the frames fall on your\nloot, you must shut some and\n"
            b"open it later. So choose your\nnumbers with care!"
        ),
    ),
    (7, phrase(b"Now find the rest. In play,\n% takes a move back,\n% gives a hint, and\n% has the rules.")),
)
