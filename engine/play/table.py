"""What the main screens of all games share: presses, animation, and showing the position when it changes."""

from micropython import const

from engine.play.hints import Hints
from engine.play.pause import Pause
from engine.play.requests import HINT_REQUEST, UNDO_REQUEST, Requests
from engine.play.session import NO_MOVE
from engine.tiles.icons import HELPED_TILE
from engine.tunes import BACK, REFUSE
from engine.ui.canvas import PINK, WHITE, reveal
from engine.ui.popup import Popup
from engine.ui.screen import Screen
from handheld.keys import SELECT, START, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.play.adviser import Adviser
    from engine.play.lesson import Lesson
    from engine.play.session import Session
    from engine.ui.canvas import Layer
    from engine.ui.text import Text, Value

# A table's states.
READY = const(0)
ANIMATING = const(1)
THINKING = const(2)  # of a hint, or of the next move of a game that plays itself
REPLAYING = const(3)  # the moves that an undo leaves. Presses wait.


class Table(Screen):
    """A game supplies `draw`, `steer` and `choose`, and overrides others as it needs (docs/reference.md)."""

    def __init__(
        self, app: "App", layer: "Layer", session: "Session", adviser: "Adviser | None", message: "Text"
    ) -> None:
        super().__init__(app, layer)
        self.session = session
        self.state = READY
        self.frames_left = 0  # of the animation
        self.popup = Popup(app.canvas, app.stage)
        self.badge = app.canvas.sprite(layer, app.canvas.reel("icons"), app.canvas.right - 10, 1, HELPED_TILE)
        self.hints = Hints(self, adviser)
        self.requests = Requests(self)
        self.pause: Screen = Pause(self)
        self.ending: Screen | None = None
        self.lesson: Lesson | None = None
        self._message = message
        app.table = self
        if session.shelf.demo:
            from engine.play.onlooker import Onlooker

            app.watched = Onlooker(self)

    # What a game supplies.

    def draw(self) -> None:
        """Show the position and put the cursor somewhere sensible, or ask for the screen that is due."""
        raise NotImplementedError

    def steer(self, key: int) -> None:
        raise NotImplementedError

    def choose(self) -> None:
        raise NotImplementedError

    def back(self) -> bool:
        """Step back within a move. False if there is no such step, so that B means undo."""
        return False

    def select(self) -> None:
        self.requests.make(HINT_REQUEST)

    def animate(self) -> None:
        """Show the animation with `frames_left` to go. At 0 it must tidy up, however early that comes."""

    def idle(self) -> None:
        """A frame with nothing else to do."""

    def undone(self, played: int) -> None:
        """The game is about to go back to that many moves."""

    def restarted(self) -> None:
        """Another game has begun at this table."""

    def thinking(self) -> None:
        """Advice is about to be sought."""

    def refusal(self, request: int) -> "bytes | None":
        """Why this game does not allow that request now."""
        return None

    def grant(self, request: int) -> None:
        """Carry out a request of the game's own."""

    def bookmark(self) -> int:
        """Where the cursor is, or -1. The table is loaded afresh after the rules pages, and gets it back."""
        cursor = getattr(self, "cursor", -1)
        return cursor if isinstance(cursor, int) else -1

    def reopen(self, bookmark: int) -> None:
        setattr(self, "cursor", bookmark)  # noqa: B010  (it is the game's attribute, and of its type)
        self.draw()

    def show_ending(self) -> None:
        if not self.ending:  # the last move has been made, so this may allocate
            self.app.meter.stop()
            from engine.play.ending import Ending

            self.ending = Ending(self)
        self.app.show(self.ending)

    # What a game asks for.

    def start_animation(self, frames: int) -> None:
        """`animate` is called in each of the next frames, and then the position is drawn."""
        self.state = ANIMATING
        self.frames_left = frames

    def redraw_next_frame(self) -> None:
        self.start_animation(1)
        self.app.hurried = True

    def say(self, words: bytes, a: "Value" = None, b: "Value" = None, colour: int = WHITE) -> None:
        self.app.canvas.colour(self._message.grid, colour)
        self._message.show(words, a, b)

    def refuse(self, why: bytes) -> None:
        self.say(why, colour=PINK)
        self.app.sound(REFUSE)

    def ask(self, request: int, heading: bytes, words: bytes, verb: bytes) -> None:
        """Put a question. If the answer is A, which does `verb`, then `grant(request)` is called."""
        self.requests.question.put(request, heading, words, verb)

    def allows(self, move: int) -> bool:
        """Can the move be made now? If not, say why."""
        why = self.session.game.refusal(move)
        if why:
            self.refuse(why)
        return not why and self.hints.lesson_allows(move)

    def shown_advice(self) -> int:
        """The move to open the cursor on, or NO_MOVE."""
        return self.hints.shown()

    def take_back(self, played: int) -> None:
        self.app.sound(BACK)
        self.undone(played)
        self.session.undo(played)
        self.replay()

    def replay(self) -> None:
        """Bring the rules up to the shelf's last move, and draw that."""
        self.hints.why = b""
        self.state = REPLAYING

    def wait_for_advice(self) -> None:
        self.state = THINKING
        self.app.hurried = True

    def show_position(self) -> None:
        """Draw it, and then bring on whatever is due."""
        app = self.app
        session = self.session
        self.state = READY
        reveal(self.badge, session.counts() and not session.is_clean() and not app.watched)
        self.draw()
        if self.state != READY or app.next_screen or app.next_scene:
            return
        if session.game.over:
            self.show_ending()
        elif self.lesson and session.in_lesson() and self.lesson.is_due():
            app.show(self.lesson)
        elif app.watched and session.advised() == NO_MOVE:
            app.watched.find_move()

    # What the frame loop calls.

    def complete(self) -> None:
        if not self.lesson and self.session.in_lesson():
            self.session.end_lesson()

    def enter(self) -> None:
        if self.state != REPLAYING:
            self.state = READY
        self.requests.grant_agreed()
        if self.state == READY and not self.app.next_screen:
            self.show_position()
        bookmark = self.app.loader.bookmark
        self.app.loader.bookmark = -1
        if bookmark >= 0 and self.state == READY and not self.app.next_screen:
            self.reopen(bookmark)

    def is_busy(self) -> bool:
        return self.state == REPLAYING

    def is_moving(self) -> bool:
        return self.state != READY

    def dwell(self) -> int:
        return 9 if self.state == READY else 0

    def press(self, key: int) -> None:
        if self.state != READY:  # cut it short, and take the press once the position is drawn
            if self.state == ANIMATING:
                self.frames_left = 0
                self.animate()
            if self.state != THINKING or key != B:
                self.app.keys.hold_over(key)
            self.show_position()
        elif key == A:
            self.choose()
        elif key == B:
            if not self.back():
                self.requests.make(UNDO_REQUEST)
        elif key == SELECT:
            self.select()
        elif key == START:
            self.app.show(self.pause)
        else:
            self.steer(key)

    def tick(self) -> None:
        state = self.state
        if state == READY:
            if not self.app.canvas.behind:
                self.idle()
        elif state == ANIMATING:
            self.frames_left -= 1
            self.animate()
            if not self.frames_left and self.state == ANIMATING:
                self.show_position()
        else:
            self.app.hurried = True
            if self.app.canvas.behind:  # this frame is for drawing
                return
            if state == THINKING:
                self.hints.think()
            elif self.session.catch_up() and not self.hints.seek_if_wanted():
                self.redraw_next_frame()
