"""Shows the kept castle. It is loaded by itself, from the game's menu."""

from micropython import const

from engine.games.towers.modes.best_castle import kept_castle
from engine.games.towers.modes.castle_layout import BEST_CASTLE_TAG
from engine.games.towers.options import levels
from engine.games.towers.screens.look import Look
from engine.games.towers.seating import new_game
from engine.games.towers.views.ledger import Ledger
from engine.games.towers.views.result import Result
from engine.games.towers.views.view import View
from engine.phrases import phrase
from engine.tunes import BACK
from engine.ui.screen import Screen
from handheld.keys import SELECT, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf

_ALONE = bytes(4)  # the options of a person's whole game

SHEETS = ("masonry",)


def open_scene(app: "App", shelf: "Shelf") -> "BestCastle":
    return BestCastle(app)


class BestCastle(Screen):
    def __init__(self, app: "App") -> None:
        self._kept = kept = kept_castle(app.saver.sections.get("towers", BEST_CASTLE_TAG))
        self.view = View(app, kept.game if kept else new_game(_ALONE), levels(_ALONE))
        super().__init__(app, self.view.layer)
        self._look = Look(Ledger(self.view), None)
        self._result = Result(self._look.ledger)

    def enter(self) -> None:
        view = self.view
        kept = self._kept
        if kept:
            self._result.change_sky()
            self._result.show_solo(kept.deal, phrase(b"Your best") if kept.clean else phrase(b"Assisted"))
        else:
            self._look.ledger.open(0, view.castle)
            view.wishes.hidden = True
            view.say(0, phrase(b"Finish a Solo game, and your\nbest castle will stand here."))
        self.app.offer(b"", phrase(b"Back"), phrase(b"Look") if kept else b"")

    def leave(self) -> None:
        self._result.hide_prize()

    def tick(self) -> None:
        if self._kept:
            self._result.tick()

    def press(self, key: int) -> None:
        if key == SELECT and self._kept:
            self._look.open()
        elif key == B:
            self.app.sound(BACK)
            self.app.open_title()
