"""A line of text that waits its turn to be drawn, so that no frame has too much to draw."""

from engine.ui.canvas import INK
from engine.ui.effort import EFFORT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from engine.ui.canvas import Canvas
    from engine.ui.text import Value


class Line:
    def __init__(self, canvas: "Canvas", layer: "Group", x: int, y: int, columns: int, colour: int) -> None:
        self._canvas = canvas
        self.text = canvas.text(layer, x, y, columns, colour, 1, INK)
        self.stale = False
        self._words = b""
        self._a: Value = None
        self._b: Value = None
        self._colour = self._shown_colour = colour

    def set(self, words: bytes, a: "Value" = None, b: "Value" = None) -> None:
        if words != self._words or a != self._a or b != self._b:
            self._words = words
            self._a = a
            self._b = b
            self.stale = True

    def tint(self, colour: int) -> None:
        if colour != self._colour:
            self._colour = colour
            self.stale = True

    def paint(self) -> None:
        self.stale = False
        self.text.show(self._words, self._a, self._b)
        if self._colour != self._shown_colour:
            self._shown_colour = self._colour
            self._canvas.colour(self.text.grid, self._colour)
            EFFORT[0] = max(EFFORT[0], self.text.columns)
