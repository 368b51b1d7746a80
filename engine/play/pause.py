"""The pause menu, and the rules pages behind it."""

from micropython import const

from engine.phrases import phrase
from engine.save.keep import ASSISTED
from engine.tunes import BACK, CHOOSE, STEP
from engine.ui.page import PAGE_COLUMNS, Menu
from engine.ui.screen import Screen
from handheld.keys import DOWN, LEFT, RIGHT, START, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.play.table import Table

    # Each page has a heading, the tiles of its pictures, and words to go under them.
    Book = tuple[tuple[bytes, bytes, bytes], ...]

_RESUME = const(0)
_HINT = const(1)
_UNDO = const(2)
_RULES = const(3)
_SOUND = const(4)
_QUIT = const(5)
_ITEMS = (
    phrase(b"Resume"),
    phrase(b"Hint"),
    phrase(b"Undo"),
    phrase(b"How to play"),
    phrase(b"Sound %"),
    phrase(b"Save and leave"),
)


class Pause(Screen):
    def __init__(self, table: "Table", book: "Book", picture_size: int) -> None:
        super().__init__(table.app, table.page.layer)
        self._table = table
        self._menu = Menu(self.app, self.layer, 38, table.page.top + 16)
        self._rules = RulesPages(self, table, book, picture_size)

    def enter(self) -> None:
        shelf = self._table.session.shelf
        body = self._table.page.open(phrase(b"Paused: deal %"), shelf.deal or b"-")
        for item in range(len(_ITEMS)):
            body.write(
                (item + 2) * PAGE_COLUMNS + 9,
                _ITEMS[item],
                phrase(b"on") if self.app.keep.sound else phrase(b"off"),
            )
        body.line(
            11,
            phrase(b"  Assisted: sets no record")
            if shelf.flags & ASSISTED
            else phrase(b" Hints make a game assisted"),
        )
        tiles = self._rules.book[0][1]
        for index in range(min(len(tiles), 3)):
            self._table.page.picture(index, tiles[index], 6, 2 + 27 * index)
        self._menu.open(len(_ITEMS), self._menu.row)
        self.app.offer(phrase(b"Choose"), phrase(b"Resume"))
        self.app.saver.due = True

    def leave(self) -> None:
        self._menu.close()

    def press(self, key: int) -> None:
        app = self.app
        item = self._menu.row if key == A else _RESUME
        if key != A and key != B and key != START:
            self._menu.steer(key)
            return
        if item == _SOUND:
            app.keep.sound = not app.keep.sound
            app.saver.changed = True
            self._table.page.body.line(
                _SOUND + 2, phrase(b"         Sound %"), phrase(b"on") if app.keep.sound else phrase(b"off")
            )
        elif item == _RULES:
            app.show(self._rules)
        elif item == _QUIT:
            app.saver.due = True
            app.open_title()
        else:
            self._menu.row = _RESUME
            app.show(self._table)
            self._table.wants_hint = item == _HINT
            self._table.wants_undo = item == _UNDO
        app.sound(CHOOSE)


class RulesPages(Screen):
    def __init__(self, pause: Pause, table: "Table", book: "Book", picture_size: int) -> None:
        super().__init__(pause.app, pause.layer)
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
        body.write(12 * PAGE_COLUMNS - 7, phrase(b"< %/% >"), self._leaf + 1, len(self.book))
        self.app.offer(phrase(b"Next"), phrase(b"Back"))

    def press(self, key: int) -> None:
        step = 1 if key == A or key == RIGHT or key == DOWN else -1 if key == LEFT or key == UP else 0
        done = not step or key == A and self._leaf + 1 == len(self.book)
        self._leaf = 0 if done else (self._leaf + step) % len(self.book)
        self.app.sound(BACK if done else STEP)
        self.app.show(self._pause if done else self)
