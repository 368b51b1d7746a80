"""What Dungeon Flip adds to the first screen, and what stands behind its menus."""

from engine.tiles.cards import DOOR1_TILE, KEY1_TILE, MONSTER1_TILE
from engine.tiles.vault import BRICKS_TILE, COBWEB_TILE, SCONCE_TILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.canvas import Canvas, Layer


def draw_title(canvas: "Canvas", layer: "Layer", ground: int) -> None:
    """A pile of cards, left of the menu."""
    cards = canvas.reel("cards")
    for index, tile in enumerate((DOOR1_TILE, MONSTER1_TILE, KEY1_TILE)):
        canvas.sprite(layer, cards, canvas.left // 2 + 3 + index % 2 * 3, ground - 22 - 20 * index, tile)


def draw_setting(canvas: "Canvas", layer: "Layer") -> None:
    """A vault, lit by torches."""
    columns = (canvas.right - canvas.left + 31) // 32 * 2
    rows = (canvas.height - 6) // 16
    wall = canvas.tiles(layer, canvas.sheet("vault"), 80 - 8 * columns, 12, BRICKS_TILE, columns, rows)
    wall[0] = COBWEB_TILE
    wall[columns] = wall[2 * columns - 1] = SCONCE_TILE
