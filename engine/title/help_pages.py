"""A game's rules pages. They are a page of the menus, so that they take no memory while it is played."""

from engine.phrases import phrase
from engine.play.declaration import setup_of
from engine.title.menu import TitleScreen
from engine.tunes import STEP
from engine.ui.canvas import NIGHT, PALE, WHITE
from handheld.keys import DOWN, LEFT, RIGHT, UP, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page
    from engine.save.shelf import Shelf

_NO_HELP = ((phrase(b"Rules"), b"", phrase(b"This game has no rules pages.")),)


def open_scene(app: "App", page: "Page") -> "RulesPages":
    return RulesPages(app, app.loader.left or app.keep.shelf(page.game, 0))


class RulesPages(TitleScreen):
    """Each page of a setup's HELP is a heading, the tiles of its pictures, and words to go under them."""

    def __init__(self, app: "App", shelf: "Shelf") -> None:
        super().__init__(app, "", None)
        setup = setup_of(shelf.game)
        self._shelf = shelf
        self._pages = setup.HELP or _NO_HELP
        self._art = app.canvas.reel(setup.ART[0]) if setup.ART else app.canvas.icons
        self._page = setup.help_page(shelf)

    def draw_backdrop(self) -> None:
        self.heading = self._pages[self._page][0]
        super().draw_backdrop()

    def draw(self) -> None:
        canvas = self.app.canvas
        _, tiles, words = self._pages[self._page]
        top = y = (canvas.height - 85) // 2
        pitch = self._art.width * 8 // canvas.tile + 2
        for index, tile in enumerate(tiles):
            canvas.sprite(self.layer, self._art, 81 - len(tiles) * pitch // 2 + index * pitch, top, tile)
        if tiles:
            y += self._art.height // canvas.tile * 8 + 8
        canvas.text(self.layer, 3, y, 31, WHITE, 12 - (y - top) // 8, NIGHT).show(words)
        if len(self._pages) > 1:
            self.write(f"< {self._page + 1}/{len(self._pages)} >", PALE, 112, top + 88)
        last = self._page + 1 == len(self._pages)
        self.app.offer(phrase(b"Done") if last else phrase(b"Next"), phrase(b"Back"))

    def press(self, key: int) -> None:
        step = 1 if key in (A, RIGHT, DOWN) else -1 if key in (LEFT, UP) else 0
        if not step or key == A and self._page + 1 == len(self._pages):
            self.app.loader.trail.pop()
            self.app.open_game(self._shelf.game, self._shelf)
        else:
            self._page = (self._page + step) % len(self._pages)
            self.app.sound(STEP)
            self.app.show(self)
