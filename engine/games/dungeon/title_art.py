"""What Dungeon Flip adds to the first screen."""

from engine.tiles.cards import DOOR1_TILE, KEY1_TILE, MONSTER1_TILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.canvas import Canvas, Layer


def draw_title(canvas: "Canvas", layer: "Layer", ground: int) -> None:
    """A pile of cards, left of the menu."""
    cards = canvas.reel("cards")
    for index, tile in enumerate((DOOR1_TILE, MONSTER1_TILE, KEY1_TILE)):
        canvas.sprite(layer, cards, canvas.left // 2 + 3 + index % 2 * 3, ground - 22 - 20 * index, tile)
