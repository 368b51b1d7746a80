"""A list in the panel's place, with a bar for its cursor."""

from micropython import const

from engine.games.towers.rules.game import SCORED
from engine.games.towers.views.view import PANEL_COLUMNS, PANEL_X, STRIKES
from engine.ui.canvas import BLUE, INK, WHITE, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.views.view import View

_TOP = const(3)


class Ledger:
    def __init__(self, view: "View") -> None:
        self.view = view
        canvas = view.app.canvas
        self._bar = canvas.box(view.sheet, 0, 0, 57, 8, BLUE)
        self.text = canvas.text(view.sheet, PANEL_X + 2, _TOP, PANEL_COLUMNS, WHITE, 12)
        self._strikes = canvas.text(view.wishes, 0, 32, PANEL_COLUMNS, INK, 1, view.sky.colour)
        self._strikes.x = 0

    def open(self, seat: int, castle: "Castle") -> None:
        """Empty, beside that castle."""
        self.view.turn_to(seat, castle)
        self.view.castle_view.show(castle)
        self.text.show(b"")
        is_scoring = self.view.game.stage == SCORED  # strikes score nothing, and a tower may be in their way
        self._strikes.show(b"" if is_scoring else STRIKES[castle.strikes])  # which were in the panel
        reveal(self._bar, False)

    def write(self, row: int, words: bytes, points: int) -> None:
        """A long name gives way to its points."""
        text = self.text
        text.line(row, words)
        text.write((row + 1) * PANEL_COLUMNS - text.length(b" %", points), b" %", points)

    def point(self, row: int) -> None:
        self.view.app.canvas.move(self._bar, PANEL_X + 1, _TOP + 8 * row)
        reveal(self._bar, True)

    def list_standings(self, first_row: int, points: "list[int]") -> None:
        """Each seat's `points`, with the leader first."""
        totals = self.view.game.totals
        for seat in range(len(totals)):
            row = first_row
            for other in range(len(totals)):
                row += totals[other] > totals[seat] or totals[other] == totals[seat] and other < seat
            self.write(row, self.view.labels[seat], points[seat])
