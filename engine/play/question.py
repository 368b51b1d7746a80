"""A question over the table, which A agrees to and B cancels."""

from engine.phrases import phrase
from engine.tunes import BACK, CHOOSE
from engine.ui.popup import POPUP_COLUMNS
from engine.ui.screen import Screen
from handheld.keys import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.table import Table


class Question(Screen):
    def __init__(self, table: "Table") -> None:
        Screen.__init__(self, table.app, table.layer)
        self._table = table
        self._request = 0
        self._verb = b""

    def put(self, request: int, heading: bytes, words: bytes, verb: bytes, a: "bytes | None" = None) -> None:
        self._request = request
        self._verb = verb
        self._table.popup.open(heading, a).write(POPUP_COLUMNS, words, a)
        self.app.show(self)

    def enter(self) -> None:
        # The last screen may have closed it again.
        self._table.popup.body.parent.hidden = False  # type: ignore[union-attr]
        self.app.offer(self._verb, phrase(b"Cancel"))

    def leave(self) -> None:
        self._table.popup.close()

    def press(self, key: int) -> None:
        if key == A or key == B:
            self.app.sound(CHOOSE if key == A else BACK)
            self._table.requests.agree(self._request if key == A else 0)
