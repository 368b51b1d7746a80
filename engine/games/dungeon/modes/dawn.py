"""The true ending, after the last depth: the sun rises on the five guardians, and the tale is told."""

from micropython import const

from engine.games.dungeon.progress import DEPTHS
from engine.phrases import phrase
from engine.tiles.tokens import OGRE_TILE
from engine.tunes import CHOOSE, DAWN
from engine.ui.canvas import GOLD, GREEN, INK, MOSS, NIGHT, PINK, PURPLE, SKY, SLATE, WHITE
from engine.ui.screen import Screen
from handheld.keys import START, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf

_TALE = (
    phrase(b"The dragon lies down on its\nempty hoard. Nobody has ever\nreached the end before you."),
    phrase(b"It asks what the sun is like.\nYour torch is nearly out, so\nits breath lights the way up."),
    phrase(b"The other guardians follow.\nThere is nothing left to guard\nand no door left to shut."),
    phrase(b"Together you watch the dawn.\n\n           The End"),
)
_SKIES = bytes((NIGHT, SLATE, SLATE, PURPLE, PURPLE, PINK, SKY, PINK))  # high and low, for each page
_SUN = bytes((8, 14, 18, 22, 24))  # the widths of its bands, from the top to the middle
_RISE = const(11)  # for each page


def open_scene(app: "App", shelf: "Shelf") -> "Dawn":
    return Dawn(app)


class Dawn(Screen):
    def __init__(self, app: "App") -> None:
        canvas = app.canvas
        super().__init__(app, canvas.layer(app.stage, True))
        layer = self.layer
        foot = canvas.height - 38
        self._horizon = horizon = foot - 24
        self._skies = [canvas.box(layer, 0, y, 160, horizon - y, NIGHT) for y in (0, horizon - 16)]
        self._sun = canvas.layer(layer)
        for band, width in enumerate(_SUN):
            top = (0, 1, 2, 5, 8)[band]
            canvas.box(self._sun, 80 - width // 2, top, width, 24 - 2 * top, GOLD)
        canvas.box(layer, 0, horizon, 160, 2, GREEN)
        canvas.box(layer, 0, horizon + 2, 160, 22, MOSS)
        canvas.box(layer, 0, foot, 160, 38, INK)
        reel = canvas.reel("tokens")
        large = canvas.layer(layer)
        large.scale = 2
        self._guardians = [
            canvas.sprite(large, reel, x, horizon // 2 - 4 + index // 2 * 2, OGRE_TILE + index)
            for index, x in enumerate((3, 65, 18, 50, 34))
        ]
        self._words = canvas.text(layer, 5, foot + 3, 30, WHITE, 3, INK)
        self._page = 0

    def enter(self) -> None:
        self.app.canvas.move(self._sun, 0, self._horizon)
        self.app.music(DAWN)
        self._show_page()

    def _show_page(self) -> None:
        page = self._page
        for index in range(2):
            self.app.canvas.colour(self._skies[index], _SKIES[2 * page + index])
        for index in range(DEPTHS - 2):
            self._guardians[index].hidden = page < 2
        self._words.show(_TALE[page])
        self.deaf = 15
        self.app.offer(phrase(b"Go on"))

    def tick(self) -> None:
        self.deaf = max(0, self.deaf - 1)
        if self._sun.y > self.app.canvas.pixels(self._horizon - _RISE * self._page):
            self._sun.y -= 1

    def press(self, key: int) -> None:
        if self.deaf or (key != A and key != START):
            return
        if self._page == len(_TALE) - 1:
            self.app.sound(CHOOSE)
            self.app.open_title()
        else:
            self._page += 1
            self._show_page()
