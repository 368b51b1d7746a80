"""A framed note that lies over the screen, so that opening and closing it redraws only its own area."""

from micropython import const

from engine.tiles.icons import POINTER_TILE
from engine.ui.canvas import GOLD, INK, WHITE, reveal
from engine.ui.things import Box
from handheld.keys import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.ui.canvas import Canvas, Layer
    from engine.ui.text import Text, Value

POPUP_COLUMNS = const(29)
_HALF = const(13)  # the column where the right half of a list starts


def draw_frame(canvas: "Canvas", layer: "Layer", text: "Text", rows: int, paper: int, side: int = 3) -> None:
    """A margin and a gold line round `rows` lines, from the top of `text`. `side` is in screen pixels.

    For displayio it is made of strips, since that draws the area of boxes that overlap once for each.
    """
    x = text.x
    y = text.y
    width = text.columns * canvas.font.width
    height = rows * canvas.font.height
    for colour, wide, thick in ((paper, side, canvas.pixels(3)), (GOLD, 1, 1)):
        x -= wide
        y -= thick
        width += 2 * wide
        height += 2 * thick
        if canvas.native:  # where each box is dear
            Box(layer, x, y, width, height, colour)
            layer.things.insert(0, layer.things.pop())
        else:
            for top in (y, y + height - thick):
                Box(layer, x, top, width, thick, colour)
            for left in (x, x + width - wide):
                Box(layer, left, y + thick, wide, height - 2 * thick, colour)


class Popup:
    """A heading and five lines, which may hold a list in two columns."""

    def __init__(self, canvas: "Canvas", parent: "Layer") -> None:
        self._canvas = canvas
        self._layer = layer = canvas.layer(parent, True)
        top = canvas.height - 61
        self._heading = canvas.text(layer, 7, top, POPUP_COLUMNS, GOLD, 1, INK)
        self.body = canvas.text(layer, 7, top + 8, POPUP_COLUMNS, WHITE, 5, INK)
        draw_frame(canvas, layer, self._heading, 6, INK, self.body.x - 2)
        self._pointer = canvas.sprite(layer, canvas.reel("icons"), 0, 0, POINTER_TILE)
        self.item = self._count = self._first = 0

    def open(self, heading: bytes, a: "Value" = None) -> "Text":
        """Clear it, and return its body."""
        self._heading.centre(heading, a)
        self.body.show(b"")
        reveal(self._pointer, False)
        reveal(self._layer, True)
        return self.body

    def close(self) -> None:
        reveal(self._layer, False)

    def list(self, items: "tuple[bytes, ...]", item: int = 0, first_row: int = 0) -> None:
        """An even number of items: half go down the left, and half down the right."""
        self._count = len(items)
        self._first = first_row
        for index in range(len(items)):
            self.write_item(index, items[index])
        self._point(item)
        reveal(self._pointer, True)

    def write_item(self, index: int, words: bytes) -> None:
        start = self._cell(index) + 2
        end = self.body.write(start, words)
        self.body.blank(end, start + _HALF - 2)

    def steer(self, key: int) -> bool:
        """False if the key is no direction."""
        if key == UP or key == DOWN:
            self._point((self.item + (1 if key == DOWN else -1)) % self._count)
        elif key == LEFT or key == RIGHT:
            self._point((self.item + self._count // 2) % self._count)
        return key <= RIGHT

    def _cell(self, index: int) -> int:
        rows = self._count // 2
        return (self._first + index % rows) * POPUP_COLUMNS + index // rows * _HALF

    def _point(self, item: int) -> None:
        self.item = item
        cell = self._cell(item)
        font = self._canvas.font
        self._pointer.x = self.body.x + cell % POPUP_COLUMNS * font.width + 1
        self._pointer.y = self.body.y + cell // POPUP_COLUMNS * font.height
