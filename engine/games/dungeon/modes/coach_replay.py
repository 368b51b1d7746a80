"""Watching the coach play the deal that a person has just finished. It is loaded from their ending."""

from micropython import const

from engine.games.dungeon.modes.standard_ending import COACH_ROW
from engine.games.dungeon.modes.standard_table import DungeonTable
from engine.games.dungeon.scene import furnish  # noqa: F401  (so that all tables share its file)
from engine.phrases import phrase
from engine.play.onlooker import Onlooker
from engine.play.table import READY
from engine.save.shelf import COUNTED, Shelf
from handheld.keys import RIGHT, SELECT, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App

# The frames for which a move is shown before it is made.
_STEPPING = const(0)  # the person makes each one
_FAST = const(2)
_SLOW = const(45)

_ROOM = const(64)  # moves


def open_scene(app: "App", persons: Shelf) -> "CoachTable":
    shelf = Shelf(persons.game)  # which is not saved
    shelf.make_room(_ROOM)
    shelf.options[0] = persons.options[0]
    shelf.start(persons.deal, COUNTED)
    table = CoachTable(app, shelf)
    table.pace = _SLOW
    app.watched = _Watcher(table, persons)
    return table


class CoachTable(DungeonTable):
    pace: int

    def label(self) -> None:
        super().label()
        self.view.counts.title.show(phrase(b"Coach"))

    def instruct(self, remark: bytes = b"") -> None:
        """Nobody is to be told what to do, so the last move's reason stays until the next."""

    def offer(self) -> None:
        pace = self.pace
        speed = phrase(b"Faster") if pace == _SLOW else phrase(b"Slower") if pace else phrase(b"Play on")
        self.app.offer(phrase(b"Step"), phrase(b"Stop"), speed)

    def dwell(self) -> int:
        return self.pace if self.state == READY and not self.game.over else 0


class _Watcher(Onlooker):
    table: CoachTable

    def __init__(self, table: CoachTable, persons: Shelf) -> None:
        super().__init__(table)
        self._persons = persons

    def verb(self) -> bytes:
        return phrase(b"Back to your game") if self.table.game.over else b""

    def interrupt(self, key: int) -> None:
        table = self.table
        if table.game.over:
            self.stop()
        elif key == A:
            if table.pace == _STEPPING and table.state == READY:
                table.choose()
            table.pace = _STEPPING
            table.offer()
        elif key == SELECT:
            table.pace = _FAST if table.pace == _SLOW else _SLOW
            table.offer()
        elif key > RIGHT:  # not the D-pad
            self.stop()

    def stop(self) -> None:
        self.table.app.loader.bookmark = COACH_ROW
        self.table.app.open_game(self._persons.game, self._persons, "modes.standard_ending")
