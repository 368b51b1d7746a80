"""Flip Pick Towers' lesson: three turns and a dragon from the deal `setup.LESSON_DEAL`.

In a note, % is B, then Select, then Start.
"""

from engine.games.towers.rules.game import DONE, GO_ON, MARK, TAKE
from engine.games.towers.screens.table import TowersTable
from engine.phrases import phrase
from engine.play.lesson import Lesson

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.views.view import View
    from engine.play.session import Session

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
    (6, phrase(b"That full row won\nthe gold bag that\nthe card showed.\nIt scores 2.")),
    (6, phrase(b"It had a 2x, so\nthere is one more\nrow just like it.\nNow take the 6.")),
    (7, phrase(b"Your tallest tower\nscores its height.\nGo right, and put\nthe 6 on the 9.")),
    (8, phrase(b"End, under the\nrows, would end\nyour turn without\nfilling a box.")),
    (8, phrase(b"The 6 came with\nfabric, which\nmakes a banner.\nPick the top row.")),
    (11, phrase(b"The 9 and 8 had no\nbigger number, so\nyou got the King.\nHe lives in the 6.")),
    (11, phrase(b"The sky says what\nroyals want. He\nhas his own tower,\nso he scores 3.")),
    (11, phrase(b"Later, choose Look\non the last line\nto read each wish\nand what it pays.")),
    (13, phrase(b"Beans grow stalks.\nLonger rows grow\ntaller ones. Go up\nto the top row.")),
    (17, phrase(b"A dragon eats gold\nor closes a tower\nfor good.")),
    (17, phrase(b"A griffin could\nchase it off, but\nyou have none.\nFeed it your gold.")),
    (20, phrase(b"A card with a red\nX does not fit. If\nnone fits, you get\na strike.")),
    (20, phrase(b"Three strikes end\nthe game, so start\non big numbers and\nstep down slowly.")),
    (20, phrase(b"The whole castle\nscores after each\nof two rounds of\n18 turns.")),
    (20, phrase(b"Alone, reach the\ntarget to win.\nAgainst others,\nscore the most.")),
    (20, phrase(b"This first game is\nonly practice, so\nit sets no record\nand is not kept.")),
    (20, phrase(b"Now build on! A\ntip will explain\neach new card when\nit first comes up.")),
)


def lesson_table(session: "Session", view: "View") -> TowersTable:
    """Its notes hang between the wishes and the castle."""
    table = TowersTable(session, view)
    table.lesson = Lesson(table, 35, 18, MOVES, NOTES)
    return table
