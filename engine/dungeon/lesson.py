"""Dungeon Flip's lesson: three turns of the deal `setup.LESSON_DEAL`. In a note, % is B, Select, Start."""

MOVES = b"\0\1\6\2\x87\6\x08"
NOTES = (
    (
        0,
        b"Behind these doors are 4 keys,\n4 chests and 8 monsters. Win by\n"
        b"turning all the loot face up,\nwith no monster showing.",
    ),
    (0, b"A turn is two flips. Move the\nwhite frame to the card with\nthe green arrow, and flip it."),
    (1, b"A key! It stays face up.\nNow flip a second card."),
    (
        2,
        b"You flipped a 2 and a 3. They\nname two places: column 2 row 3\n"
        b"and column 3 row 2. Both now\nhave gold frames.",
    ),
    (2, b"One of each turn's two flips\nmust be in a gold frame. The\nother may be any card."),
    (3, b"A monster! Four of them face up\nat once and you lose: watch the\nskulls. Now the other flip."),
    (4, b"For each monster you turn up,\nyou must swap two doors. Pick\none door, then the other."),
    (5, b"To be rid of a monster, flip it\nback into a door. Then remember\nwhere it is!"),
    (6, b"That was not in a gold frame,\nso your second flip must be."),
    (7, b"A tip: each door number hides\n1 key, 1 chest and 2 monsters.\nCounting them pays."),
    (7, b"Now find the rest on your own.\n% takes a move back.\n% gives a hint.\n% has the rules."),
)
