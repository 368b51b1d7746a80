"""The end of a game: the whole castle, its title or the standings, and what to do next."""

from micropython import const

from engine.games.towers.views.result import WON, Result
from engine.games.towers.views.view import PANEL_COLUMNS
from engine.phrases import phrase
from engine.save.shelf import ASSISTED, NEW_BEST, PRACTICE
from engine.tunes import CHOOSE, CROWNING, EVENING, STEP, TOPPING_OUT
from engine.ui.screen import Screen
from handheld.keys import DOWN, LEFT, RIGHT, SELECT, UP, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.look import Look
    from engine.play.session import Session

_NEW_DEAL = const(0)
_LEAVE = const(2)
_ITEMS = const(3)
_FIRST_ROW = const(9)
_DEAF_FRAMES = const(30)
_VICTORY_LIGHT = const(0xFFC000)


class Ending(Screen):
    def __init__(self, look: "Look", session: "Session") -> None:
        super().__init__(look.app, look.layer)
        self.session = session
        self.game = game = look.game
        self.deaf = _DEAF_FRAMES
        self._look = look
        self._result = Result(look.ledger)
        self._seat = game.totals.index(max(game.totals))  # whose castle is shown
        self._item = _NEW_DEAL

    def enter(self) -> None:
        self._show_result()
        self.app.light(_VICTORY_LIGHT, self._result.rank + 1)
        if self.deaf:
            self.app.offer()
        else:
            self._show_items()

    def leave(self) -> None:
        self._result.hide_prize()

    def _show_result(self) -> None:
        shelf = self.session.shelf
        if self.game.seats > 1:
            self._result.show_standing(self._seat)
        else:
            self._result.show_solo(shelf.deal, _remark(shelf.flags))

    def _show_items(self) -> None:
        ledger = self._look.ledger
        ledger.text.write(_FIRST_ROW * PANEL_COLUMNS, phrase(b"New deal\nRetry deal\nLeave"))
        ledger.point(_FIRST_ROW + self._item)
        self.app.offer(phrase(b"Choose"), b"", phrase(b"Look"))

    def tick(self) -> None:
        rank = self._result.rank
        self._result.tick()
        if self.deaf == _DEAF_FRAMES:
            self.app.music(CROWNING if rank > WON else TOPPING_OUT if rank == WON else EVENING)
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
        return phrase(b"Practice:\nno record.") if flags & PRACTICE else phrase(b"Assisted:\nno record.")
    return phrase(b"New best!") if flags & NEW_BEST else b""
