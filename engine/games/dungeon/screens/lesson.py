"""Dungeon Flip's lesson: a whole game of the deal `setup.LESSON_DEAL`. In a note, % is B, Select, Start."""

from engine.games.dungeon.screens.card_notes import NOTES_TAUGHT, PAR_TAUGHT
from engine.phrases import phrase

MOVES = b"\0\1\6\2\x87\6\x08\5\x09\xe3\3\x0b\4\3"  # the learner finds the last two flips
# fmt: off
NOTES = (
    (0, phrase(b"These doors hide 8 monsters,\n4 keys and 4 chests. To win,\n"
               b"get all of that loot face up,\nwith no monster showing.")),
    (0, phrase(b"A door is a face-down card,\nand a turn is two flips.\n"
               b"Flip the door that has the\nblue arrow on it.")),
    (1, phrase(b"A key! What you find also\nplays a number: this key put\n"
               b"a 2 in the first box. Now go\nright, and flip that door.")),
    (2, phrase(b"The chest put a 3 in the next\nbox. The 2 in its corner is\n"
               b"for later: it would play that\nif you flipped it back.")),
    (2, phrase(b"The boxes hold 2 and 3, so\ngold frames flew to column 2,\n"
               b"row 3 and to column 3, row 2.")),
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
    (4, phrase(b"You have the 3-dot key, so a\n3-dot door is loot one time\n"
               b"in three. A 1-dot door is\nloot half of the time.")),
    (4, phrase(b"So pick both, to swap them.\nIn this lesson, the cursor\ngoes to each for you.")),
    (NOTES_TAUGHT, phrase(b"The list on the right shows\nwhat the door at your cursor\n"
                          b"may hide, and the number\nthat each would play.")),
    (5, phrase(b"To win, no monster may show.\nFlip the monster to shut it,\n"
               b"and watch its gold number.")),
    (6, phrase(b"It played its gold 2, and red\neyes now mark its door. It\n"
               b"had no frame, so your second\nflip must be in one.")),
    (7, phrase(b"Two 2s make only one frame.\nKeep following the arrows,\n"
               b"and you will see how a game\nis won.")),
    (9, phrase(b"You owe another swap. Any\ndoor can be swapped, even\none with red eyes.")),
    (9, phrase(b"The 2-dot door in the top\nframe must hide a monster,\n"
               b"so swap it for a 1-dot door.\nArrows will point to both.")),
    (10, phrase(b"After this lesson,\n% takes a move back,\n"
                b"% gives a hint, and\n% opens the menu.")),
    (PAR_TAUGHT, phrase(b"Win in few turns to earn\nstars. Our computer coach\n"
                        b"needs 10 for this deal. That\nis par. Now flip two more.")),
    (12, phrase(b"One chest is left. The end is\nthe hard part, since frames\n"
                b"now land on cards that you do\nnot want. Follow the arrow.")),
    (13, phrase(b"That is all the loot! But a\nmonster is still awake, so\n"
                b"you have not won yet. And\nthis flip must be in a frame.")),
    (13, phrase(b"So shut the framed key for a\nmoment. Its gold 1 and the 4\n"
                b"you have played will bring\nthe frame straight back.")),
    (14, phrase(b"That is the trick: steer a\nframe onto a card you need.\n"
                b"Now flip the key and shut in\nthe monster, to win.")),
)
# fmt: on
