"""Shows the kept castle. It is loaded by itself, from the game's menu."""

from micropython import const

from engine.games.towers.modes.best_castle import kept_castle
from engine.games.towers.rules.game import Towers
from engine.games.towers.screens.look import Look
from engine.games.towers.screens.result import show_solo_result
from engine.games.towers.screens.view import View
from engine.phrases import phrase
from engine.tunes import BACK
from engine.ui.screen import Screen
from handheld.keys import SELECT, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.keep import Shelf


def open_scene(app: "App", shelf: "Shelf") -> "BestCastle":
    return BestCastle(app)


class BestCastle(Screen):
    def __init__(self, app: "App") -> None:
        self._kept = kept_castle(app.keep)
        self.view = View(app, self._kept[0] if self._kept else Towers(), bool(self._kept))
        super().__init__(app, self.view.layer)
        self._look = Look(self.view, self)

    def enter(self) -> None:
        view = self.view
        if self._kept:
            show_solo_result(
                view, self._kept[1], phrase(b"Your best") if self._kept[2] else phrase(b"(assisted)")
            )
        else:
            view.show(0, view.game.castles[0])
            view.listing = True
            view.say(0, phrase(b"Finish a game alone, and your"))
            view.say(1, phrase(b"best castle will stand here."))
        self.app.offer(b"", phrase(b"Back"), phrase(b"Look") if self._kept else b"")

    @property
    def busy(self) -> bool:  # type: ignore[override]
        return self.view.stale > 0

    def tick(self) -> None:
        if self.view.stale:
            self.view.paint()

    def press(self, key: int) -> None:
        if key == SELECT and self._kept:
            self.app.show(self._look)
        elif key == B:
            self.app.sound(BACK)
            self.app.open_title()
