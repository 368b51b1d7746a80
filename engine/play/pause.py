"""The pause menu, which lists the requests that would be granted now."""

from micropython import const

from engine.phrases import phrase
from engine.play.requests import FIRST_OWN_REQUEST, LEAVE_REQUEST, RULES_REQUEST, SOUND_REQUEST
from engine.save.shelf import PRACTICE
from engine.tiles.icons import POINTER_TILE
from engine.tunes import CHOOSE, STEP
from engine.ui.canvas import reveal
from engine.ui.popup import POPUP_COLUMNS
from engine.ui.screen import Screen
from handheld.keys import DOWN, RIGHT, SELECT, UP, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.play.table import Table

_HALF = const(13)  # the column where the right half of the list starts
_NOTE_ROW = const(4)


class Pause(Screen):
    """Half of its items go down the left, and half down the right."""

    made_in_play = True  # as part of the standard ending
    order = b"\0\1\2\3\4\5\6\7"  # of the requests
    first_row = 0

    def __init__(self, table: "Table") -> None:
        app = table.app
        Screen.__init__(self, app, table.layer)
        self.table = table
        self.items = bytearray(FIRST_OWN_REQUEST)  # the first `count` are the requests that are listed
        self.count = self.item = 0
        self._pointer = app.canvas.sprite(
            table.popup.body.parent, app.canvas.reel("icons"), 0, 0, POINTER_TILE
        )
        reveal(self._pointer, False)

    def enter(self) -> None:
        table = self.table
        shelf = table.session.shelf
        heading = table.session.game.pause_words[2] if shelf.deal else phrase(b"Paused")
        body = table.popup.open(heading, shelf.deal)
        if table.badge.shown:
            typed = shelf.flags & PRACTICE
            why = phrase(b"Practice sets no record.") if typed else phrase(b"The lamp means you had help.")
            body.line(_NOTE_ROW, why)
        self.list(0)
        self.app.offer(phrase(b"Choose"), phrase(b"Resume"))
        self.app.saver.due = True
        self.app.saver.note()

    def leave(self) -> None:
        reveal(self._pointer, False)
        self.table.popup.close()

    def name(self, request: int) -> bytes:
        return self.table.requests.name(request)

    def list(self, item: int) -> None:
        count = 0
        for request in self.order:
            if not self.table.requests.refusal(request):
                self.items[count] = request
                count += 1
        self.count = count
        for index in range(count):
            self.table.popup.body.write(self._cell(index) + 2, self.name(self.items[index]))
        self._point(item)
        reveal(self._pointer, True)

    def _cell(self, index: int) -> int:
        rows = self.count + 1 >> 1
        return (self.first_row + index % rows) * POPUP_COLUMNS + index // rows * _HALF

    def _point(self, item: int) -> None:
        self.item = item
        cell = self._cell(item)
        body = self.table.popup.body
        self._pointer.x = body.left + cell % POPUP_COLUMNS * body.sheet.width + 1
        self._pointer.y = body.top + cell // POPUP_COLUMNS * body.sheet.height

    def press(self, key: int) -> None:
        app = self.app
        item = self.item
        count = self.count
        if key <= RIGHT:
            rows = count + 1 >> 1
            across = min((item + rows) % (2 * rows), count - 1)
            self._point((item + 1) % count if key == DOWN else (item - 1) % count if key == UP else across)
            app.sound(STEP)
        elif key != SELECT:
            request = self.items[item] if key == A else 0
            if request == SOUND_REQUEST:
                app.keep.sound = not app.keep.sound
                app.saver.note()
                self.list(item)
            elif request == RULES_REQUEST:
                app.loader.bookmark = self.table.bookmark()
                app.open_page("engine.title.help_pages", self.table.session.shelf.game)
            elif request == LEAVE_REQUEST:
                app.open_title()
            else:
                self.table.requests.make(request)
            app.sound(CHOOSE)
