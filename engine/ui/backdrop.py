"""The wall that pages and menus share: a heading on a stone ledge, over the night."""

from micropython import const

from engine.tiles.trim import LEDGE_TILE, PENNANT_TILE
from engine.ui.canvas import GOLD, INK, NIGHT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.ui.canvas import Canvas, Layer
    from engine.ui.text import Text


def draw_wall(canvas: "Canvas", layer: "Layer") -> "Text":
    """Fill the screen, and return the heading. What is under y = 20 is free."""
    canvas.box(layer, 0, 0, 160, 12, INK)
    canvas.box(layer, 0, 20, 160, canvas.height - 20, NIGHT)
    columns = (canvas.right - canvas.left + 15) // 16 * 2
    trim = canvas.tiles(layer, canvas.sheet("trim"), 80 - 4 * columns, 12, LEDGE_TILE, columns)
    trim[1] = trim[columns - 2] = PENNANT_TILE
    return canvas.text(layer, 2, 2, 31, GOLD, 1, INK)
