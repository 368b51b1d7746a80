"""Watching the coach play the deal that a person has just finished."""

from micropython import const

from engine.games.dungeon.rules.game import NOWHERE
from engine.games.dungeon.screens.table import FIRST_MODE_REQUEST
from engine.phrases import phrase
from engine.play.onlooker import Onlooker
from engine.play.session import Session
from engine.play.table import READY
from engine.save.shelf import COUNTED, Shelf
from handheld.keys import RIGHT, SELECT, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.rules.game import Dungeon
    from engine.games.dungeon.screens.table import BaseTable
    from engine.save.saver import Saver

WATCH_REQUEST = const(FIRST_MODE_REQUEST)

# The frames for which a move is shown before it is made.
_STEPPING = const(0)  # the person makes each one
_FAST = const(2)
_SLOW = const(45)

_ROOM = const(64)  # moves


class CoachSession(Session):
    """It plays the cards as they were laid out for the person, on a shelf that is not saved."""

    def __init__(self, game: "Dungeon", index: int, saver: "Saver") -> None:
        shelf = Shelf(index)
        shelf.make_room(_ROOM)
        super().__init__(game, shelf, saver)

    def deal(self) -> None:
        self.game.rewind(0)


class CoachReplay(Onlooker):
    """The table has the coach's session while this watches, and the person's is left as it was."""

    table: "BaseTable"

    def __init__(self, table: "BaseTable", session: CoachSession) -> None:
        super().__init__(table)
        self.pace = _SLOW
        self._coachs = session
        self._persons = table.session

    def start(self) -> None:
        self.pace = _SLOW
        self._coachs.new_deal(self._persons.shelf.deal, COUNTED)
        self.table.session = self._coachs
        self.table.app.watched = self

    def verb(self) -> bytes:
        return b""

    def offer(self) -> None:
        pace = self.pace
        speed = phrase(b"Faster") if pace == _SLOW else phrase(b"Slower") if pace else phrase(b"Play on")
        self.table.app.offer(phrase(b"Step"), phrase(b"Stop"), speed)

    def interrupt(self, key: int) -> None:
        table = self.table
        if table.game.over:
            self.stop()
        elif key == A:
            if self.pace == _STEPPING and table.state == READY:
                table.choose()
            self.pace = _STEPPING
            self.offer()
        elif key == SELECT:
            self.pace = _FAST if self.pace == _SLOW else _SLOW
            self.offer()
        elif key > RIGHT:  # not the D-pad
            self.stop()

    def stop(self) -> None:
        table = self.table
        super().stop()
        table.session = self._persons
        table.picked = NOWHERE
        self._persons.rewind(0)
        table.replay()
