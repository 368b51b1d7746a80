"""Lays out what a table and an ending share: the cards on their floor, the counts and the caption."""

from micropython import const

from engine.games.dungeon.rules.clues import Clues
from engine.games.dungeon.screens.board import CARD_SIZE, Board
from engine.games.dungeon.screens.caption import Caption
from engine.games.dungeon.screens.counts import Counts
from engine.phrases import phrase
from engine.tiles.wall import WALL_TILE, WALL_TORCH_TILE
from engine.ui.canvas import INK, NIGHT, STONE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.rules.game import Dungeon
    from engine.ui.canvas import Canvas, Layer

_BOARD = const(4 * CARD_SIZE)
_TALL = const(160)
_WIDE = const(208)


class DungeonView:
    def __init__(
        self, canvas: "Canvas", stage: "Layer", game: "Dungeon", remembers: bool, ended: bool = False
    ) -> None:
        """Once a game has `ended`, its result takes the place of the counts on a small screen."""
        self._canvas = canvas
        self.clues = Clues(game, remembers)
        self.layer = layer = canvas.layer(stage, True)
        self.tall = tall = canvas.height >= _TALL
        wide = canvas.right - canvas.left >= _WIDE
        caption_y = canvas.height - (27 if tall else 25)
        self.bottom = bottom = caption_y - 2 * tall  # of the floor and the panel
        left = 34 if wide else 8  # of the cards
        top = bottom - _BOARD - 2 * tall
        self.panel_x = left + _BOARD + 4
        self.tray_y = top if tall else 27

        floor_top = top - 9 if tall and not wide else 0
        canvas.box(layer, 0, 0, 160, canvas.height - 9, INK)
        self._floor = canvas.box(layer, left - 8, floor_top, _BOARD + 9, bottom - floor_top, NIGHT)
        if wide:
            wall = canvas.tiles(layer, canvas.sheet("wall"), left - 2, 4, WALL_TILE, 6)
            wall[1] = wall[4] = WALL_TORCH_TILE
        columns = canvas.text(layer, left + 8, top - 7 - tall, 16, STONE, 1, NIGHT)
        columns.show(phrase(b"1    2    3    4"))
        rows = canvas.text(layer, left - 6, top + 8, 1, STONE, 10, NIGHT)
        rows.show(phrase(b"1\n\n\n2\n\n\n3\n\n\n4"))
        self.axes = (columns, rows)
        self.board = Board(canvas, layer, left, top, game, self.clues, not ended)
        self.counts = Counts(canvas, canvas.layer(layer, True) if ended and not tall else layer, tall, wide)
        self.caption = Caption(canvas, layer, caption_y, game)

    def colour_floor(self, floor: int, numbers: int) -> None:
        self._canvas.colour(self._floor, floor)
        for axis in self.axes:
            self._canvas.paper(axis, floor)
            self._canvas.colour(axis, numbers)
