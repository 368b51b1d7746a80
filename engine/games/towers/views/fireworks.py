"""Fireworks in the sky behind a castle."""

from micropython import const

from engine.tiles.festival import SPARK_TILE
from engine.ui.canvas import reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.views.view import View

_STAGES = const(3)  # of a firework, in each of three colours
_BURST = const(18)  # frames
_SHOW = const(10 * _BURST)  # after which they hang still, for a photograph
_PLACES = ((14, 8), (58, 18), (36, 26), (62, 0), (38, 0), (0, 30), (74, 36), (20, 44), (52, 46))


class Fireworks:
    def __init__(self, view: "View", most: int) -> None:
        canvas = view.app.canvas
        art = canvas.reel("festival")
        self._sparks = [canvas.sprite(view.castle_view.scenery, art, x, y) for x, y in _PLACES[:most]]
        self.light(0)

    def light(self, count: int) -> None:
        """Begin a show of that many."""
        self._frames_left = _SHOW
        self._count = min(count, len(self._sparks))
        for index in range(len(self._sparks)):
            reveal(self._sparks[index], index < count)

    def tick(self) -> None:
        self._frames_left = left = max(self._frames_left - 1, 0)
        for index in range(self._count):
            stage = (7 * index - left) % _BURST * _STAGES // _BURST if left else 1
            self._sparks[index].show(SPARK_TILE + index % 3 * _STAGES + stage)
