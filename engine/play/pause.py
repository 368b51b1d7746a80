"""The pause menu, and the help pages behind it."""

from micropython import const

from engine.phrases import phrase
from engine.play.requests import HINT_REQUEST, NEW_DEAL_REQUEST, RESTART_REQUEST, UNDO_REQUEST
from engine.tunes import BACK, CHOOSE, REFUSE, STEP
from engine.ui.page import PAGE_COLUMNS
from engine.ui.screen import Screen
from handheld.keys import DOWN, LEFT, RIGHT, START, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.play.table import Table

    # Each page has a heading, the tiles of its pictures, and words to go under them.
    Book = tuple[tuple[bytes, bytes, bytes], ...]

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
    def __init__(self, table: "Table", book: "Book" = (), picture_size: int = 0) -> None:
        super().__init__(table.app, table.layer)
        self._table = table
        self._rules = RulesPages(self, table, book, picture_size)
        self._item = _RESUME

    def enter(self) -> None:
        popup = self._table.popup
        app = self.app
        shelf = self._table.session.shelf
        numbered = shelf.deal and not shelf.challenge
        body = popup.open(phrase(b"Paused in deal %") if numbered else phrase(b"Paused"), shelf.deal)
        if not (app.keep.mark_explained or app.saver.journals):
            body.line(_NOTE_ROW, phrase(b"\x7f shows until play is saved."))
            app.keep.mark_explained = True
            app.saver.note()
        popup.list(_ITEMS, self._item)
        self._item = _RESUME
        self._show_sound()
        app.offer(phrase(b"Choose"), phrase(b"Resume"))
        app.saver.due = True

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
        why = table.refusal(_REQUESTS[item])
        if item == _HELP and not self._rules.book:
            why = phrase(b"This game has no rules pages")
        if why:
            table.popup.body.line(_NOTE_ROW, why)
        elif item == _RESUME:
            table.resume()
        elif item == _HELP:
            self._item = item
            app.show(self._rules)
        elif item == _SOUND:
            app.keep.sound = not app.keep.sound
            app.saver.note()
            self._show_sound()
        elif item == _LEAVE:
            app.open_title()
        else:
            table.request(_REQUESTS[item])
        app.sound(REFUSE if why else CHOOSE)


class RulesPages(Screen):
    def __init__(self, pause: Pause, table: "Table", book: "Book", picture_size: int) -> None:
        super().__init__(pause.app, table.page.layer)
        self._pause = pause
        self._page = table.page
        self.book = book
        self._size = picture_size
        self._leaf = 0

    def enter(self) -> None:
        heading, tiles, words = self.book[self._leaf]
        body = self._page.open(heading)
        pitch = self._size + 2
        for index in range(len(tiles)):
            self._page.picture(index, tiles[index], 81 - len(tiles) * pitch // 2 + index * pitch, 0)
        body.write((self._size // 8 + 1) * PAGE_COLUMNS if tiles else 0, words)
        if len(self.book) > 1:
            body.write(12 * PAGE_COLUMNS - 9, phrase(b"< %/% >"), self._leaf + 1, len(self.book))
        self.app.offer(
            phrase(b"Next") if self._leaf + 1 < len(self.book) else phrase(b"Done"), phrase(b"Back")
        )

    def press(self, key: int) -> None:
        step = 1 if key == A or key == RIGHT or key == DOWN else -1 if key == LEFT or key == UP else 0
        done = not step or key == A and self._leaf + 1 == len(self.book)
        self._leaf = 0 if done else (self._leaf + step) % len(self.book)
        self.app.sound(BACK if done else STEP)
        self.app.show(self._pause if done else self)
