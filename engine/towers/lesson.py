"""Flip Pick Towers' lesson: three turns and a dragon from the deal `setup.LESSON_DEAL`.

In a note, % is B, then Select, then Start.
"""

from engine.towers.rules import DONE, GO_ON, MARK, TAKE

MOVES = bytes(
    (TAKE, 0x60, MARK, 0x61, DONE, GO_ON)
    + (TAKE, 0x60, MARK + 11, DONE, GO_ON)
    + (TAKE + 1, 0x62, MARK + 15, DONE, GO_ON)
    + (GO_ON, 0x61, DONE, GO_ON)
)
NOTES = (
    (0, b"Build a fine castle!\nEach turn, take one of\nthe three cards.\nTake the floor 9."),
    (1, b"A floor goes only on\na bigger number. Just\nthe 10 will hold a 9.\nPlace it there."),
    (2, b"The card had gold, so\ncross off a gold box.\nFull rows earn things.\nTake the top row."),
    (3, b"A bag of gold is worth\n2 points. It goes in\nan empty floor."),
    (4, b"In play, % takes back\na step. Now choose\nDone to end the turn."),
    (6, b"Your tallest tower\nscores its height.\nTake the 6."),
    (7, b"Left and right try the\nplaces. The top corner\nshows the points.\nBuild on your 9."),
    (8, b"Fabric makes banners.\nThe top row needs two\nboxes: start it."),
    (11, b"A royal needs an empty\nfloor, and scores if\nits wish comes true.\nTake the King."),
    (13, b"Beans grow stalks that\nscore their height.\nGo up to the top row,\nand start it."),
    (17, b"A dragon eats a bag,\nor perches and shuts a\ntower for good.\nFeed it your bag."),
    (20, b"Glass makes windows.\nA bridge joins two\nfloors on one level,\nand holds a new tower."),
    (20, b"A roof ends a tower;\nan early one gets\nflags. A creature is\nkept, to help later."),
    (20, b"The castle is scored\nafter 18 turns, and\nagain after 18 more."),
    (20, b"If no card fits, one\nof the ``` turns into\na strike. Three end\nthe game: leave room!"),
    (20, b"Now build! In play,\n% takes back a step.\n%: wishes and hints.\n% has the rules."),
)
