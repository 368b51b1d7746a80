"""What the main screens of all games share: drawing, animation, undo, hints, pause and being watched."""

from micropython import const

from engine.phrases import phrase
from engine.play.adviser import HARD, LONGEST_PLAN, Adviser
from engine.play.pause import Pause
from engine.play.requests import HINT_REQUEST, NEW_DEAL_REQUEST, RESTART_REQUEST, UNDO_REQUEST, Question
from engine.play.session import NO_MOVE
from engine.save.keep import ASSISTED, COUNTED
from engine.tunes import BACK, HINT, REFUSE
from engine.ui.canvas import INK, PINK, WHITE, reveal
from engine.ui.effort import EFFORT, LITTLE, SLOW
from engine.ui.popup import Popup
from engine.ui.screen import Screen
from handheld.keys import SELECT, START, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from displayio import Group

    from engine.app import App
    from engine.play.lesson import Lesson
    from engine.play.session import Session
    from engine.ui.page import Page
    from engine.ui.text import Text, Value

# A table is in one of these modes. From DRAWING on, presses wait until it is READY.
READY = const(0)
ANIMATING = const(1)
THINKING = const(2)  # of a hint, or of the next move of a game that plays itself
DRAWING = const(3)  # the position, a part at a time
REPLAYING = const(4)  # the moves that an undo leaves
REPLAYING_FOR_HINT = const(5)


