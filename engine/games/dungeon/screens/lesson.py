"""Dungeon Flip's lesson: three turns of the deal `setup.LESSON_DEAL`. In a note, % is B, Select, Start."""

from engine.phrases import phrase

MOVES = b"\0\1\6\2\x87\6\x08"
NOTES = (
    (
        0,
        phrase(
            b"These 16 cards hide monsters\nand loot: 4 keys, 4 chests.\n"
            b"Get all the loot face up\nin as few turns as you can."
        ),
    ),
    (
        0,
        phrase(
            b"The four doors with 2 dots\nhide a key, a chest and two\n"
            b"monsters, as the list shows.\nThe other doors do the same."
        ),
    ),
    (0, phrase(b"A turn is two flips. Flip\nthe door with the white\narrow on it.")),
    (
        1,
        phrase(
            b"A key! A flip plays the tiny\ndots under what turns up.\n"
            b"This key plays a 2. Now move\nright, and flip that door."
        ),
    ),
    (
        2,
        phrase(
            b"The chest has 3 dots. Your\n2 and 3 sent gold frames to\n"
            b"column 2, row 3 and to\ncolumn 3, row 2."
        ),
    ),
    (2, phrase(b"From now on, one flip of each\nturn must be in a frame. The\nother can be any card.")),
    (
        2,
        phrase(
            b"Two doors with 2 dots hid\nloot, so the other two must\nhide monsters. Flip one,\njust to see."
        ),
    ),
    (
        3,
        phrase(
            b"The skulls count the monsters\nthat are awake. With four,\n"
            b"you lose. Now make this\nturn's second flip."
        ),
    ),
    (
        4,
        phrase(
            b"For each monster you wake,\nyou must swap two doors.\n"
            b"Use that to bring a better\ndoor into a frame."
        ),
    ),
    (
        5,
        phrase(
            b"To win, no monster may show.\nFlip this one to shut it in.\n"
            b"A card's gold number is what\nits next flip will play."
        ),
    ),
    (
        6,
        phrase(
            b"Its eyes remind you where it\nis. That card had no frame,\n"
            b"so your second flip must be\nin one. Follow the arrow."
        ),
    ),
    (
        7,
        phrase(
            b"Two 2s make only one frame.\nIf the frames land only on\n"
            b"loot, you must shut some of\nit, so steer them with care."
        ),
    ),
    (7, phrase(b"Before a second flip, point\nat a gold number. Dashes show\nwhere the frames would land.")),
    (7, phrase(b"Finish this practice game!\n% takes a move back,\n% gives a hint, and\n% opens the menu.")),
)
