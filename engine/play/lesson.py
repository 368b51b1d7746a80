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
from handheld.keys import RIGHT, START, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.play.table import Table

_READING_FRAMES = const(20)  # until then, an arrow was meant for the table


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
        self._next = self._frames = 0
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

    def _write_note(self) -> None:
        notes = self._notes
        names = self.app.prompt.names
        self._words.show(notes[self._next][1], names[1], names[3], names[2])  # B, Select, Start
        self._frames = 0
        if self._next + 1 == len(notes):
            self.app.offer(phrase(b"Play on"))
        else:
            self.app.offer(
                phrase(b"Try it") if self._asks() else phrase(b"Go on"), b"", b"", phrase(b"Skip the lesson")
            )

    def _asks(self) -> bool:
        """Is this the last note before a move?"""
        following = self._next + 1
        return following < len(self._notes) and self._notes[following][0] > self._table.session.game.played

    def leave(self) -> None:
        reveal(self._card, False)

    def tick(self) -> None:
        self._frames += self._frames < _READING_FRAMES

    def press(self, key: int) -> None:
        """A learner who has read what to do reaches for the arrows, so they close such a note too."""
        table = self._table
        if not (
            key == A or key == START or key <= RIGHT and self._frames == _READING_FRAMES and self._asks()
        ):
            return
        self.app.sound(CHOOSE)
        if self._next + 1 == len(self._notes):
            self._finished.length = 1
            table.session.end_lesson()
            self.app.show(table.pause if key == START else table)
        elif key == START:
            table.session.end_lesson()
            if not self._go_where_wanted():
                self.app.show(table)
        else:
            self._next += 1
            if self.is_due():
                self._write_note()  # the card stays up, and only its words change
            else:
                self.app.show(table)

    def _go_where_wanted(self) -> bool:
        """False unless the lesson was offered on the way to something else."""
        app = self.app
        wanted = app.loader.wanted
        if not wanted:
            return False
        practice = self._table.session.shelf
        practice.start(0, LESSON)
        practice.section.length = 0  # so that no game is left to continue
        app.loader.trail = wanted.trail
        app.loader.wanted = None
        app.open_title()
        shelf = wanted.shelf
        if shelf:  # as `open_game` would, but play allocates nothing
            shelf.mode = wanted.mode
            for index in range(len(wanted.options)):
                shelf.options[index] = wanted.options[index]
            shelf.start(wanted.deal or app.new_deal(), wanted.flags)
            app.loader.shelf = shelf
            app.next_scene = "scene"
        return True
