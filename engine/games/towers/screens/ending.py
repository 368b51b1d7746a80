"""The end of a game: the whole castle, its title or the standings, and what to do next."""

from micropython import const

from engine.games.towers.views.result import show_solo_result, show_standing
from engine.phrases import phrase
from engine.play.requests import NEW_DEAL_REQUEST, RESTART_REQUEST
from engine.save.shelf import ASSISTED, NEW_BEST, PRACTICE
from engine.tunes import CHOOSE, CROWNING, EVENING, STEP
from engine.ui.canvas import reveal
from engine.ui.screen import Screen
from handheld.keys import DOWN, LEFT, RIGHT, SELECT, UP, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.table import TowersTable

_NEW_DEAL = const(0)
_LEAVE = const(2)
_ITEMS = const(3)
_FIRST_ROW = const(9)
_DEAF_FRAMES = const(30)
_VICTORY_LIGHT = const(0xFFC000)


class Ending(Screen):
    def __init__(self, table: "TowersTable") -> None:
        super().__init__(table.app, table.layer)
        self._table = table
        self._view = table.view
        self._seat = 0  # whose castle is shown
        self._item = _NEW_DEAL
        self.deaf = 0

    def enter(self) -> None:
        session = self._table.session
        game = self._view.game
        if session.just_ended:  # and not back from a look round
            session.just_ended = False
            self._seat = game.totals.index(max(game.totals))
            self._item = _NEW_DEAL
            self.deaf = _DEAF_FRAMES
        reveal(self._table.badge, False)
        self._show_result()
        self.app.light(_VICTORY_LIGHT, 5)
        if self.deaf:
            self.app.offer()
        else:
            self._show_items()

    def _show_result(self) -> None:
        shelf = self._table.session.shelf
        if self._view.game.seats > 1:
            show_standing(self._view, self._seat)
        else:
            show_solo_result(self._view, shelf.deal, _remark(shelf.flags))

    def _show_items(self) -> None:
        panel = self._view.panel
        panel.list.write(_FIRST_ROW * panel.list.columns, phrase(b"New deal\nTry again\nLeave"))
        panel.point_at_list(_FIRST_ROW + self._item)
        self.app.offer(phrase(b"Choose"), b"", phrase(b"Look"))

    def tick(self) -> None:
        game = self._view.game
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
            if self._item == _LEAVE:
                self.app.open_title()
            else:
                self._table.requests.agree(NEW_DEAL_REQUEST if self._item == _NEW_DEAL else RESTART_REQUEST)
        elif key == SELECT:
            self._table.look.open()
        elif key <= RIGHT:
            self._steer(key)

    def _steer(self, key: int) -> None:
        seats = self._view.game.seats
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
