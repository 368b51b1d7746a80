"""The pause menu."""

from micropython import const

from engine.phrases import phrase
from engine.play.requests import HINT_REQUEST, NEW_DEAL_REQUEST, RESTART_REQUEST, UNDO_REQUEST
from engine.save.shelf import PRACTICE
from engine.tunes import CHOOSE, REFUSE, STEP
from engine.ui.screen import Screen
from handheld.keys import START, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.play.table import Table

_RESUME = const(0)
_HELP = const(3)
_SOUND = const(4)
_LEAVE = const(7)
_ITEMS = (
    phrase(b"Resume"),
    phrase(b"Hint"),
    phrase(b"Undo"),
    phrase(b"Rules"),
    phrase(b"Sound on"),
    phrase(b"Restart"),
    phrase(b"New deal"),
    phrase(b"Save and leave"),
)
_REQUESTS = (0, HINT_REQUEST, UNDO_REQUEST, 0, 0, RESTART_REQUEST, NEW_DEAL_REQUEST, 0)
_NOTE_ROW = const(4)


class Pause(Screen):
    def __init__(self, table: "Table") -> None:
        super().__init__(table.app, table.layer)
        self._table = table

    def enter(self) -> None:
        popup = self._table.popup
        app = self.app
        shelf = self._table.session.shelf
        popup.open(phrase(b"Paused in deal %") if shelf.deal else phrase(b"Paused"), shelf.deal)
        popup.list(_ITEMS)
        self._show_sound()
        if not self._table.badge.hidden:
            typed = shelf.flags & PRACTICE
            why = phrase(b"Practice sets no record.") if typed else phrase(b"The lamp means you had help.")
            popup.body.line(_NOTE_ROW, why)
        app.offer(phrase(b"Choose"), phrase(b"Resume"))
        app.saver.due = True
        app.saver.note()

    def leave(self) -> None:
        self._table.popup.close()

    def _show_sound(self) -> None:
        self._table.popup.write_item(_SOUND, _ITEMS[_SOUND] if self.app.keep.sound else phrase(b"Sound off"))

    def press(self, key: int) -> None:
        app = self.app
        table = self._table
        if table.popup.steer(key):
            app.sound(STEP)
            return
        if key != A and key != B and key != START:
            return
        item = table.popup.item if key == A else _RESUME
        why = table.requests.refusal(_REQUESTS[item])
        if item == _HELP and not table.session.shelf.kept:  # a watched record could not be loaded again
            why = phrase(b"Only your own games have this")
        if why:
            table.popup.body.line(_NOTE_ROW, why)
        elif item == _RESUME:
            table.requests.agree()
        elif item == _HELP:
            app.loader.bookmark = table.bookmark()
            app.open_page("engine.title.help_pages", table.session.shelf.game)
        elif item == _SOUND:
            app.keep.sound = not app.keep.sound
            app.saver.note()
            self._show_sound()
        elif item == _LEAVE:
            app.open_title()
        else:
            table.requests.make(_REQUESTS[item])
        app.sound(REFUSE if why else CHOOSE)
