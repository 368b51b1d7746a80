"""What a commission adds to the sheet: its goal over the castle, and the notes that teach."""

from micropython import const

from engine.phrases import phrase
from engine.tunes import CHOOSE
from engine.ui.canvas import GOLD, INK, PALE
from engine.ui.effort import EFFORT, SLOW
from engine.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.modes.commission import Commission
    from engine.games.towers.screens.table import TowersTable
    from engine.games.towers.screens.view import View


class Note(Screen):
    def __init__(self, table: "TowersTable", commission: "Commission") -> None:
        super().__init__(table.app, table.layer)
        self._table = table
        self._commission = commission
        view = table.view
        canvas = self.app.canvas
        canvas.box(view.sheet, 0, 0, 102, 9, INK)
        self._goal = canvas.text(view.sheet, 2, 0, 20, GOLD, 1, INK)
        # It hangs in the sky, so that the foundations and the cards that it speaks of stay in sight.
        self._card = canvas.layer(view.sheet, True)
        canvas.box(self._card, 0, 9, 102, 44, PALE)
        self._text = canvas.text(self._card, 4, 11, 19, INK, 5, PALE)
        view.extras.append(self)

    def draw(self, view: "View") -> None:
        self._commission.show_goal(self._goal, view.castle)

    def is_due(self) -> bool:
        words = self._commission.note()
        if words:
            self._text.show(words)
        return bool(words)

    def enter(self) -> None:
        self._show(True)
        self.app.offer(phrase(b"Go on"))

    def leave(self) -> None:
        self._show(False)

    def _show(self, shown: bool) -> None:
        self._card.hidden = not shown
        EFFORT[0] += SLOW

    def tick(self) -> None:
        if self._table.view.stale:
            self._table.view.paint()

    def press(self, key: int) -> None:
        self.app.sound(CHOOSE)
        self.app.show(self._table)
