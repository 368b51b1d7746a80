"""Dungeon Flip's lesson: three turns of the deal `setup.LESSON_DEAL`. In a note, % is B, Select, Start."""

from engine.phrases import phrase

MOVES = b"\0\1\6\2\x87\6\x08"
NOTES = (
    (
        0,
        phrase(
            b"The doors hide 4 keys, 4\nchests and 8 monsters. To\n"
            b"win, turn up all that loot\nwith no monster showing."
        ),
    ),
    (
        0,
        phrase(
            b"Each door number hides one\nkey, one chest and two\n"
            b"monsters. You can see them\nlisted on the right."
        ),
    ),
    (0, phrase(b"A turn is two flips. Flip\nthe door that has the green\narrow on it.")),
    (1, phrase(b"A key! That is loot.\nNow move to the green arrow\nand flip a second door.")),
    (
        2,
        phrase(
            b"You turned up a 2 and a 3.\nSo gold frames land on\ncolumn 2, row 3, and on\ncolumn 3, row 2."
        ),
    ),
    (2, phrase(b"One flip of each turn must\nbe in a gold frame. The\nother can be any card.")),
    (
        2,
        phrase(
            b"You have the key and chest\nof door 2, so the other 2s\n"
            b"must be monsters. Flip one,\njust to see."
        ),
    ),
    (
        3,
        phrase(
            b"Four monsters at once and\nyou lose, so watch the\nskulls. Now make the turn's\nother flip."
        ),
    ),
    (
        4,
        phrase(
            b"Each monster that you wake\nmakes you swap two doors.\n"
            b"Use it to bring a better\ndoor into the gold."
        ),
    ),
    (
        5,
        phrase(
            b"Flip the monster again to\nshut it in. The small brown\n"
            b"number in its corner is the\ndoor that it will show."
        ),
    ),
    (
        6,
        phrase(
            b"Now flip in gold. First,\npoint at the key there: the\n"
            b"dashes show where shutting\nit would send the gold."
        ),
    ),
    (
        7,
        phrase(
            b"If the gold lands badly, you\nlose a turn. So pick numbers\n"
            b"that steer it onto doors\nthat you want to open."
        ),
    ),
    (7, phrase(b"Now find the rest.\n% takes a move back,\n% gives a hint, and\n% has the rules.")),
)
