"""A full-screen page of words and pictures. A scene has one, and its screens take turns with it."""

from micropython import const

from engine.tiles.icons import POINTER_TILE
from engine.tunes import STEP
from engine.ui.backdrop import draw_wall
from engine.ui.canvas import NIGHT, WHITE, put, reveal
from handheld.keys import DOWN, UP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import Group

    from engine.app import App
    from engine.ui.canvas import Reel, Sheet
    from engine.ui.text import Text, Value

PAGE_COLUMNS = const(31)
_PICTURES = const(4)


class Page:
    def __init__(self, app: "App", sheet: "Reel | Sheet") -> None:
        self._canvas = canvas = app.canvas
        self.layer = layer = canvas.layer(app.stage, True)
        self.top = (canvas.height - 85) // 2  # of the body
        self._heading = draw_wall(canvas, layer)
        self.body = canvas.text(layer, 3, self.top, PAGE_COLUMNS, WHITE, 12, NIGHT)
        self._pictures = [canvas.sprite(layer, sheet, 0, 0) for _ in range(_PICTURES)]
        self._icons = [canvas.tiles(layer, canvas.icons, 0, 0) for _ in range(_PICTURES)]

    def open(self, heading: bytes, a: "Value" = None, b: "Value" = None) -> "Text":
        """Clear the page, and return its body."""
        self._heading.centre(heading, a, b)
        self.body.show(b"")
        for index in range(_PICTURES):
            reveal(self._pictures[index].grid, False)
            reveal(self._icons[index], False)
        self._canvas.redraw()
        return self.body

    def picture(self, index: int, tile: int, x: int, y: int, icon: bool = False) -> None:
        """`y` counts from the top of the body."""
        if icon:
            grid = self._icons[index]
            put(grid, 0, tile)
        else:
            grid = self._pictures[index].grid
            self._pictures[index].show(tile)
        self._canvas.move(grid, x, self.top + y)
        reveal(grid, True)


class Menu:
    """A pointer that runs up and down a list."""

    def __init__(self, app: "App", layer: "Group", x: int, y: int) -> None:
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
