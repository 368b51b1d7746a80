"""A framed note that lies over the screen, so that opening and closing it redraws only its own area."""

from micropython import const

from engine.ui.canvas import GOLD, INK, WHITE, reveal
from engine.ui.things import Box

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.ui.canvas import Canvas, Layer
    from engine.ui.text import Text, Value

POPUP_COLUMNS = const(29)


def draw_frame(canvas: "Canvas", layer: "Layer", text: "Text", rows: int, paper: int, side: int = 3) -> None:
    """A margin and a gold line round `rows` lines, from the top of `text`. `side` is in screen pixels.

    It is made of strips, since the area of boxes that overlap is drawn once for each.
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
        if canvas.native and colour == paper:  # where each box is dear, but so is a third layer
            Box(layer, x, y, width, height, colour)
            layer.things.insert(0, layer.things.pop())
        else:
            for top in (y, y + height - thick):
                Box(layer, x, top, width, thick, colour)
            for left in (x, x + width - wide):
                Box(layer, left, y + thick, wide, height - 2 * thick, colour)


class Popup:
    """A heading and five lines."""

    def __init__(self, canvas: "Canvas", parent: "Layer") -> None:
        self._canvas = canvas
        self._layer = layer = canvas.layer(parent, True)
        top = canvas.height - 61
        self._heading = canvas.text(layer, 7, top, POPUP_COLUMNS, GOLD, 1, INK)
        self.body = canvas.text(layer, 7, top + 8, POPUP_COLUMNS, WHITE, 5, INK)
        draw_frame(canvas, layer, self._heading, 6, INK, self.body.x - 2)

    def open(self, heading: bytes, a: "Value" = None) -> "Text":
        """Clear it, and return its body."""
        self._heading.centre(heading, a)
        self.body.show(b"")
        reveal(self._layer, True)
        return self.body

    def close(self) -> None:
        reveal(self._layer, False)
