"""Flip Pick Towers' lesson: three turns and a dragon from the deal `setup.LESSON_DEAL`.

In a note, % is B, then Select, then Start.
"""

from engine.games.towers.rules import DONE, GO_ON, MARK, TAKE
from engine.phrases import phrase

MOVES = bytes(
    (TAKE, 0x60, MARK, 0x61, DONE, GO_ON)
    + (TAKE, 0x60, MARK + 11, DONE, GO_ON)
    + (TAKE + 1, 0x62, MARK + 15, DONE, GO_ON)
    + (GO_ON, 0x61, DONE, GO_ON)
)
NOTES = (
    (0, phrase(b"Build a fine castle!\nEach turn, take one of\nthe three cards.\nTake the floor 9.")),
    (1, phrase(b"A floor goes only on\na bigger number. Just\nthe 10 will hold a 9.\nPlace it there.")),
    (2, phrase(b"The card had gold, so\ncross off a gold box.\nFull rows earn things.\nTake the top row.")),
    (3, phrase(b"A bag of gold is worth\n2 points. It goes in\nan empty floor.")),
    (4, phrase(b"In play, % takes back\na step. Now choose\nDone to end the turn.")),
    (6, phrase(b"Your tallest tower\nscores its height.\nTake the 6.")),
    (7, phrase(b"Left and right try the\nplaces. The top corner\nshows the points.\nBuild on your 9.")),
    (8, phrase(b"Fabric makes banners.\nThe top row needs two\nboxes: start it.")),
    (11, phrase(b"A royal needs an empty\nfloor, and scores if\nits wish comes true.\nTake the King.")),
    (13, phrase(b"Beans grow stalks that\nscore their height.\nGo up to the top row,\nand start it.")),
    (17, phrase(b"A dragon eats a bag,\nor perches and shuts a\ntower for good.\nFeed it your bag.")),
    (20, phrase(b"Glass makes windows.\nA bridge joins two\nfloors on one level,\nand holds a new tower.")),
    (20, phrase(b"A roof ends a tower;\nan early one gets\nflags. A creature is\nkept, to help later.")),
    (20, phrase(b"The castle is scored\nafter 18 turns, and\nagain after 18 more.")),
    (20, phrase(b"If no card fits, one\nof the ``` turns into\na strike. Three end\nthe game: leave room!")),
    (20, phrase(b"Now build! In play,\n% takes back a step.\n%: wishes and hints.\n% has the rules.")),
)
