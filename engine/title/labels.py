"""Adafruit's `Label` and `GridLayout`, in our font and our layout pixels."""

from adafruit_display_text.label import Label
from adafruit_displayio_layout.layouts.grid_layout import GridLayout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from engine.ui.canvas import Canvas


class Font:
    """Serves as its own glyph: all are the same size, and a label is done with one before the next."""

    dx = dy = shift_y = descent = tile_index = 0

    def __init__(self, canvas: "Canvas") -> None:
        self.bitmap, self.width, self.height = canvas.font
        self.shift_x = self.width
        self.ascent = self.height

    def get_bounding_box(self) -> "tuple[int, int]":
        return self.width, self.height

    def get_glyph(self, code: int) -> "Font":
        self.tile_index = code - 32 if 32 <= code < 127 else 0
        return self


class Labels:
    def __init__(self, canvas: "Canvas") -> None:
        self._canvas = canvas
        self._font = Font(canvas)

    def make(self, words: str, colour: int) -> Label:
        rgb = self._canvas.palette[colour]
        return Label(self._font, text=words, color=rgb, line_spacing=1)

    def add(self, parent: "Group", words: str, colour: int, x: int, y: int, anchor: float = 0.0) -> Label:
        """`anchor` is the point of the line that lies at `x`: 0 its left end, 0.5 its middle."""
        label = self.make(words, colour)
        label.anchor_point = (anchor, 0.0)
        label.anchored_position = (self._canvas.pixels(x), self._canvas.pixels(y))
        parent.append(label)
        return label

    def grid(
        self, parent: "Group", x: int, y: int, width: int, pitch: int, columns: int, rows: int
    ) -> GridLayout:
        pixels = self._canvas.pixels
        grid = GridLayout(pixels(x), pixels(y), pixels(width), pixels(pitch * rows), (columns, rows))
        parent.append(grid)
        return grid
