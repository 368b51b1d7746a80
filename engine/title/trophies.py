"""The page of trophies: each one's picture, and how to earn the one under the cursor."""

from micropython import const

from engine.games import GAMES
from engine.phrases import phrase
from engine.tiles.trophies import VEIL_TILE
from engine.title.menu import TitleScreen
from engine.tunes import STEP
from engine.ui.canvas import CLEAR, GOLD, GREEN, INK, PALE, SKY, STONE, WHITE, WOOD
from handheld.keys import DOWN, LEFT, RIGHT, UP, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page
    from engine.title.trophy_case import Trophy

_ACROSS = const(11)
_AT_ONCE = const(33)
_PITCH = const(14)
_CAPTION = const(46)


def open_scene(app: "App", page: "Page") -> "Trophies":
    return Trophies(app, *page.cursor)


class Trophies(TitleScreen):
    def __init__(
        self, app: "App", trophies: "list[tuple[Trophy, bool, int]]", first: "Trophy | None"
    ) -> None:
        """Each comes with whether it is won, and its game. It opens on `first`."""
        won = sum([is_won for _, is_won, _ in trophies])
        super().__init__(app, f"Trophies: {won} of {len(trophies)}", None)
        self.trophies = trophies
        self.index = [trophy for trophy, _, _ in trophies].index(first) if first else 0  # under the cursor
        art = app.canvas.reel("trophies")
        self._picture = app.canvas.sprite(None, art, 0, 0)
        self._veil = app.canvas.sprite(None, art, 0, 0, VEIL_TILE)
        self._foot = self.bottom + 1 - _CAPTION
        self._down = (self._foot - self.top) // 3

    def _corner(self, index: int) -> "tuple[int, int]":
        row, column = divmod(index % _AT_ONCE, _ACROSS)
        return 3 + _PITCH * column, self.top + self._down * row + (self._down - 16) // 2

    def draw(self) -> None:
        canvas = self.app.canvas
        layer = self.layer
        first = self.index // _AT_ONCE * _AT_ONCE
        for start in range(first, min(first + _AT_ONCE, len(self.trophies)), _ACROSS):
            x, y = self._corner(start)
            row = self.trophies[start : start + _ACROSS]
            canvas.box(layer, 2, y + 12, 156, 2, WOOD)
            shelf = canvas.sprite(layer, canvas.reel("shelf"), x + 1, y)
            for column, (trophy, is_won, _) in enumerate(row):
                self._picture.show(trophy[1])
                shelf.stamp(self._picture, canvas.pixels(_PITCH * column))
                if not is_won:
                    shelf.stamp(self._veil, canvas.pixels(_PITCH * column), 0, CLEAR)  # leaves its shape
        self._cursor = self.outline(_PITCH, 14, 1)
        canvas.box(layer, 0, self._foot, 160, _CAPTION, INK)
        self._lines = [
            canvas.text(layer, 3, self._foot + y, 31, colour, 1, INK)
            for y, colour in ((2, GOLD), (10, STONE), (20, WHITE), (28, PALE), (36, PALE))
        ]
        self._point()
        self.app.offer(b"", phrase(b"Back"))

    def _point(self) -> None:
        (name, _, how), is_won, game = self.trophies[self.index]
        canvas = self.app.canvas
        x, y = self._corner(self.index)
        canvas.move(self._cursor, x, y - 1)
        canvas.colour(self._lines[0], GREEN if is_won else SKY)
        lines = ["$ " * is_won + name, GAMES[game].name] + (how + "\n\n").split("\n")
        for index, text in enumerate(self._lines):
            text.write(0, f"{lines[index]:^31}".encode())

    def press(self, key: int) -> None:
        index = self.index + (key == RIGHT) - (key == LEFT) + _ACROSS * ((key == DOWN) - (key == UP))
        if index // _ACROSS == (len(self.trophies) - 1) // _ACROSS:  # the last shelf may be short
            index = min(index, len(self.trophies) - 1)
        if key == B:
            self.go_back()
        elif index != self.index and 0 <= index < len(self.trophies):
            turns_page = index // _AT_ONCE != self.index // _AT_ONCE
            self.index = index
            self.app.sound(STEP)
            if turns_page:
                self.app.show(self)
            else:
                self._point()
