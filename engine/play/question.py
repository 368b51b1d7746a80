"""A question over the table, which A agrees to and B cancels."""

from engine.phrases import phrase
from engine.tunes import BACK, CHOOSE
from engine.ui.screen import Screen
from handheld.keys import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.table import Table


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

    def enter(self) -> None:
        body = self._table.popup.open(self._heading)
        body.write(body.columns, self._words)
        self.app.offer(self._verb, phrase(b"Cancel"))

    def leave(self) -> None:
        self._table.popup.close()

    def press(self, key: int) -> None:
        if key == A or key == B:
            self.app.sound(CHOOSE if key == A else BACK)
            self._table.requests.agree(self._request if key == A else 0)
