"""What Flip Pick Towers adds to the first screen."""

from engine.tiles.figures import ROOF3_TILE
from engine.tiles.title_tower import FLOOR2_TILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.canvas import Canvas, Layer

_LEVELS = 6


def draw_title(canvas: "Canvas", layer: "Layer", ground: int) -> None:
    """A tower with those who live in it, right of the menu."""
    x = 140 - canvas.left // 2
    tower = canvas.tiles(layer, canvas.sheet("title_tower"), x, ground - 40, FLOOR2_TILE, 1, _LEVELS)
    for level in range(_LEVELS):
        tower[level] = FLOOR2_TILE + level
    canvas.sprite(layer, canvas.reel("figures"), x, ground - 56, ROOF3_TILE)
