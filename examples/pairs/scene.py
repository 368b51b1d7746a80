"""Pairs on the screen."""

from engine.tiles.pairs import BACK_TILE, CURSOR_TILE, EDGE_TILE, RUBY_TILE

from engine.app import App
from engine.phrases import phrase
from engine.play.simple_table import SimpleTable
from engine.save.keep import Shelf
from engine.tunes import STEP, TREASURE
from engine.ui.canvas import put
from handheld.keys import DOWN, LEFT, RIGHT, UP

from .rules import Pairs, Peeker


class PairsTable(SimpleTable):
    verb = phrase(b"Flip")
    game: Pairs

    def __init__(self, app: App, shelf: Shelf) -> None:
        game = Pairs(12 if shelf.options[0] else 8)
        super().__init__(app, shelf, game, Peeker(game))
        sheet = app.canvas.sheet("pairs")
        self.place = 0
        self.rows = game.count // 4
        self.top = self.bottom // 2 - 8 * self.rows
        self.grid = app.canvas.tiles(self.layer, sheet, 48, self.top, BACK_TILE, 4, self.rows)
        self.cursor = app.canvas.tiles(self.layer, sheet, 48, self.top, CURSOR_TILE)

    def draw(self) -> None:
        game = self.game
        for place in range(game.count):
            up = game.found >> place & 1 or place == game.first or place == game.second
            put(self.grid, place, RUBY_TILE + game.cards[place] if up else BACK_TILE)
        advice = self.shown_advice()
        if advice >= 0:
            self.place = advice
        self.point()
        self.say(phrase(b"Flips: %"), game.played)

    def point(self) -> None:
        self.app.canvas.move(self.cursor, 48 + 16 * (self.place % 4), self.top + 16 * (self.place // 4))

    def steer(self, key: int) -> None:
        column = (self.place + (key == RIGHT) - (key == LEFT)) % 4
        row = (self.place // 4 + (key == DOWN) - (key == UP)) % self.rows
        self.place = row * 4 + column
        self.point()

    def choose(self) -> None:
        played = self.game.played
        found = self.game.found
        self.make(self.place)
        if self.game.played != played:
            self.app.sound(TREASURE if self.game.found != found else STEP)
            self.start_animation(6)

    def animate(self) -> None:
        put(self.grid, self.place, EDGE_TILE if self.frames_left < 4 else BACK_TILE)


def open_scene(app: App, shelf: Shelf) -> PairsTable:
    return PairsTable(app, shelf)
