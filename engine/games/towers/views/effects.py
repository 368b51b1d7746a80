"""What moves on the sheet: a piece drops, a resource flies to its box, points float up, a figure flies.

One thing moves at a time, and none for longer than `_FLIGHT` frames.
"""

from micropython import const

from engine.games.towers.rules.castle import PLACES
from engine.phrases import phrase
from engine.tiles.figures import DRAGON_TILE
from engine.ui.canvas import GOLD, INK, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.views.view import View
    from engine.ui.canvas import Grid, Reel

AWAY = const(PLACES + 8)  # a place behind the panel
_FLIGHT = const(8)
_DROP = const(4)  # frames, which a person waits for in every turn


class Effects:
    def __init__(self, view: "View", figures: "Reel") -> None:
        canvas = view.app.canvas
        self._view = view
        self._castle_view = castle_view = view.castle_view
        self._tile = canvas.tile
        low = castle_view.horizon - 8  # near their first places, since picogame redraws all between
        self.piece = canvas.tiles(castle_view.world, castle_view.grid.sheet, 46, low, 0, 2)
        self.points = canvas.text(castle_view.world, 46, low, 3, GOLD, 1, INK)
        self.flier = canvas.sprite(castle_view.world, figures, 0, 0, DRAGON_TILE)  # or a rival's card
        self.piece.hidden = self.points.hidden = self.flier.hidden = True
        self.frames = 0  # that are left
        self._thing: Grid = self.piece  # which is moving
        self._x = self._y = 0  # where to
        self.landing = -1  # the place that a piece has just been put in

    def lift(self, cell: int) -> None:
        """Hang what is shown at `cell` over that place, and show the castle without it."""
        castle_view = self._castle_view
        piece = self.piece
        castle_view.lift(self._view.castle, cell, piece)
        piece.x = castle_view.x_of(cell)
        piece.y = max(castle_view.y_of(cell) - self._tile * 3 // 2, -castle_view.world.y)
        reveal(piece, True)

    def drop(self, cell: int) -> int:
        """The piece, if one hangs there. Return how many frames that takes."""
        piece = self.piece
        self.landing = cell
        return self.start(piece, piece.x, self._castle_view.y_of(cell), _DROP) if piece.shown else 0

    def land(self, gain: int) -> None:
        """The castle has been drawn again, and its score has changed by that much."""
        view = self._view
        cell = self.landing
        self.landing = -1
        reveal(self.piece, False)
        if not (view.game.dragon_due and view.seat < view.game.people):
            reveal(self.flier, False)
        if gain and cell >= 0:
            text = self.points
            text.show(phrase(b"+%") if gain > 0 else phrase(b"%"), gain)
            text.x = self._castle_view.x_of(cell)
            text.y = max(self._castle_view.y_of(cell) - self._tile, self._tile)
            self.start(text, text.x, text.y - self._tile)

    def fly(self, place: int, figure: int = DRAGON_TILE) -> None:
        """From the panel, if it was not in sight."""
        castle_view = self._castle_view
        flier = self.flier
        flier.show(figure)
        if not flier.shown:
            flier.x = castle_view.x_of(AWAY)
            flier.y = castle_view.y_of(AWAY)
        self.start(flier, castle_view.x_of(place) - 1, castle_view.y_of(place) - self._tile)

    def start(self, thing: "Grid", x: int, y: int, frames: int = _FLIGHT) -> int:
        if thing is not self._thing:
            self.finish()
        self._thing = thing
        self._x = x
        self._y = y
        self.frames = frames if thing.x != x or thing.y != y else 0
        reveal(thing, True)
        return self.frames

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
