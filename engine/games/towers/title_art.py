"""What stands behind Flip Pick Towers' menus."""

from engine.tiles.country import CLOUD_TILE, FAR_KEEP_TILE, HILLS_TILE
from engine.ui.canvas import BLUE, MOSS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.canvas import Canvas, Layer


def draw_setting(canvas: "Canvas", layer: "Layer") -> None:
    """Hills under a blue sky."""
    horizon = canvas.height - 64
    art = canvas.sheet("country")
    canvas.box(layer, 0, 12, 160, horizon - 12, BLUE)
    canvas.box(layer, 0, horizon + 16, 160, canvas.height - horizon - 16, MOSS)
    columns = (canvas.right - canvas.left + 31) // 32
    hills = canvas.tiles(layer, art, 80 - 16 * columns, horizon, HILLS_TILE, columns)
    hills[columns - 1] = FAR_KEEP_TILE
    for x, y in ((canvas.left - 10, 14), (40, 12), (92, 20), (canvas.right - 20, 13)):
        canvas.tiles(layer, art, x, y, CLOUD_TILE)
