"""The ending of a game that has none of its own: the result, and what to do next."""

from micropython import const

from engine.phrases import phrase
from engine.play.declaration import setup_of
from engine.play.pause import Pause
from engine.play.requests import LEAVE_REQUEST, NEW_DEAL_REQUEST, RESTART_REQUEST, UNDO_REQUEST
from engine.save.shelf import NEW_BEST
from engine.tunes import DEFEAT, TRIUMPH, VICTORY
from handheld.keys import START, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.play.table import Table

_DEAF_FRAMES = const(20)  # so that a press meant for the last move does not dismiss it unseen


class Ending(Pause):
    order = bytes((NEW_DEAL_REQUEST, RESTART_REQUEST, UNDO_REQUEST, LEAVE_REQUEST))
    first_row = 3

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        setup = setup_of(table.session.shelf.game)
        self._unit = setup.UNIT.encode()
        self._result = phrase(b"  It took % %.") if setup.LOW_IS_GOOD else phrase(b"  You scored % %.")
        self.deaf = 0  # frames left in which presses are ignored

    def enter(self) -> None:
        session = self.table.session
        game = session.game
        body = self.table.popup.open(phrase(b"You win!") if game.won else phrase(b"You lose"))
        if game.score() >= 0:
            body.line(0, self._result, game.score(), self._unit)
        if session.shelf.flags & NEW_BEST:
            body.line(1, phrase(b"  That is a new best!"))
        self.list(0)
        self.deaf = _DEAF_FRAMES
        self.app.offer()
        self.app.music(TRIUMPH if session.shelf.flags & NEW_BEST else VICTORY if game.won else DEFEAT)

    def name(self, request: int) -> bytes:
        if request == RESTART_REQUEST:
            return phrase(b"Retry")
        return phrase(b"Leave") if request == LEAVE_REQUEST else super().name(request)

    def tick(self) -> None:
        if self.deaf:
            self.deaf -= 1
            if not self.deaf:
                self.app.offer(phrase(b"Choose"))

    def press(self, key: int) -> None:
        if self.deaf:
            self.tick()
        elif self.app.watched:
            self.app.watched.stop()
        elif key != B:
            super().press(A if key == START else key)
