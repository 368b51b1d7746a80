"""The ending of a game that has none of its own: the result, and what to do next."""

from micropython import const

from engine.phrases import phrase
from engine.play.declaration import setup_of
from engine.play.requests import NEW_DEAL_REQUEST, RESTART_REQUEST, UNDO_REQUEST
from engine.save.shelf import NEW_BEST
from engine.tunes import CHOOSE, DEFEAT, STEP, TRIUMPH, VICTORY
from engine.ui.screen import Screen
from handheld.keys import START, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.play.table import Table

_ITEMS = (phrase(b"New deal"), phrase(b"Retry"), phrase(b"Undo"), phrase(b"Leave"))
_REQUESTS = (NEW_DEAL_REQUEST, RESTART_REQUEST, UNDO_REQUEST)
_DEAF_FRAMES = const(20)  # so that a press meant for the last move does not dismiss it unseen


class Ending(Screen):
    def __init__(self, table: "Table") -> None:
        super().__init__(table.app, table.layer)
        self._table = table
        setup = setup_of(table.session.shelf.game)
        self._unit = setup.UNIT.encode()
        self._result = phrase(b"  It took % %.") if setup.LOW_IS_GOOD else phrase(b"  You scored % %.")
        self.deaf = 0  # frames left in which presses are ignored

    def enter(self) -> None:
        session = self._table.session
        game = session.game
        popup = self._table.popup
        body = popup.open(phrase(b"You win!") if game.won else phrase(b"You lose"))
        if game.score() >= 0:
            body.line(0, self._result, game.score(), self._unit)
        if session.shelf.flags & NEW_BEST:
            body.line(1, phrase(b"  That is a new best!"))
        popup.list(_ITEMS, 0, 3)
        self.deaf = _DEAF_FRAMES
        self.app.offer()
        self.app.music(TRIUMPH if session.shelf.flags & NEW_BEST else VICTORY if game.won else DEFEAT)

    def leave(self) -> None:
        self._table.popup.close()

    def tick(self) -> None:
        if self.deaf:
            self.deaf -= 1
            if not self.deaf:
                self.app.offer(phrase(b"Choose"))

    def press(self, key: int) -> None:
        table = self._table
        if self.deaf:
            self.tick()
        elif self.app.watched:
            self.app.watched.stop()
        elif table.popup.steer(key):
            self.app.sound(STEP)
        elif key == A or key == START:
            self.app.sound(CHOOSE)
            if table.popup.item < len(_REQUESTS):
                table.requests.make(_REQUESTS[table.popup.item])
            else:
                self.app.open_title()
