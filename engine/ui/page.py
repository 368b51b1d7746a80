"""A pointer that runs up and down a list."""

from micropython import const

from engine.tiles.icons import POINTER_TILE
from engine.tunes import STEP
from engine.ui.canvas import reveal
from handheld.keys import DOWN, UP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.ui.canvas import Layer


class Menu:
    def __init__(self, app: "App", layer: "Layer", x: int, y: int) -> None:
        self._app = app
        self._x = x
        self._y = y
        self.pointer = app.canvas.tiles(layer, app.canvas.icons, x, y, POINTER_TILE)
        self.pointer.hidden = True
        self.row = self._rows = self._first = 0

    def open(self, rows: int, row: int = 0, first: int = 0) -> None:
        """The list starts `first` rows down."""
        self._rows = rows
        self._first = first
        self.point(row)
        reveal(self.pointer, True)

    def close(self) -> None:
        reveal(self.pointer, False)

    def point(self, row: int) -> None:
        self.row = row
        self._app.canvas.move(self.pointer, self._x, self._y + (self._first + row) * 8)

    def steer(self, key: int) -> None:
        if key == UP or key == DOWN:
            self.point((self.row + (1 if key == DOWN else -1)) % self._rows)
            self._app.sound(STEP)
