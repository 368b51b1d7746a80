"""The page of trophies: each one's picture, and how to earn the one under the cursor."""

from micropython import const

from engine.games import GAMES
from engine.phrases import phrase
from engine.tiles.trophies import DIM_KEY_TILE
from engine.title.menu import TitleScreen
from engine.title.trophy_case import all_trophies, suggestion
from engine.tunes import STEP
from engine.ui.canvas import GOLD, GREEN, INK, PALE, SKY, STONE, WHITE, WOOD
from handheld.keys import DOWN, LEFT, RIGHT, UP, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page

_ACROSS = const(10)
_AT_ONCE = const(30)
_PITCH = const(15)
_CAPTION = const(38)


def open_scene(app: "App", page: "Page") -> "Trophies":
    return Trophies(app)


class Trophies(TitleScreen):
    def __init__(self, app: "App") -> None:
        self.trophies = trophies = all_trophies(app)
        super().__init__(app, f"Trophies: {sum([each.is_won for each in trophies])} of {len(trophies)}", None)
        self.index = trophies.index(suggestion(trophies) or trophies[0])  # under the cursor
        self._sheet = app.canvas.sheet("trophies")
        self._foot = self.bottom + 1 - _CAPTION
        self._down = (self._foot - self.top) // 3

    def _corner(self, index: int) -> "tuple[int, int]":
        row, column = divmod(index % _AT_ONCE, _ACROSS)
        return 7 + _PITCH * column, self.top + self._down * row + (self._down - 16) // 2

    def draw(self) -> None:
        canvas = self.app.canvas
        layer = self.layer
        first = self.index // _AT_ONCE * _AT_ONCE
        for index in range(first, min(first + _AT_ONCE, len(self.trophies))):
            x, y = self._corner(index)
            if not index % _ACROSS:
                canvas.box(layer, 4, y + 12, 152, 2, WOOD)
            trophy = self.trophies[index]
            canvas.tiles(layer, self._sheet, x, y, trophy.tile + (0 if trophy.is_won else DIM_KEY_TILE))
        self._cursor = canvas.layer(layer)
        for x, y, width, height in ((-2, -2, 16, 1), (-2, 14, 16, 1), (-2, -1, 1, 15), (13, -1, 1, 15)):
            canvas.box(self._cursor, x, y, width, height, WHITE)
        canvas.box(layer, 0, self._foot, 160, _CAPTION, INK)
        self._name, self._game, self._how, self._more = [
            canvas.text(layer, 3, self._foot + y, 31, colour, 1, INK)
            for y, colour in ((2, GOLD), (10, STONE), (20, WHITE), (28, PALE))
        ]
        self._point()
        self.app.offer(b"", phrase(b"Back"))

    def _point(self) -> None:
        trophy = self.trophies[self.index]
        canvas = self.app.canvas
        canvas.move(self._cursor, *self._corner(self.index))
        self._name.centre(phrase(b"$ %") if trophy.is_won else phrase(b"%"), trophy.name.encode())
        canvas.colour(self._name, GREEN if trophy.is_won else SKY)
        self._game.centre(GAMES[trophy.game].name.encode())
        how, _, more = trophy.how.partition("\n")
        self._how.centre(how.encode())
        self._more.centre(more.encode())

    def press(self, key: int) -> None:
        index = self.index + (key == RIGHT) - (key == LEFT) + _ACROSS * ((key == DOWN) - (key == UP))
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
