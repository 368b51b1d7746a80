"""A guided first game: a fixed deal, the moves to make, and notes that come up along the way."""

from micropython import const

from engine.games import GAMES
from engine.phrases import phrase
from engine.save.layout import LESSON_TAG
from engine.save.shelf import LESSON
from engine.tunes import CHOOSE
from engine.ui.canvas import INK, WHITE, reveal
from engine.ui.popup import draw_frame
from engine.ui.screen import Screen
from handheld.keys import START, A

TYPE_CHECKING = const(False)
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
        self._finished = self.app.keep.sections.get(GAMES[table.session.shelf.game].id, LESSON_TAG, 1)
        self._next = 0
        while self._next + 1 < len(notes) and notes[self._next][0] < table.session.game.played:
            self._next += 1
        table.session.follow(moves, len(moves))
        self._card = canvas.layer(self.app.stage, True)  # over whatever the game adds to its layer later
        self._words = canvas.text(self._card, min(5, (160 - 5 * columns) // 2), y + 3, columns, INK, 4, WHITE)
        draw_frame(canvas, self._card, self._words, 4, WHITE)

    def is_due(self) -> bool:
        return self._notes[self._next][0] <= self._table.session.game.played

    def enter(self) -> None:
        self._write_note()
        reveal(self._card, True)
        self.app.offer(phrase(b"Go on"), b"", b"", phrase(b"Skip the lesson"))

    def _write_note(self) -> None:
        names = self.app.prompt.names
        self._words.show(self._notes[self._next][1], names[1], names[3], names[2])  # B, Select, Start

    def leave(self) -> None:
        reveal(self._card, False)

    def press(self, key: int) -> None:
        if key != A and key != START:
            return
        session = self._table.session
        self.app.sound(CHOOSE)
        is_last = self._next + 1 == len(self._notes)
        if is_last:
            self._finished.length = 1
        if is_last or key == START:
            session.end_lesson()
        else:
            self._next += 1
        if key == START and self._go_where_wanted():
            return
        if session.in_lesson() and self.is_due():
            self._write_note()  # the card stays up, and only its words change
        else:
            self.app.show(self._table)

    def _go_where_wanted(self) -> bool:
        """If the lesson was offered on the way to something else, `GameMenu.offer_lesson` has left word."""
        app = self.app
        wanted = app.loader.trail[0].cursor
        if not isinstance(wanted, tuple):
            return False
        practice = self._table.session.shelf
        practice.start(0, LESSON)
        practice.section.length = 0  # so that no game is left to continue
        app.loader.trail, shelf, mode, options, deal, flags = wanted
        app.open_title()
        if shelf:  # as `open_game` would, but play allocates nothing
            shelf.mode = mode
            for index in range(len(options)):
                shelf.options[index] = options[index]
            shelf.start(deal or app.new_deal(), flags)
            app.loader.shelf = shelf
            app.next_scene = "scene"
        return True