class Table(Screen):
    """A game supplies `draw`, `steer` and `choose`, and overrides others as it needs (docs/reference.md)."""

    steered = False  # by an onlooker: `interrupt` takes the presses, and the prompt is the game's own

    def __init__(
        self,
        app: "App",
        layer: "Group",
        session: "Session",
        adviser: "Adviser | None",
        message: "Text",
        page: "Page | None" = None,
    ) -> None:
        super().__init__(app, layer)
        self.session = session
        self.adviser = adviser or Adviser()  # until the game has loaded its own
        self.page: Any = page  # for a game that shows whole pages of its own
        self.popup = Popup(app.canvas, app.stage)
        self.badge = app.canvas.text(layer, app.canvas.right - 42, 1, 8, PINK, 1, INK)
        self.badge.show(phrase(b"Assisted"))
        self.pause: Screen = Pause(self)
        self.ending: Screen | None = None
        self.lesson: Lesson | None = None
        self.demo = not (session.shelf.kept or session.shelf.moves)  # a watched record has room for moves
        self.mode = READY
        self.frames_left = 0  # of the animation
        self.why = b""  # of the latest hint
        self._question = Question(self)
        self._message = message
        self._advice = bytearray(LONGEST_PLAN)
        self._step = 0  # the next part to draw, or the frames spent thinking
        self._request = 0  # to act on as the table is entered
        self._nudged = self._recorded = False
        app.table = self
        if self.demo:
            app.watched = self

    # What a game supplies.

    def draw(self) -> None:
        """Show the position and put the cursor somewhere sensible, or ask for the screen that is due."""
        raise NotImplementedError

    def draw_part(self, part: int) -> bool:
        """Called after `draw` with 0, 1, 2... while it returns True. A part that draws much ends a frame."""
        return False

    def animate(self) -> None:
        """Show the animation with `frames_left` to go. At 0 it must tidy up, however early that comes."""

    def steer(self, key: int) -> None:
        raise NotImplementedError

    def choose(self) -> None:
        raise NotImplementedError

    def back(self) -> bool:
        """Step back within a move. False if there is no such step, so that B means undo."""
        return False

    def undo_point(self) -> int:
        """The number of moves that an undo would leave, or NO_MOVE."""
        return self.session.game.undo_point(self.session.shelf.moves)

    def hint_point(self) -> int:
        """The number of moves that a hint would start from, or NO_MOVE if none can be given now."""
        session = self.session
        if session.game.over:
            return NO_MOVE
        return session.on_course() if hasattr(session, "on_course") else session.game.played

    def select(self) -> None:
        self.hint()

    def idle(self) -> None:
        """A frame with nothing else to do."""

    def start(self, deal: int, flags: int) -> None:
        """Begin another game. A game that keeps notes about the last one clears them here."""
        self.session.start(deal, flags)
        self.why = b""

    def show_ending(self) -> None:
        if not self.ending:  # the last move has been made, so this may allocate
            self.app.loader.end_play()
            from engine.play.ending import Ending

            self.ending = Ending(self)
        self.app.show(self.ending)

    # What a game asks for.

    def start_animation(self, frames: int) -> None:
        """`animate` is called in each of the next frames, and then the position is drawn."""
        self.mode = ANIMATING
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
        self._question.put(request, heading, words, verb)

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
        self.app.sound(REFUSE)
        self.app.notice = phrase(b"The lesson wants this move")

    def shown_advice(self) -> int:
        """The move to open the cursor on. A learner finds it alone, unless they ask or go wrong."""
        return self.session.advised() if self._nudged or not self.session.in_lesson() else NO_MOVE

    # What the frame loop calls.

    def complete(self) -> None:
        if not self.lesson and self.session.in_lesson():
            self.session.end_lesson()

    def enter(self) -> None:
        request = self._request
        self._request = 0
        if request:
            self.grant(request)
        if self.mode < REPLAYING and not (request and self.mode) and not self.app.next_screen:
            self._redraw()

    def dwell(self) -> int:
        return 9 if self.mode == READY else 0

    def press(self, key: int) -> None:
        if self.mode != READY:  # cut it short, and take the press once the position is drawn
            if self.mode == ANIMATING:
                self.frames_left = 0
                self.animate()
            self.app.held_over = 0 if self.mode == THINKING and key == B else key
            self._redraw()
        elif key == A:
            self.choose()
        elif key == B:
            if not self.back():
                self.undo(False)
        elif key == SELECT:
            self.select()
        elif key == START:
            self.app.show(self.pause)
        else:
            self.steer(key)

    def tick(self) -> None:
        mode = self.mode
        if mode == READY:
            self.idle()
        elif mode == ANIMATING:
            self.frames_left -= 1
            self.animate()
            if not self.frames_left:
                self._redraw()
        elif mode == DRAWING:
            self._draw_parts()
        elif mode == THINKING:
            self._think()
        else:
            self.app.hurried = True
            if self.session.catch_up():
                if mode == REPLAYING_FOR_HINT:
                    self.seek_advice()
                else:
                    self.redraw_next_frame()

    def _redraw(self) -> None:
        self.mode = DRAWING
        self._step = 0
        shelf = self.session.shelf
        # A lesson counts nowhere. Nor does a challenge, but there help costs a star or a best.
        helped = shelf.flags & (ASSISTED if shelf.challenge else ASSISTED | COUNTED) == ASSISTED
        reveal(self.badge.grid, helped and not self.app.watched)
        self.draw()
        if self.mode == DRAWING:
            self._draw_parts()

    def _draw_parts(self) -> None:
        app = self.app
        more = True
        while more:
            if LITTLE < EFFORT[0] < SLOW and not app.next_screen:
                app.hurried = True
                return
            self._step += 1
            more = self.draw_part(self._step - 1)
            EFFORT[0] += 2  # for its Python, even if it changed nothing
        if self.mode != DRAWING:
            return
        self.mode = READY
        if app.next_screen or app.next_scene:
            return
        if self.session.game.over:
            self.show_ending()
        elif self.lesson and self.session.in_lesson() and self.lesson.is_due():
            app.show(self.lesson)
        elif app.watched and self.session.advised() == NO_MOVE:
            if self._recorded:  # it stops part-way, and the onlooker may play on
                self.stop_watching()
            else:
                self.seek_advice()

    # Requests. Each is refused, asked about or granted in the frame in which it is made.

    def refusal(self, request: int) -> "bytes | None":
        if request == HINT_REQUEST and self.hint_point() == NO_MOVE:
            return phrase(b"There is no hint to give now")
        if request == UNDO_REQUEST and (not self.session.can_undo() or self.undo_point() < 0):
            return phrase(b"There is nothing to undo")
        if request == NEW_DEAL_REQUEST and self.session.shelf.challenge:
            return phrase(b"A challenge keeps its cards")
        return None

    def request(self, request: int) -> None:
        """Ask first if it would cost a clean record, a half-made turn or a game in progress."""
        why = self.refusal(request)
        if why:
            self.refuse(why)
        elif not self._question.put_if_costly(request):
            self.resume(request)

    def resume(self, request: int = 0) -> None:
        """Come back to the table from any screen, and grant the request."""
        if self.app.screen is self:
            self.grant(request)
        else:
            self._request = request
            self.app.show(self)

    def grant(self, request: int) -> None:
        """A game that asks questions of its own extends this."""
        if request == UNDO_REQUEST:
            self.take_back(self.undo_point())
        elif request == HINT_REQUEST:
            self._give_hint()
        elif request == RESTART_REQUEST or request == NEW_DEAL_REQUEST:
            self.session.shelf.give_up(self.session.mode)
            if request == RESTART_REQUEST:
                self.start(self.session.shelf.deal, ASSISTED)  # its cards have been seen
            else:
                self.start(self.app.new_deal(), 0)
            if self.session.game.played < self.session.shelf.length:  # a challenge's opening
                self.mode = REPLAYING
            else:
                self.app.canvas.redraw()
                self._redraw()

    def undo(self, warned: bool) -> None:
        if warned and not self.refusal(UNDO_REQUEST):
            self.resume(UNDO_REQUEST)
        else:
            self.request(UNDO_REQUEST)

    def take_back(self, played: int) -> None:
        self.app.sound(BACK)
        self.session.undo(played)
        self.why = b""
        self.mode = REPLAYING

    def hint(self) -> None:
        self.request(HINT_REQUEST)

    def _give_hint(self) -> None:
        if self.session.in_lesson():
            self._nudged = True
            self.redraw_next_frame()
            return
        self.say(phrase(b"Thinking..."))
        played = self.hint_point()
        if played < self.session.game.played:
            self.take_back(played)
            self.mode = REPLAYING_FOR_HINT
        else:
            self.seek_advice()

    def seek_advice(self, seat: int = 0) -> None:
        if hasattr(self.session, "advise"):  # a challenge, which has its solution
            self.session.advise()
            self.app.sound(HINT)
            self.redraw_next_frame()
            return
        self.adviser.begin(seat, HARD, self.session.shelf.deal)
        self.mode = THINKING
        self.app.hurried = True

    def _think(self) -> None:
        adviser = self.adviser
        self.app.hurried = True
        if not adviser.think():
            return
        for index in range(adviser.length):
            self._advice[index] = adviser.plan[index]
        self.session.follow(self._advice, adviser.length, self.session.game.played)
        self.session.assist()
        self.why = adviser.why
        if not self.app.watched:
            self.app.sound(HINT)
        self.redraw_next_frame()

    # Being watched.

    def watch(self, moves: bytes) -> None:
        """Play a record's moves from the set-up."""
        self.session.follow(moves, len(moves))
        self._recorded = True
        self.app.watched = self

    def interrupt(self, key: int) -> None:
        """An onlooker has pressed a key."""
        self.stop_watching()

    def stop_watching(self) -> None:
        if self._recorded:
            self._recorded = False
            self.session.follow(b"", 0)
        self.app.watched = None
        if self.mode == THINKING:
            self.mode = READY
        if self.demo:
            self.app.open_title()
        else:
            self.app.show(self)

    # The flags that came before `mode`, for programs that use them.

    @property
    def busy(self) -> bool:
        return self.mode >= DRAWING

    @busy.setter
    def busy(self, replaying: bool) -> None:
        self.mode = REPLAYING if replaying else READY

    @property
    def frames(self) -> int:
        return self.frames_left if self.mode == ANIMATING else 0

    @frames.setter
    def frames(self, frames: int) -> None:
        self.start_animation(frames)
        if not frames:
            self.mode = READY

    @property
    def advising(self) -> int:
        return int(self.mode == THINKING)

    @advising.setter
    def advising(self, thinking: int) -> None:
        self.mode = THINKING if thinking else READY

    @property
    def wants_hint(self) -> bool:
        return self._request == HINT_REQUEST or self.mode == REPLAYING_FOR_HINT

    @wants_hint.setter
    def wants_hint(self, wanted: bool) -> None:
        if wanted and self.mode == REPLAYING:
            self.mode = REPLAYING_FOR_HINT
        elif wanted and not self.refusal(HINT_REQUEST):
            self.resume(HINT_REQUEST)

    @property
    def wants_undo(self) -> bool:
        return self._request == UNDO_REQUEST

    @wants_undo.setter
    def wants_undo(self, wanted: bool) -> None:
        if wanted:
            self.undo(True)
