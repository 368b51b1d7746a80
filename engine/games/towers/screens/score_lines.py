"""The lines of a castle's score, which light up the pieces that they count."""

from micropython import const

from engine.games.towers.rules.castle import COLUMNS
from engine.games.towers.rules.scorers import counts_on, rule_of
from engine.games.towers.rules.scoring import FLAG_LINE, TOWER_LINE, WINDOW_LINE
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
_NO_LINE = const(-1)


class ScoreLines(Screen):
    """What looking at a castle and scoring it have in common."""

    def __init__(self, ledger: "Ledger", session: "Session | None") -> None:
        self.view = view = ledger.view
        super().__init__(view.app, view.layer)
        self.ledger = ledger
        self.game = view.game
        self.session = session
        self.total_row = FIRST_ROW + view.game.lines
        self._lit_line = _NO_LINE
        self._column = COLUMNS  # the next whose lights are to change

    def show_castle(self, seat: int, castle: "Castle") -> None:
        self._column = COLUMNS
        self.ledger.open(seat, castle)
        self.ledger.text.line(0, self.view.names[seat] or phrase(b"Round %"), self.game.round + 1)

    def write_line(self, line: int) -> None:
        self.ledger.write(FIRST_ROW + line, line_name(self.game, line), self.view.points[line])

    def light(self, line: int) -> None:
        view = self.view
        self.ledger.point(FIRST_ROW + line)
        if line == WINDOW_LINE:
            explain_windows(view)
            view.say(1, phrase(b"This castle has %."), view.castle.count_windows())
        else:
            view.say(0, rule_of(line, self.game))
        self.put_lights_out()
        if view.points[line]:
            self._lit_line = line

    def put_lights_out(self) -> None:
        self.view.castle_view.clear_marks()
        self._lit_line = _NO_LINE
        self._column = 0

    def tick(self) -> None:
        """The lights change from left to right, a column in each frame."""
        column = self._column
        if column == COLUMNS:
            return
        self._column += 1
        castle = self.view.castle
        line = self._lit_line
        for level in range(0 if line == _NO_LINE else max(castle.top[column], castle.beanstalk[column])):
            place = column << 4 | level + 1
            if counts_on(line, self.game, castle, place):
                self.view.castle_view.mark(place, LIT)
                if line == TOWER_LINE or line == FLAG_LINE:  # only one tower counts
                    self._lit_line = _NO_LINE
        self.view.castle_view.show_column(castle, column)

    def is_moving(self) -> bool:
        return self._column < COLUMNS
