"""What lies behind the first screen: the logo, and whatever each game stands on the grass."""

from engine.games import GAMES
from engine.play.declaration import setup_of
from engine.tiles.ground import GRASS_TILE
from engine.ui.canvas import NIGHT, PALE, WOOD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.canvas import Canvas, Layer

_STARS = ((-18, 20), (9, 9), (27, 44), (133, 49), (151, 13), (176, 34))


def draw_scenery(canvas: "Canvas", layer: "Layer") -> None:
    ground = canvas.height - (17 if canvas.height < 136 else 25)
    canvas.box(layer, 0, 0, 160, ground + 16, NIGHT)
    canvas.box(layer, 0, ground + 15, 160, 2, WOOD)
    for x, y in _STARS:
        canvas.box(layer, x, y, 1, 1, PALE)
    columns = (canvas.right - canvas.left + 15) // 16
    canvas.tiles(layer, canvas.sheet("ground"), canvas.left, ground, GRASS_TILE, columns)
    for game in range(len(GAMES)):
        setup_of(game).draw_title(canvas, layer, ground)
    canvas.tiles(layer, canvas.sheet("logo"), 16, 7 + (canvas.height - 120) // 3)
