"""A guided first game: a fixed deal, the moves to make, and notes that come up along the way."""

from engine.phrases import phrase
from engine.tunes import CHOOSE
from engine.ui.canvas import GOLD, INK, WHITE, reveal
from engine.ui.screen import Screen
from handheld.keys import START, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.table import Table


class Lesson(Screen):
    """Each note is the number of moves made before it, and up to four lines. The last ends the lesson."""

    def __init__(
        self, table: "Table", y: int, columns: int, moves: bytes, notes: "tuple[tuple[int, bytes], ...]"
    ) -> None:
        super().__init__(table.app, table.layer)
        canvas = self.app.canvas
        self._table = table
        self._notes = notes
        self._next = 0
        while self._next + 1 < len(notes) and notes[self._next][0] < table.session.game.played:
            self._next += 1
        table.session.follow(moves, len(moves))
        self._card = canvas.layer(self.layer, True)
        canvas.box(self._card, 0, y, columns * 5 + 4, 38, GOLD)
        canvas.box(self._card, 1, y + 1, columns * 5 + 2, 36, WHITE)
        self._words = canvas.text(self._card, 3, y + 3, columns, INK, 4)

    def is_due(self) -> bool:
        return self._notes[self._next][0] <= self._table.session.game.played

    def enter(self) -> None:
        names = self.app.prompt.names
        self._words.show(self._notes[self._next][1], names[1], names[3], names[2])  # B, Select, Start
        reveal(self._card, True)
        self.app.offer(phrase(b"Go on"), b"", b"", phrase(b"Skip the lesson"))

    def leave(self) -> None:
        reveal(self._card, False)

    def press(self, key: int) -> None:
        if key == A and self._next + 1 < len(self._notes):
            self._next += 1
        elif key == A or key == START:
            self._table.session.end_lesson()
        else:
            return
        self.app.sound(CHOOSE)
        self.app.show(self._table)
