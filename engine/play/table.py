"""What the main screens of all games share: animation, pause, undo, hints, lessons and being watched."""

from engine.phrases import phrase
from engine.play.adviser import HARD, LONGEST_PLAN
from engine.play.session import NO_MOVE
from engine.tunes import BACK, HINT, REFUSE
from engine.ui.canvas import GOLD, PINK, WHITE
from engine.ui.screen import Screen
from handheld.keys import SELECT, START, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from engine.app import App
    from engine.play.adviser import Adviser
    from engine.play.lesson import Lesson
    from engine.play.session import Session
    from engine.ui.page import Page
    from engine.ui.text import Text, Value


class Table(Screen):
    """A game supplies `draw`, `animate`, `steer`, `choose`, `back` and `undo_point`."""

    def __init__(
        self,
        app: "App",
        layer: "Group",
        session: "Session",
        adviser: "Adviser",
        message: "Text",
        page: "Page",
    ) -> None:
        super().__init__(app, layer)
        self.session = session
        self.adviser = adviser
        self.page = page
        self.pause: Screen = self
        self.lesson: Lesson | None = None
        self.demo = session.shelf not in app.keep.shelves and not session.shelf.moves
        self.busy = self.wants_hint = self.wants_undo = False
        self.frames = 0  # left of the animation
        self.advising = 0  # frames for which a hint has been thought about
        self.why = b""  # of the latest hint
        self._message = message
        self._advice = bytearray(LONGEST_PLAN)
        self._warned = self._nudged = self._recorded = False
        app.table = self
        if self.demo:
            app.watched = self

    def draw(self) -> None:
        """Show the position and put the cursor somewhere sensible, or ask for the screen that is due."""
        raise NotImplementedError

    def animate(self) -> None:
        """Show the animation with `frames` to go. At 0 it must tidy up, however early that comes."""

    def steer(self, key: int) -> None:
        raise NotImplementedError

    def choose(self) -> None:
        raise NotImplementedError

    def back(self) -> bool:
        """Step back within a move. False if there is no such step, so that B means undo."""
        raise NotImplementedError

    def undo_point(self) -> int:
        """The number of moves that an undo would leave, or NO_MOVE."""
        raise NotImplementedError

    def select(self) -> None:
        self.hint()

    def idle(self) -> None:
        """A frame with nothing else to do."""

    def seek_advice(self, seat: int = 0) -> None:
        self.adviser.begin(seat, HARD, self.session.shelf.deal)
        self.advising = 1

    def enter(self) -> None:
        if not self.busy:
            self._settle()

    def dwell(self) -> int:
        return 0 if self.frames or self.advising else 9

    def press(self, key: int) -> None:
        if self.frames:  # cut it short, and take the press once the position is drawn
            self.frames = 1
            self.tick()
            if not self.app.next_screen:
                self.app.held_over = key
            return
        warned = self._warned
        self._warned = False
        if self.advising:
            self.advising = 0
            self._settle()
            self.app.held_over = 0 if key == B else key
        elif key == A:
            self.choose()
        elif key == B:
            if not self.back():
                self.undo(warned)
        elif key == SELECT:
            self.select()
        elif key == START:
            self.app.show(self.pause)
        else:
            self.steer(key)

    def tick(self) -> None:
        if self.frames:
            self.frames -= 1
            self.animate()
            if not self.frames:
                self._settle()
        elif self.busy:
            if self.session.catch_up():
                self.busy = False
                self.frames = 1  # drawing gets a frame of its own
        elif self.advising:
            self._advise()
        elif self.wants_hint:
            self.wants_hint = False
            self.hint()
        elif self.wants_undo:
            self.wants_undo = False
            self.undo(False)
        else:
            self.idle()

    def _settle(self) -> None:
        self.draw()
        if self.app.next_screen or self.frames:
            return
        if self.lesson and self.session.in_lesson() and self.lesson.is_due():
            self.app.show(self.lesson)
        elif self.app.watched and self.session.advised() == NO_MOVE:
            if self._recorded:  # it stops part-way, and the onlooker may play on
                self.stop_watching()
            else:
                self.seek_advice()

    def say(self, words: bytes, a: "Value" = 0, b: "Value" = 0, colour: int = WHITE) -> None:
        self.app.canvas.colour(self._message.grid, colour)
        self._message.show(words, a, b)

    def refuse(self, why: bytes) -> None:
        self.say(why, colour=PINK)
        self.app.sound(REFUSE)

    def allows(self, move: int) -> bool:
        """Can the move be made now? If not, say why."""
        why = self.session.game.refusal(move)
        if not why and self.session.in_lesson() and move != self.session.advised():
            self.insist()
            return False
        if why:
            self.refuse(why)
        else:
            self._nudged = False
        return not why

    def insist(self) -> None:
        """Put the cursor on the lesson's move."""
        self.hint()
        self.refuse(phrase(b"For the lesson, choose this"))

    def shown_advice(self) -> int:
        """The move to open the cursor on. A learner finds it alone, unless they ask or go wrong."""
        return self.session.advised() if self._nudged or not self.session.in_lesson() else NO_MOVE

    def undo(self, warned: bool) -> None:
        played = self.undo_point() if self.session.can_undo() else NO_MOVE
        if played == NO_MOVE:
            self.refuse(phrase(b"Nothing can be undone"))
        elif self.session.undo_assists(played) and not warned:
            self._warned = True
            self.say(phrase(b"% again to undo (as assisted)"), self.app.prompt.names[1], colour=GOLD)
        else:
            self.say(phrase(b"Undoing"))
            self.take_back(played)

    def take_back(self, played: int) -> None:
        self.app.sound(BACK)
        self.session.undo(played)
        self.why = b""
        self.busy = True

    def hint(self) -> None:
        if self.session.in_lesson():
            self._nudged = True
            self.draw()
        else:
            self.say(phrase(b"Thinking"))
            self.seek_advice()

    def _advise(self) -> None:
        adviser = self.adviser
        if not adviser.think():
            if not self.app.watched and self.advising & 3 == 3:
                self.say(phrase(b"Thinking") if self.advising & 4 else phrase(b"Thinking..."))
            self.advising += 1
            return
        self.advising = 0
        for index in range(adviser.length):
            self._advice[index] = adviser.plan[index]
        self.session.follow(self._advice, adviser.length, self.session.game.played)
        self.session.assist()
        self.why = adviser.why
        if not self.app.watched:
            self.app.sound(HINT)
        self.frames = 1

    def watch(self, moves: bytes) -> None:
        """Play a record's moves from the set-up."""
        self.session.follow(moves, len(moves))
        self._recorded = True
        self.app.watched = self

    def stop_watching(self) -> None:
        if self._recorded:
            self._recorded = False
            self.session.follow(b"", 0)
        self.app.watched = None
        self.advising = 0
        if self.demo:
            self.app.open_title()
        else:
            self.app.show(self)
