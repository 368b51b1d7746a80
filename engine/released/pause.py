"""A pause menu whose rules pages stay in memory, on the table's `Page`."""

from engine.phrases import phrase
from engine.play import pause
from engine.tunes import BACK, STEP
from engine.ui.page import PAGE_COLUMNS
from engine.ui.screen import Screen
from handheld.keys import DOWN, LEFT, RIGHT, UP, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.table import Table

    # Each page has a heading, the tiles of its pictures, and words to go under them.
    Book = tuple[tuple[bytes, bytes, bytes], ...]


class Pause(pause.Pause):
    def __init__(self, table: "Table", book: "Book", picture_size: int) -> None:
        super().__init__(table)
        self._rules = RulesPages(self, table, book, picture_size)

    def open_rules(self) -> None:
        self.app.show(self._rules)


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
