"""What stands behind Dungeon Flip's menus."""

from engine.tiles.vault import BRICKS_TILE, COBWEB_TILE, SCONCE_TILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.canvas import Canvas, Layer


def draw_setting(canvas: "Canvas", layer: "Layer") -> None:
    """A vault, lit by torches."""
    columns = (canvas.right - canvas.left + 31) // 32 * 2
    rows = (canvas.height - 6) // 16
    wall = canvas.tiles(layer, canvas.sheet("vault"), 80 - 8 * columns, 12, BRICKS_TILE, columns, rows)
    wall[0] = COBWEB_TILE
    wall[columns] = wall[2 * columns - 1] = SCONCE_TILE
