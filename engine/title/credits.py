"""Whose games these are."""

from engine.games import GAMES
from engine.phrases import phrase
from engine.title.menu import Row, Rows
from engine.ui.canvas import GOLD, PALE, WHITE
from engine.ui.labels import label, place, table
from handheld.keys import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page


def open_scene(app: "App", page: "Page") -> "Credits":
    return Credits(app, page.cursor)


class Credits(Rows):
    def __init__(self, app: "App", designers: "list[str]") -> None:
        super().__init__(app, "Credits", None)
        self.rows = [Row("Back", self.go_back)]
        self._designers = designers  # by game
        self._first = 0  # of the games on this sheet
        self._after = 0

    def draw(self) -> None:
        canvas = self.app.canvas
        room = (self.bottom - self.top) // 9
        lines = [("Our versions are unofficial." if len(GAMES) > 1 else "Made with Flipkeep.", PALE)]
        self._after = self._first
        for game in range(self._first, len(GAMES)):
            credit = [(line, WHITE) for line in self._designers[game].split("\n") if line]
            if len(lines) + 2 + len(credit) > room and game > self._first:
                break
            lines += [("", GOLD), (GAMES[game].name, GOLD)] + credit if credit else []
            self._after += 1
        cells = [
            (label(canvas, words, colour), (0, row), (1, 1), (0.5, 0))
            for row, (words, colour) in enumerate(lines)
            if words
        ]
        layout = table(canvas.pixels(160), canvas.pixels(9 * len(lines)), (1, len(lines)), cells)
        place(canvas, self.layer, layout, 0, (self.top + self.bottom - 9 * len(lines)) // 2)
        self.app.offer(phrase(b"More") if self._after < len(GAMES) else b"", phrase(b"Back"))

    def press(self, key: int) -> None:
        if key == A and self._after < len(GAMES):
            self._first = self._after
            self.app.show(self)
        elif key in (A, B):
            self.go_back()
