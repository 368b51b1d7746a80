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
    (0, phrase(b"Build a castle!\nEach turn, take\none of the cards.\nStart with the 9.")),
    (2, phrase(b"Only the 10 could\nhold it. Its gold\nfills a pad box.\nPick the top row.")),
    (6, phrase(b"A full row earned\na gold bag, worth\n2 points. Now\ntake the 6.")),
    (7, phrase(b"Your tallest tower\nscores its height.\nGo left or right,\nand use the 9.")),
    (8, phrase(b"Fabric makes a\nbanner. Start on\nthe top row.")),
    (11, phrase(b"Only the King fit,\nso he moved in. A\nroyal scores if a\nwish comes true.")),
    (13, phrase(b"Beans grow stalks.\nLonger rows grow\ntaller ones. Go up\nto the top row.")),
    (17, phrase(b"A dragon eats gold\nor closes a tower\nfor good. Feed it\nyour gold bag.")),
    (20, phrase(b"Now build on! The\nCommissions in the\nmenu teach you all\nthe other cards.")),
)
