"""What moves on the sheet: a card drops or flies, and so do a dragon, a resource and points.

One thing moves at a time, and none for longer than `_FLIGHT` frames.
"""

from micropython import const

from engine.games.towers.rules.castle import PLACES
from engine.phrases import phrase
from engine.tiles.figures import DRAGON_TILE
from engine.ui.canvas import GOLD, INK, reveal
from engine.ui.sprite import UNREAD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.views.view import View
    from engine.ui.canvas import Grid, Reel

AWAY = const(PLACES + 7)  # a place behind the panel
_FLIGHT = const(8)


class Effects:
    def __init__(self, view: "View", figures: "Reel") -> None:
        canvas = view.app.canvas
        self._view = view
        self._castle_view = castle_view = view.castle_view
        self._tile = canvas.tile
        self.points = canvas.text(castle_view.world, 46, castle_view.horizon - 8, 3, GOLD, 1, INK)
        self.flier = canvas.sprite(castle_view.world, figures, 0, 0, UNREAD)  # a dragon, or a card's figure
        self.points.hidden = self.flier.hidden = True
        self.frames = 0  # that are left
        self._thing: Grid = self.flier  # which is moving
        self._x = self._y = 0  # where to
        self.landing = -1  # the place that a piece has just been put in

    def hang(self, cell: int, figure: int) -> None:
        """Over that place."""
        castle_view = self._castle_view
        flier = self.flier
        flier.show(figure)
        flier.x = castle_view.x_of(cell) - 1
        flier.y = max(castle_view.y_of(cell) - self._tile * 9 // 4, -castle_view.world.y)
        reveal(flier, True)

    def land(self, gain: int) -> None:
        """The castle has been drawn again, and its score has changed by that much."""
        view = self._view
        cell = self.landing
        self.landing = -1
        if not (view.game.dragon_due and view.seat < view.game.people and self.flier.tile == DRAGON_TILE):
            reveal(self.flier, False)
        if gain and cell >= 0:
            text = self.points
            text.show(phrase(b"+%") if gain > 0 else phrase(b"%"), gain)
            text.x = self._castle_view.x_of(cell)
            text.y = max(self._castle_view.y_of(cell) - self._tile, self._tile)
            self.start(text, text.x, text.y - self._tile, _FLIGHT)

    def fly(self, place: int, figure: int = DRAGON_TILE, frames: int = _FLIGHT) -> int:
        """From the panel, if it was not in sight. Return how many frames that takes."""
        castle_view = self._castle_view
        flier = self.flier
        if not flier.shown:
            self.hang(AWAY, figure)
        return self.start(flier, castle_view.x_of(place) - 1, castle_view.y_of(place) - self._tile, frames)

    def start(self, thing: "Grid", x: int, y: int, frames: int) -> int:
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
