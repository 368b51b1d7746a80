"""What lies behind the title's screens. It is made once for each visit, and then only shown or hidden."""

from engine.games import GAMES
from engine.play.declaration import setup_of
from engine.tiles.ground import GRASS_TILE
from engine.ui.backdrop import draw_wall
from engine.ui.canvas import NIGHT, PALE, WOOD, reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App

_STARS = ((-18, 20), (9, 9), (27, 44), (133, 49), (151, 13), (176, 34))

_made: "list[Scenery]" = []


def scenery(app: "App") -> "Scenery":
    if not _made:
        _made.append(Scenery(app))
    return _made[0]


class Scenery:
    def __init__(self, app: "App") -> None:
        self._canvas = canvas = app.canvas
        self._night = canvas.layer(app.stage, True)
        self._wall = canvas.layer(app.stage, True)
        self._heading = draw_wall(canvas, self._wall)
        self.layer = canvas.layer(app.stage)  # for a screen's own words and pictures

    def show_wall(self, heading: "str | bytes") -> None:
        self._heading.centre(heading.encode() if isinstance(heading, str) else heading)
        self._show(False)

    def show_night(self) -> None:
        if not len(self._night):
            self._draw_night()
        self._show(True)

    def _show(self, night: bool) -> None:
        reveal(self._night, night)
        reveal(self._wall, not night)

    def _draw_night(self) -> None:
        """The logo, and whatever each game stands on the grass."""
        canvas = self._canvas
        layer = self._night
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
