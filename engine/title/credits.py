"""Whose games these are."""

from engine.games import GAMES
from engine.play.declaration import setup_of
from engine.title.menu import Menu, Row
from engine.ui.canvas import GOLD, PALE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page


def open_scene(app: "App", page: "Page") -> "Credits":
    return Credits(app)


class Credits(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "Credits", None)
        self.rows = [Row("Back", self.go_back)]
        self._words_top = self.top
        self.top = self.bottom - 12

    def draw(self) -> None:
        y = self._words_top
        self.write("Our versions are unofficial.", PALE, -1, y)
        y += 13
        for index, game in enumerate(GAMES):
            credit = setup_of(index).CREDIT
            lines = [(game.name, GOLD)] + [(line, WHITE) for line in credit.split("\n")]
            if credit and y + 8 * len(lines) <= self.top:
                for line, colour in lines:
                    self.write(line, colour, -1, y)
                    y += 8
                y += 5
        super().draw()
