"""Dungeon Flip's lesson: three turns of the deal `setup.LESSON_DEAL`. In a note, % is B, Select, Start."""

from engine.phrases import phrase

MOVES = b"\0\1\6\2\x87\6\x08"
NOTES = (
    (
        0,
        phrase(
            b"Sixteen doors hide 4 keys,\n4 chests and 8 monsters.\n"
            b"Turn up all that loot, in\nas few turns as you can."
        ),
    ),
    (
        0,
        phrase(
            b"The four doors marked 2 hide\none key, one chest and two\n"
            b"monsters between them. So do\nthe 1s, the 3s and the 4s."
        ),
    ),
    (0, phrase(b"A turn is two flips. Flip\nthe door that has the white\narrow on it.")),
    (1, phrase(b"A key! That is loot.\nNow move to the arrow and\nflip a second door.")),
    (
        2,
        phrase(
            b"The big numbers on those two\ncards are 2 and 3. So gold\n"
            b"frames land on column 2,\nrow 3 and column 3, row 2."
        ),
    ),
    (2, phrase(b"One flip of each turn must\nbe in a frame. The other\ncan be any card.")),
    (
        2,
        phrase(
            b"You have the key and chest\nof the 2s, so the other 2s\n"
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
            b"For each monster you wake,\nyou swap two doors after the\n"
            b"turn. Use that to bring a\nbetter door into a frame."
        ),
    ),
    (
        5,
        phrase(
            b"To win, no monster may show.\nFlip it again to shut it in.\n"
            b"Its small brown number then\ncounts for the frames."
        ),
    ),
    (
        6,
        phrase(
            b"That card had no frame, so\nyour second flip must be in\n"
            b"one. Flip the door that has\nthe arrow."
        ),
    ),
    (
        7,
        phrase(
            b"Two 2s make just one frame.\nIf the frames land only on\n"
            b"your loot, you must shut\nsome, so steer them well."
        ),
    ),
    (7, phrase(b"When a second flip's number\nis known, dashes show where\nthe frames would land.")),
    (7, phrase(b"Now find the rest. In play,\n% takes a move back,\n% gives a hint, and\n% opens the menu.")),
)
