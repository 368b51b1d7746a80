"""Presents each new trophy, and builds its piece of the keep."""

from micropython import const

from engine.phrases import phrase
from engine.title.menu import TitleScreen
from engine.tunes import FANFARE, TREASURE
from engine.ui.canvas import GOLD, INK, PALE, SLATE, WHITE, reveal
from handheld.keys import START, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.title.first_screen.home import Home

_FRAMES = const(20)  # in which a press was meant for the game
_BUILDS_AT = const(8)  # frames before their end
_SCALE = const(4)  # picogame rounds a third differently from displayio


class NewTrophies(TitleScreen):
    """It stands in the first screen's scenery, and leads to that screen or to the page that opened it."""

    def __init__(self, home: "Home") -> None:
        super().__init__(home.app, "", None if len(home.app.loader.trail) > 1 else home)
        self._home = home
        self._news = [trophy for game in home.games for trophy in game.new]
        self._won = home.won - len(self._news)  # that the keep shows
        self.deaf = _FRAMES

    def draw_backdrop(self) -> None:
        self._home.draw_backdrop()

    def draw(self) -> None:
        canvas = self.app.canvas
        layer = self.layer
        scenery = self._home.scenery
        ground = scenery.ground
        foot = 33 + (canvas.height - 128) // 2
        canvas.box(layer, 0, 0, 160, foot, INK)
        canvas.box(layer, 0, foot, 160, 1, GOLD)
        self.write("You have won a trophy!", WHITE, -1, foot // 2 - 14, 0, INK)
        self._name = canvas.text(layer, 3, foot // 2 - 4, 31, GOLD, 1, INK)
        self._how = canvas.text(layer, 3, foot // 2 + 6, 31, PALE, 1, INK)
        canvas.box(layer, 20, ground - 11, 50, 2, PALE)
        canvas.box(layer, 23, ground - 9, 44, 9, SLATE)
        stand = canvas.layer(layer)
        stand.scale = _SCALE
        canvas.move(stand, 21, ground - 59)
        self._picture = canvas.sprite(stand, canvas.reel("trophies"), 0, 0)
        self._mark = self.outline(16, 8, 1)
        scenery.say("It rebuilds part of your keep.", GOLD)
        self._present()

    def _present(self) -> None:
        name, tile, how = self._news.pop(0)
        self._picture.show(tile)
        self._name.centre(phrase(b"* % *"), name.encode())
        self._how.centre(phrase(b"$ %"), how.split("\n")[0].encode())
        self._home.scenery.build(self._won)
        reveal(self._mark, False)
        self.deaf = _FRAMES
        self.app.offer()
        self.app.sound(TREASURE)

    def tick(self) -> None:
        super().tick()
        if not self.deaf:
            return
        self.deaf -= 1
        if self.deaf == _BUILDS_AT:
            self._won += 1
            x, y = self._home.scenery.build(self._won)
            self.app.canvas.move(self._mark, x, y)
            reveal(self._mark, True)
            self.app.sound(FANFARE)
        elif not self.deaf and self._news:
            self.app.offer(phrase(b"Next trophy"), phrase(b"Skip"))
        elif not self.deaf:
            self.app.offer(phrase(b"Go on"))

    def press(self, key: int) -> None:
        if self.deaf:
            self.tick()
        elif key in (A, START) and self._news:
            self._present()
        elif key in (A, START, B):
            for game in self._home.games:
                game.mark_presented()
            self.go_back()
