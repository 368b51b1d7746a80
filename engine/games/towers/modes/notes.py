"""What a commission adds to the sheet: its goal over the castle, and the notes that teach."""

from micropython import const

from engine.games.towers.modes.goals import count, is_limit, is_too_high, needed, stars_for
from engine.phrases import phrase
from engine.tunes import CHOOSE
from engine.ui.canvas import GOLD, INK, WHITE, reveal
from engine.ui.popup import draw_frame
from engine.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.modes.commission import Commission
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.screens.table import TowersTable
    from engine.games.towers.views.view import View

_STARS = (phrase(b"``` % "), phrase(b"*`` % "), phrase(b"**` % "), phrase(b"*** % "))


class GoalBar:
    def __init__(self, view: "View", commission: "Commission") -> None:
        canvas = view.app.canvas
        self._commission = commission
        canvas.box(view.sheet, 0, 0, 102, 9, INK)
        self._text = canvas.text(view.sheet, 2, 0, 20, GOLD, 1, INK)

    def show(self, castle: "Castle", points: "list[int]") -> None:
        """The stars that `castle` would earn, and how far it is from the next."""
        goal = self._commission.goal
        text = self._text
        if is_too_high(goal, castle):
            text.show(_STARS[0], phrase(b"Built too high"))
            return
        stars = stars_for(goal, castle, points)
        star = min(stars, 2)
        at = text.write(0, _STARS[stars], self._commission.labels[star])
        words = phrase(b"%, max %") if is_limit(goal, star) else phrase(b"%/%")
        at = text.write(at, words, count(goal, star, castle, points), needed(goal, star))
        text.blank(at, text.size)


class Note(Screen):
    """It hangs in the sky, so that the foundations and the cards that it speaks of stay in sight."""

    def __init__(self, table: "TowersTable", commission: "Commission") -> None:
        super().__init__(table.app, table.layer)
        self._table = table
        self._commission = commission
        canvas = self.app.canvas
        self._card = canvas.layer(table.view.sheet, True)
        self._text = canvas.text(self._card, 4, 14, 19, INK, 5, WHITE)
        draw_frame(canvas, self._card, self._text, 5, WHITE, self._text.x - 2)  # as wide as the sky

    def open_if_due(self) -> None:
        words = self._commission.note()
        if words:
            self._text.show(words)
            self.app.show(self)

    def enter(self) -> None:
        reveal(self._card, True)
        self.app.offer(phrase(b"Go on"))

    def leave(self) -> None:
        reveal(self._card, False)

    def press(self, key: int) -> None:
        self.app.sound(CHOOSE)
        self.app.show(self._table)
