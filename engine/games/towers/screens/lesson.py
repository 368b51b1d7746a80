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
    (0, phrase(b"Build a castle! In\neach turn you take\none of the cards.\nStart with the 9.")),
    (2, phrase(b"A floor must sit\non a bigger\nnumber, so the 9\nwent on the 10.")),
    (2, phrase(b"The coin under the\ncard fills a box.\nPick the top row\nof boxes.")),
    (6, phrase(b"That full row won\na gold bag, worth\n2 points. Now\ntake the 6.")),
    (7, phrase(b"Your tallest tower\nscores its height.\nGo right, and put\nthe 6 on the 9.")),
    (8, phrase(b"These rows are\nyour pad. Fabric\nmakes a banner.\nPick the top row.")),
    (11, phrase(b"Only the King fit,\nso he moved into\nan empty floor.")),
    (11, phrase(b"Each royal has a\nwish, up in the\nsky. His is true,\nso he scores 3.")),
    (13, phrase(b"Beans grow stalks.\nLonger rows grow\ntaller ones. Go up\nto the top row.")),
    (17, phrase(b"A dragon eats gold\nor closes a tower\nfor good. Feed it\nyour gold bag.")),
    (20, phrase(b"If no card fits,\nyou get a strike.\nThree strikes end\nthe game early.")),
    (20, phrase(b"So start towers on\nbig numbers, and\nstep down slowly\nto leave room.")),
    (20, phrase(b"You score after 18\nturns, and again\nafter 18 more. Old\nwork counts again.")),
    (20, phrase(b"Reach the target\nof 100 to win. In\ncompany, the most\npoints win.")),
    (20, phrase(b"Now build on! A\ntip will explain\neach new card when\nit first comes up.")),
)
