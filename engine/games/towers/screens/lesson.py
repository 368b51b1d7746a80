"""Flip Pick Towers' lesson: three turns and a dragon from the deal `setup.LESSON_DEAL`.

In a note, % is B, then Select, then Start.
"""

from engine.games.towers.rules.game import DONE, GO_ON, MARK, TAKE
from engine.phrases import phrase

MOVES = bytes(
    (TAKE, 0x60, MARK, 0x61, DONE, GO_ON)
    + (TAKE, 0x60, MARK + 11, DONE, GO_ON)
    + (TAKE + 1, 0x62, MARK + 15, DONE, GO_ON)
    + (GO_ON, 0x61, DONE, GO_ON)
)
NOTES = (
    (0, phrase(b"Build a castle!\nEach turn, take\none of the cards.\nStart with the 9.")),
    (2, phrase(b"A floor must sit\non a bigger\nnumber, so the 9\nwent on the 10.")),
    (2, phrase(b"The coin under the\ncard fills a box.\nPick the top row\nof boxes.")),
    (6, phrase(b"That full row won\na gold bag, worth\n2 points. Now\ntake the 6.")),
    (7, phrase(b"Your tallest tower\nscores its height.\nGo right, and put\nthe 6 on the 9.")),
    (8, phrase(b"These rows are\nyour pad. Fabric\nmakes a banner.\nPick the top row.")),
    (11, phrase(b"Only the King fit,\nso he moved in. He\nscores 3 as the\ntower's only King.")),
    (13, phrase(b"Beans grow stalks.\nLonger rows grow\ntaller ones. Go up\nto the top row.")),
    (17, phrase(b"A dragon eats gold\nor closes a tower\nfor good. Feed it\nyour gold bag.")),
    (20, phrase(b"The castle scores\nafter each of two\nrounds, so early\nwork counts twice.")),
    (20, phrase(b"Now build on! The\nCommissions, under\nFlip Pick Towers,\nteach the rest.")),
)
