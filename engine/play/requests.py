"""What a person may ask of any table, and the question that comes first when it has a cost."""

from micropython import const

from engine.phrases import phrase
from engine.save.keep import ASSISTED, COUNTED
from engine.tunes import BACK, CHOOSE
from engine.ui.screen import Screen
from handheld.keys import A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.play.table import Table

HINT_REQUEST = const(1)
UNDO_REQUEST = const(2)
RESTART_REQUEST = const(3)
NEW_DEAL_REQUEST = const(4)
FIRST_OWN_REQUEST = const(8)  # a game numbers its own from here


class Question(Screen):
    def __init__(self, table: "Table") -> None:
        super().__init__(table.app, table.layer)
        self._table = table
        self._request = 0
        self._heading = self._words = self._verb = b""

    def put(self, request: int, heading: bytes, words: bytes, verb: bytes) -> None:
        self._request = request
        self._heading = heading
        self._words = words
        self._verb = verb
        self.app.show(self)

    def put_if_costly(self, request: int) -> bool:
        table = self._table
        session = table.session
        played = session.game.played
        shelf = session.shelf
        clean = not shelf.flags & (ASSISTED if shelf.challenge else ASSISTED | COUNTED)
        if request == HINT_REQUEST:
            again = table.hint_point() < played
            if session.in_lesson() or not (clean or again):
                return False
            heading = phrase(b"Take a hint?")
            verb = phrase(b"Hint")
            if not clean:
                words = phrase(
                    b"The hint starts from an\nearlier move, so what you did\nsince then is taken back."
                )
            elif shelf.challenge:
                words = phrase(
                    b"This try can then win two\nstars at most. Moves that\nstrayed are taken back."
                )
            elif again:
                words = phrase(
                    b"This turn starts again, and\nthe game counts as assisted,\nso it cannot set a record."
                )
            else:
                words = phrase(b"The game will count as\nassisted, so it cannot set\na record.")
        elif request == UNDO_REQUEST:
            if not session.undo_assists(table.undo_point()):
                return False
            heading = phrase(b"Undo that?")
            verb = phrase(b"Undo")
            words = phrase(
                b"You have seen new cards, so\nthe game will count as\nassisted and set no record."
            )
        elif not played or session.game.over:
            return False
        else:
            again = request == RESTART_REQUEST
            heading = phrase(b"Start again?") if again else phrase(b"Deal new cards?")
            verb = phrase(b"Restart") if again else phrase(b"New deal")
            if shelf.flags & COUNTED:
                words = phrase(b"The moves that you have made\nwill be lost.")
            elif again:
                words = phrase(
                    b"This game counts as lost. You\nknow the cards now, so the\nnew try sets no record."
                )
            else:
                words = phrase(b"You give up this game, and\nit counts as lost.")
        self.put(request, heading, words, verb)
        return True

    def enter(self) -> None:
        body = self._table.popup.open(self._heading)
        body.write(body.columns, self._words)
        self.app.offer(self._verb, phrase(b"Cancel"))

    def leave(self) -> None:
        self._table.popup.close()

    def press(self, key: int) -> None:
        if key == A or key == B:
            self.app.sound(CHOOSE if key == A else BACK)
            self._table.resume(self._request if key == A else 0)
