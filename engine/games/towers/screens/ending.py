"""The end of a game: the whole castle, its title or the standings, and what to do next.

It is loaded by itself, since the heap has no room for it beside the table and the computer players.
"""

from micropython import const

from engine.games.towers.options import levels
from engine.games.towers.screens.look import Look
from engine.games.towers.seating import new_game
from engine.games.towers.views.result import show_solo_result, show_standing
from engine.games.towers.views.view import View
from engine.phrases import phrase
from engine.play.session import Session
from engine.save.shelf import ASSISTED, NEW_BEST, PRACTICE
from engine.tunes import CHOOSE, CROWNING, EVENING, STEP
from engine.ui.screen import Screen
from handheld.keys import DOWN, LEFT, RIGHT, SELECT, UP, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf

_NEW_DEAL = const(0)
_LEAVE = const(2)
_ITEMS = const(3)
_FIRST_ROW = const(9)
_DEAF_FRAMES = const(30)
_VICTORY_LIGHT = const(0xFFC000)


def open_scene(app: "App", shelf: "Shelf") -> "Ending":
    game = new_game(shelf.options)
    session = Session(game, shelf, app.saver)
    view = View(app, game, levels(shelf.options))
    view.show_wishes()
    return Ending(view, session)


class Ending(Screen):
    def __init__(self, view: View, session: Session) -> None:
        super().__init__(view.app, view.layer)
        self.session = session
        self.game = game = view.game
        self.deaf = _DEAF_FRAMES
        self._view = view
        self._look = Look(view)
        self._seat = game.totals.index(max(game.totals))  # whose castle is shown
        self._item = _NEW_DEAL

    def enter(self) -> None:
        self._show_result()
        self.app.light(_VICTORY_LIGHT, 5)
        if self.deaf:
            self.app.offer()
        else:
            self._show_items()

    def _show_result(self) -> None:
        shelf = self.session.shelf
        if self.game.seats > 1:
            show_standing(self._view, self._seat)
        else:
            show_solo_result(self._view, shelf.deal, _remark(shelf.flags))

    def _show_items(self) -> None:
        panel = self._view.panel
        panel.list.write(_FIRST_ROW * panel.list.columns, phrase(b"New deal\nTry again\nLeave"))
        panel.point_at_list(_FIRST_ROW + self._item)
        self.app.offer(phrase(b"Choose"), b"", phrase(b"Look"))

    def tick(self) -> None:
        game = self.game
        if self.deaf == _DEAF_FRAMES:
            self.app.sound(CROWNING if game.won or not game.people else EVENING)
        if self.deaf:
            self.deaf -= 1
            if not self.deaf:
                self._show_items()

    def press(self, key: int) -> None:
        if self.deaf:
            self.tick()
        elif key == A:
            self.app.sound(CHOOSE)
            self._choose()
        elif key == SELECT:
            self._look.open()
        elif key <= RIGHT:
            self._steer(key)

    def _choose(self) -> None:
        session = self.session
        if self._item == _LEAVE:
            self.app.open_title()
            return
        if self._item == _NEW_DEAL:
            session.new_deal(self.app.new_deal())
        else:
            session.restart()
        self.app.open_game(session.shelf.game, session.shelf)

    def _steer(self, key: int) -> None:
        seats = self.game.seats
        if key == UP or key == DOWN:
            self._item = (self._item + (1 if key == DOWN else -1)) % _ITEMS
        elif seats > 1:
            self._seat = (self._seat + (-1 if key == LEFT else 1)) % seats
            self._show_result()
        self.app.sound(STEP)
        self._show_items()


def _remark(flags: int) -> bytes:
    if flags & ASSISTED:
        return phrase(b"(practice)") if flags & PRACTICE else phrase(b"(assisted)")
    return phrase(b"New best!") if flags & NEW_BEST else phrase(b"Finished")
