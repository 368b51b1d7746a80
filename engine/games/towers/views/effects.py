"""What moves on the sheet: a piece drops, a resource flies to its box, points float up, a dragon flies.

One thing moves at a time, and none for longer than `FLIGHT` frames.
"""

from micropython import const

from engine.games.towers.rules.castle import PLACES
from engine.games.towers.rules.pieces import PAD_RESOURCE
from engine.phrases import phrase
from engine.tiles.figures import DRAGON_TILE
from engine.tiles.icons import GOLD_TILE
from engine.ui.canvas import GOLD, INK, put, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.views.panel import Panel
    from engine.games.towers.views.view import View
    from engine.ui.canvas import Grid, Reel

FLIGHT = const(8)
AWAY = const(PLACES + 0x1C)  # a place behind the panel
_QUICK = const(4)  # frames, for what a person waits on in every turn


class Effects:
    def __init__(self, view: "View", panel: "Panel", figures: "Reel") -> None:
        canvas = view.app.canvas
        self._view = view
        self._panel = panel
        self._tile = canvas.tile
        world = view.castle_view.world
        self.piece = canvas.tiles(world, view.castle_view.masonry, 0, 0, 0, 2)
        self.points = canvas.text(world, 0, 0, 3, GOLD, 1, INK)
        self.dragon = canvas.sprite(world, figures, 0, 0, DRAGON_TILE)
        self.token = canvas.tiles(view.sheet, canvas.icons, 0, 0)
        self.piece.hidden = self.points.hidden = self.dragon.hidden = self.token.hidden = True
        self.frames = 0  # that are left
        self._thing: Grid = self.piece  # which is moving
        self._x = self._y = 0  # where to
        self._landing = 0  # the y of the place that the piece hangs over

    def lift(self, castle: "Castle", cell: int) -> None:
        """Hang what `castle` has at `cell` over that place in the castle that is shown."""
        castle_view = self._view.castle_view
        piece = self.piece
        castle_view.show_column(castle, cell >> 4)
        castle_view.copy_place(cell, piece)
        castle_view.show_column(self._view.castle, cell >> 4)
        self._landing = castle_view.y_of(cell)
        piece.x = castle_view.x_of(cell)
        piece.y = max(self._landing - self._tile * 3 // 2, -castle_view.world.y)
        reveal(piece, True)

    def drop(self) -> None:
        self._start(self.piece, self.piece.x, self._landing, _QUICK)

    def fill_box(self, slot: int, row: int, column: int) -> None:
        """From under that card, to the next box of a pad column in that row."""
        panel = self._panel
        token = self.token
        put(token, 0, GOLD_TILE + PAD_RESOURCE[column])
        token.x = panel.resources[slot].x
        token.y = panel.resources[slot].y
        box = 5 - self._view.castle.boxes_left(column)
        self._start(token, panel.pad.x + box * self._tile, panel.pad.y + row * self._tile, _QUICK + 1)

    def float_points(self, points: int, cell: int) -> None:
        castle_view = self._view.castle_view
        text = self.points
        self.finish()
        text.show(phrase(b"+%") if points > 0 else phrase(b"%"), points)
        text.x = castle_view.x_of(cell)
        text.y = max(castle_view.y_of(cell) - self._tile, self._tile)
        self._start(text, text.x, text.y - self._tile, FLIGHT)

    def send_dragon(self, place: int) -> None:
        """From the side, if it was not in sight."""
        castle_view = self._view.castle_view
        dragon = self.dragon
        if dragon.hidden:
            dragon.x = castle_view.x_of(AWAY)
            dragon.y = castle_view.y_of(AWAY)
        self._start(dragon, castle_view.x_of(place) - 1, castle_view.y_of(place) - self._tile, FLIGHT)

    def _start(self, thing: "Grid", x: int, y: int, frames: int) -> None:
        if thing is not self._thing:
            self.finish()
        self._thing = thing
        self._x = x
        self._y = y
        self.frames = frames if thing.x != x or thing.y != y else 0
        reveal(thing, True)

    def step(self) -> None:
        thing = self._thing
        if self.frames:
            thing.x += (self._x - thing.x) // self.frames
            thing.y += (self._y - thing.y) // self.frames
            self.frames -= 1
            if not self.frames:
                reveal(self.points, False)

    def finish(self) -> None:
        self.frames = min(self.frames, 1)
        self.step()
