"""The seven lines of a castle's score, which light up the pieces that they count."""

from micropython import const

from engine.games.towers.rules.castle import COLUMNS
from engine.games.towers.rules.scoring import FLAG_LINE, LINES, TOWER_LINE, WINDOW_LINE, counts_on
from engine.games.towers.screens.captions import explain_windows
from engine.games.towers.views.castle_view import LIT
from engine.games.towers.views.panel import PANEL_COLUMNS
from engine.games.towers.views.words import LINE_NAMES
from engine.phrases import phrase
from engine.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.views.view import View

FIRST_ROW = const(1)
TOTAL_ROW = const(FIRST_ROW + LINES)
_RULES = (  # two for each line
    phrase(b"The tallest tower scores"),
    phrase(b"its height."),
    phrase(b"Each beanstalk scores"),
    phrase(b"its height."),
    phrase(b"Each gold bag scores 2,"),
    phrase(b"unless a dragon has eaten it."),
    phrase(b"A banner scores 1 for each"),
    phrase(b"floor of its tower."),
    phrase(b"A royal scores when his or her"),
    phrase(b"wish has come true."),
    phrase(b"Enough windows score 2 in all."),
    phrase(b"The most or next most score 2."),
    phrase(b"Each scores 2. Your first roof"),
    phrase(b"gets more the sooner it comes."),
)


class Ledger(Screen):
    """What looking at a castle and scoring it have in common."""

    def __init__(self, view: "View") -> None:
        super().__init__(view.app, view.layer)
        self.view = view

    def show_castle(self, seat: int, castle: "Castle") -> None:
        view = self.view
        view.show_beside_list(seat, castle)
        view.castle_view.hide_dragon()
        view.panel.list.line(0, view.heading(), view.game.round + 1)

    def write(self, row: int, words: bytes, points: int) -> None:
        text = self.view.panel.list
        text.line(row, words)
        text.write(row * PANEL_COLUMNS + 7, b"&", points)

    def write_line(self, line: int) -> None:
        self.write(FIRST_ROW + line, LINE_NAMES[line], self.view.points[line])

    def light(self, line: int) -> None:
        view = self.view
        castle = view.castle
        view.castle_view.clear_marks()
        view.panel.point_at_list(FIRST_ROW + line)
        view.say(0, _RULES[2 * line + (line == WINDOW_LINE and view.game.seats > 1)])
        view.say(1, _RULES[2 * line + 1])
        if line == WINDOW_LINE:
            explain_windows(view, 1)
        for column in range(COLUMNS if view.points[line] else 0):
            lit = False
            for level in range(1, max(castle.top[column], castle.beanstalk[column]) + 1):
                if counts_on(line, view.game, castle, column << 4 | level):
                    view.castle_view.mark(column << 4 | level, LIT)
                    lit = True
            if lit and (line == TOWER_LINE or line == FLAG_LINE):  # only one tower counts
                break
        view.castle_view.show(castle)
