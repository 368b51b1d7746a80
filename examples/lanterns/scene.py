"""Lanterns on the screen."""

from engine.tiles.lanterns import CURSOR_TILE, DARK_TILE, LIT_TILE

from engine.app import App
from engine.phrases import phrase
from engine.play.simple_table import SimpleTable
from engine.save.keep import Shelf
from engine.ui.canvas import put
from handheld.keys import DOWN, LEFT, RIGHT, UP

from .rules import MOVE_LIMIT, Lanterns


class LanternsTable(SimpleTable):
    verb = phrase(b"Turn")
    game: Lanterns

    def __init__(self, app: App, shelf: Shelf) -> None:
        super().__init__(app, shelf, Lanterns())
        sheet = app.canvas.sheet("lanterns")
        self.cursor = 0
        self.top = self.bottom // 2 - 32
        self.grid = app.canvas.tiles(self.layer, sheet, 48, self.top, DARK_TILE, 4, 4)
        self.marker = app.canvas.tiles(self.layer, sheet, 48, self.top, CURSOR_TILE)

    def draw(self) -> None:
        for place in range(16):
            put(self.grid, place, DARK_TILE if self.game.dark >> place & 1 else LIT_TILE)
        self.say(phrase(b"Moves left: %"), MOVE_LIMIT - self.game.played)
        self.point_at(self.shown_advice() if self.shown_advice() >= 0 else self.cursor)

    def steer(self, key: int) -> None:
        row = (self.cursor // 4 + (key == DOWN) - (key == UP)) % 4
        self.point_at(row * 4 + (self.cursor + (key == RIGHT) - (key == LEFT)) % 4)

    def point_at(self, place: int) -> None:
        self.cursor = place
        self.app.canvas.move(self.marker, 48 + 16 * (place % 4), self.top + 16 * (place // 4))

    def choose(self) -> None:
        self.make(self.cursor)


def open_scene(app: App, shelf: Shelf) -> LanternsTable:
    return LanternsTable(app, shelf)
