"""The lines of a castle's score, which light up the pieces that they count."""

from micropython import const

from engine.games.towers.rules.castle import COLUMNS
from engine.games.towers.rules.scorers import counts_on
from engine.games.towers.rules.scoring import FLAG_LINE, HOUSE_LINE, TOWER_LINE, WINDOW_LINE
from engine.games.towers.views.castle_view import LIT
from engine.games.towers.views.wish_words import explain_windows
from engine.games.towers.views.words import line_name
from engine.phrases import phrase
from engine.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.views.ledger import Ledger
    from engine.play.session import Session

FIRST_ROW = const(1)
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
    b"",
    b"",
    phrase(b"Each flag scores 2. An early"),
    phrase(b"first roof gets the most flags."),
)


class ScoreLines(Screen):
    """What looking at a castle and scoring it have in common."""

    def __init__(self, ledger: "Ledger", session: "Session | None") -> None:
        self.view = view = ledger.view
        super().__init__(view.app, view.layer)
        self.ledger = ledger
        self.game = view.game
        self.session = session
        self.total_row = FIRST_ROW + view.game.lines

    def show_castle(self, seat: int, castle: "Castle") -> None:
        self.ledger.open(seat, castle)
        self.ledger.text.line(0, self.view.names[seat] or phrase(b"Round %"), self.game.round + 1)

    def write_line(self, line: int) -> None:
        self.ledger.write(FIRST_ROW + line, line_name(self.game, line), self.view.points[line])

    def light(self, line: int) -> None:
        view = self.view
        castle = view.castle
        house = self.game.house
        view.castle_view.clear_marks()
        self.ledger.point(FIRST_ROW + line)
        for row in range(2):
            view.say(row, house.says[row] if house and line == HOUSE_LINE else _RULES[2 * line + row])
        if line == WINDOW_LINE:
            explain_windows(view)
            view.say(1, phrase(b"Windows in this castle: %"), castle.count_windows())
        for column in range(COLUMNS if view.points[line] else 0):
            lit = False
            for level in range(1, max(castle.top[column], castle.beanstalk[column]) + 1):
                if counts_on(line, view.game, castle, column << 4 | level):
                    view.castle_view.mark(column << 4 | level, LIT)
                    lit = True
            if lit and (line == TOWER_LINE or line == FLAG_LINE):  # only one tower counts
                break
        view.castle_view.show(castle)
