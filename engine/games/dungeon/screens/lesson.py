"""Dungeon Flip's lesson: three turns of the deal `setup.LESSON_DEAL`. In a note, % is B, Select, Start."""

from engine.phrases import phrase

MOVES = b"\0\1\6\2\x87\6\x08"
# fmt: off
NOTES = (
    (0, phrase(b"These doors hide 8 monsters\nand the loot: 4 keys and\n"
               b"4 chests. Get all the loot\nface up in the fewest turns.")),
    (0, phrase(b"A turn is two flips. Flip\nthe door with the white\n"
               b"arrow on it.")),
    (1, phrase(b"A key! Each flip also plays\na number. This one put a 2\n"
               b"in the first box. Now move\nright, and flip that door.")),
    (2, phrase(b"The chest played 3. The gold\nnumber on a card is for its\n"
               b"next flip: this one would\nplay 2 if you shut it again.")),
    (2, phrase(b"Your 2 and 3 sent gold frames\nto column 2, row 3 and to\n"
               b"column 3, row 2.")),
    (2, phrase(b"From now on, one flip of each\nturn must be in a frame. The\n"
               b"other can be any card.")),
    (2, phrase(b"A door's dots are a clue. The\nfour doors with the same dots\n"
               b"always hide a key, a chest\nand two monsters.")),
    (2, phrase(b"Your loot was behind doors\nwith 2 dots, so the other two\n"
               b"hide monsters. Flip the one\nwith the arrow, just to see.")),
    (3, phrase(b"The skulls count the monsters\nthat are awake. With four,\n"
               b"you lose. Now make this\nturn's second flip.")),
    (4, phrase(b"The green key has opened its\nchest. That is just for show:\n"
               b"any chest counts as loot\nas soon as it is face up.")),
    (4, phrase(b"For each monster you wake,\nyou must swap two doors.\n"
               b"Use that to bring a better\ndoor into a frame.")),
    (4, phrase(b"A 3-dot door now hides loot\none time in three, and a\n"
               b"1-dot door half of the time.\nSwap the two with arrows.")),
    (5, phrase(b"To win, no monster may show.\nFlip this one to shut it in,\n"
               b"and watch its gold number.")),
    (6, phrase(b"It played its gold 2, and red\neyes now mark its door. It\n"
               b"had no frame, so your second\nflip must be in one.")),
    (7, phrase(b"Two 2s make only one frame.\nIf the frames land only on\n"
               b"loot, you must shut some of\nit, so steer them with care.")),
    (7, phrase(b"Point at a door, and the list\non the right shows what it\n"
               b"may hide, and the number\nthat each would play.")),
    (7, phrase(b"The computer is working out\nhow many turns it would need.\n"
               b"That is par. Match it to win\n3 stars at the end.")),
    (7, phrase(b"Finish this practice game!\n% takes a move back,\n"
               b"% gives a hint, and\n% opens the menu.")),
)
# fmt: on
