"""The lines of a castle's score, which light up the pieces that they count."""

from micropython import const

from engine.games.towers.rules.castle import COLUMNS
from engine.games.towers.rules.scorers import counted_levels, rule_of
from engine.games.towers.rules.scoring import TOWER_LINE, WINDOW_LINE
from engine.games.towers.views.castle_view import LIT
from engine.games.towers.views.line_names import line_name
from engine.games.towers.views.wish_words import explain_windows
from engine.phrases import phrase
from engine.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.views.ledger import Ledger
    from engine.play.session import Session

FIRST_ROW = const(1)
NO_LINE = const(-1)


class ScoreLines(Screen):
    """What looking at a castle and scoring it have in common."""

    def __init__(self, ledger: "Ledger", session: "Session | None") -> None:
        self.view = view = ledger.view
        super().__init__(view.app, view.layer)
        self.ledger = ledger
        self.game = view.game
        self.session = session
        self.total_row = FIRST_ROW + view.game.lines
        self._lit = 0  # a bit for each column that has lights

    def show_castle(self, seat: int, castle: "Castle") -> None:
        self._lit = 0
        self.ledger.open(seat, castle)
        self.ledger.text.line(0, self.view.names[seat] or phrase(b"Round %"), self.game.round + 1)

    def write_line(self, line: int) -> None:
        self.ledger.write(FIRST_ROW + line, line_name(self.game, line), self.view.points[line])

    def light(self, line: int) -> None:
        view = self.view
        self.ledger.point(FIRST_ROW + line)
        if line == WINDOW_LINE:
            explain_windows(view)
            count = view.castle.count_windows()
            words = (
                phrase(b"This castle has % window.") if count == 1 else phrase(b"This castle has % windows.")
            )
            view.say(1, words, count)
        else:
            view.say(0, rule_of(line, self.game))
        self.show_lights(line if view.points[line] else NO_LINE)

    def show_lights(self, line: int) -> None:
        castle = self.view.castle
        castle_view = self.view.castle_view
        castle_view.reset(castle)
        was_lit = self._lit
        self._lit = 0
        for column in range(COLUMNS):
            levels = 0 if line == NO_LINE else counted_levels(line, self.game, castle, column)
            if levels:
                castle_view.mark_levels(column, levels, LIT)
                self._lit |= 1 << column
                if line == TOWER_LINE:  # only one tower counts
                    line = NO_LINE
            if levels or was_lit >> column & 1:
                castle_view.show_column(castle, column)
