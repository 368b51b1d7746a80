"""Gets advice for a table: from its adviser, from a challenge's solution, or from the lesson."""

from engine.phrases import phrase
from engine.play.adviser import HARD
from engine.play.session import NO_MOVE
from engine.tunes import HINT, REFUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.adviser import Adviser
    from engine.play.table import Table


class Hints:
    def __init__(self, table: "Table", adviser: "Adviser | None") -> None:
        self.adviser = adviser
        self.why = b""  # of the latest hint, until the table clears it
        self._table = table
        self._plan = bytearray(len(adviser.plan) if adviser else 0)  # the adviser may go on to other work
        self._wanted = False  # as soon as the moves that strayed have been taken back
        self._nudged = False  # the learner has asked for the lesson's move, or missed it

    def are_offered(self) -> bool:
        session = self._table.session
        has_source = self.adviser or session.in_lesson() or session.shelf.challenge
        return bool(has_source) and session.hint_point() != NO_MOVE

    def give(self) -> None:
        table = self._table
        session = table.session
        if session.in_lesson():
            self._nudged = True
            table.redraw_next_frame()
            return
        table.say(phrase(b"Thinking..."))
        self._wanted = True
        if session.hint_point() < session.game.played:
            table.take_back(session.hint_point())
        else:
            self.seek_if_wanted()

    def seek_if_wanted(self) -> bool:
        wanted = self._wanted
        self._wanted = False
        if wanted:
            self.seek()
        return wanted

    def seek(self) -> None:
        table = self._table
        session = table.session
        table.thinking()
        if session.follow_solution():
            self._announce()
        elif self.adviser:
            self.adviser.begin(session.game.seat, HARD, session.shelf.deal)
            table.wait_for_advice()

    def think(self) -> None:
        adviser = self.adviser
        if adviser and adviser.think():
            for index in range(adviser.length):
                self._plan[index] = adviser.plan[index]
            session = self._table.session
            session.follow(self._plan, adviser.length, session.game.played)
            self.why = adviser.why
            self._announce()

    def _announce(self) -> None:
        table = self._table
        table.session.assist()
        if not table.app.watched:
            table.app.sound(HINT)
        table.redraw_next_frame()

    # In a lesson, a learner finds each move alone, unless they ask or go wrong.

    def shown(self) -> int:
        session = self._table.session
        return session.advised() if self._nudged or not session.in_lesson() else NO_MOVE

    def lesson_allows(self, move: int) -> bool:
        session = self._table.session
        if session.in_lesson() and move != session.advised():
            self.insist()
            return False
        self._nudged = False
        return True

    def insist(self) -> None:
        """Put the cursor on the lesson's move."""
        self.give()
        self._table.app.sound(REFUSE)
        self._table.app.notice = phrase(b"Not that one. Try this move.")
