"""What the main screens of all the modes share: it turns presses into flips and swaps."""

from micropython import const

from engine.games.dungeon.progress import DOOR_MARKS_SETTING
from engine.games.dungeon.rules.game import FIRST_MONSTER, NOWHERE, swap
from engine.games.dungeon.screens.board import (
    ADVICE_MARK,
    CURSOR_MARK,
    GOLD_MARK,
    LANDING_MARK,
    PICKED_MARK,
    SWAP_FRAMES,
    TURN_FRAMES,
    WAKE_FRAMES,
)
from engine.games.dungeon.screens.view import DungeonView
from engine.phrases import phrase
from engine.play.requests import FIRST_OWN_REQUEST
from engine.play.session import NO_MOVE
from engine.play.table import Table
from engine.tiles.tokens import FLYING_FRAME_TILE, UNPLAYED_TILE
from engine.tunes import BACK, CHOOSE, FLIP, MONSTER, STEP, SWAP, TREASURE, UNLOCK
from engine.ui.canvas import GREEN, WHITE
from handheld.keys import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.dungeon.ai.reasons import Explainer
    from engine.games.dungeon.rules.game import Dungeon
    from engine.play.session import Session
    from engine.ui.text import Value

_FATAL_FLIP_REQUEST = const(FIRST_OWN_REQUEST)

_FLIGHT_FRAMES = const(5)  # from the tray to the frames' places
_TURNING = const(-2)  # in place of a move: cards turn over, and play no number

_WARNING_LIGHT = const(0xFF6000)
_DANGER_LIGHT = const(0xFF0000)


class BaseTable(Table):
    """A mode supplies `label` and an `ending`, and may extend `instruct` and `offer`."""

    def __init__(
        self,
        app: "App",
        session: "Session",
        game: "Dungeon",
        adviser: "Explainer | None",
        all_known: bool = False,
    ) -> None:
        self.view = view = DungeonView(app.canvas, app.stage, game, all_known)
        super().__init__(app, view.layer, session, adviser, view.caption.first)
        self.game = game
        self.marks_doors = all_known or app.keep.is_on(session.shelf.game, DOOR_MARKS_SETTING)
        view.clues.remembers = self.marks_doors
        self.cursor = 0
        self.picked = NOWHERE  # the first card of a swap
        self._adviser = adviser
        self._move = NO_MOVE  # being animated
        self._frames = 0  # that its animation takes
        self._undone = NO_MOVE  # to animate once the game has gone back
        self._steered = False  # the cursor has just stepped, so advice must not pull it back

        view.counts.layer.append(self.badge)
        app.canvas.move(self.badge, *view.counts.mark_at)

    # Showing the position.

    def draw(self) -> None:
        game = self.game
        view = self.view
        if self._undone != NO_MOVE:
            self.show_change(self._undone)
            self._undone = NO_MOVE
            return
        playing = self._is_playing()
        stepped = self._steered
        self._follow_advice()
        view.board.mark(CURSOR_MARK, self.cursor if playing else NOWHERE)
        view.board.mark(PICKED_MARK, self.picked)
        view.show(self.cursor, stepped)
        view.show_tray(self.played_number(0), self.played_number(1))
        self.label()
        self.app.light(_DANGER_LIGHT if view.caption.in_danger() else _WARNING_LIGHT, game.monsters)
        if not playing:
            return
        if self._adviser and self.hints.why and self.session.advised() != NO_MOVE:
            view.caption.tell(self.hints.why, self._adviser.purpose, GREEN)
        else:
            self.instruct()
        self.offer()

    def _is_playing(self) -> bool:
        return not (self.game.over or self.game.is_cleared())

    def _follow_advice(self) -> None:
        """Mark the advised cards. The cursor goes there only for a hint, which is asked for."""
        advised = self.session.advised()
        target = other = NOWHERE
        if advised != NO_MOVE:
            target = advised & 15
            if advised >= 16:
                other = advised >> 4
            if self.picked == target:
                target, other = other, NOWHERE
            elif self.picked == other:
                other = NOWHERE
            else:
                self.picked = NOWHERE
            if self.shown_advice() != NO_MOVE and not self._steered:
                self.cursor = target
        self._steered = False
        self.view.board.mark(ADVICE_MARK, target, other)

    def played_number(self, which: int) -> int:
        """What the first or the second flip of the latest turn played, or 0."""
        game = self.game
        if game.first_flip != NOWHERE:
            return 0 if which else game.showing(game.first_flip)
        return 0 if game.named == NOWHERE else (game.named >> 2 * which & 3) + 1

    def label(self) -> None:
        """Write the turn, the title and the number among the counts."""
        raise NotImplementedError

    def instruct(self) -> None:
        self.view.caption.instruct(self.picked, self.view.landing)

    def offer(self) -> None:
        """Say what the buttons do."""
        if self.picked != NOWHERE:
            back = phrase(b"Back")
        else:
            back = phrase(b"Undo") if self.session.can_undo() else b""
        self.app.offer(self.choose_verb(), back, self.select_verb(), phrase(b"Menu"))

    def choose_verb(self) -> bytes:
        game = self.game
        if game.must_swap():
            return phrase(b"Pick") if self.picked == NOWHERE else phrase(b"Swap")
        if self.cursor == game.first_flip:
            return b""
        return phrase(b"Shut") if game.face_up[self.cursor] else phrase(b"Flip")

    def select_verb(self) -> bytes:
        return phrase(b"Hint")

    def say(self, words: bytes, a: "Value" = None, b: "Value" = None, colour: int = WHITE) -> None:
        self.view.caption.say(words, colour, a, b)

    # Showing a change, which the game has already made.

    def show_change(self, move: int = _TURNING) -> None:
        """With no move, each card that has changed sides turns over."""
        game = self.game
        self._move = move
        self._frames = SWAP_FRAMES if move >= 16 else TURN_FRAMES + WAKE_FRAMES + 1
        if 0 <= move < 16 and game.first_flip == NOWHERE and self._is_playing():
            self._frames = TURN_FRAMES + _FLIGHT_FRAMES
        self.start_animation(self._frames)
        self.animate()

    def animate(self) -> None:
        move = self._move
        board = self.view.board
        if not self.frames_left:
            self._move = NO_MOVE
        elif move >= 16:
            board.show_swap(move >> 4, move & 15, self.frames_left)
        elif move != NO_MOVE:
            frame = self._frames - self.frames_left
            if move != _TURNING:
                self._fly(move, frame)
                if frame == TURN_FRAMES + 1:  # these come early, so that the frames land without a pause
                    self.view.show_panel(self.cursor)
                elif self.frames_left == 1 and self._is_playing():
                    self.instruct()
            board.show_turning(frame)

    def _fly(self, place: int, frame: int) -> None:
        """A flip's number goes to the tray. After the second flip, a frame then leaves each number."""
        game = self.game
        view = self.view
        board = view.board
        if frame < TURN_FRAMES:
            slot = view.tray[game.first_flip != place]
            board.fly(0, UNPLAYED_TILE + game.showing(place), board.cards[place], slot, frame + 1, 4)
        elif frame == TURN_FRAMES:
            board.land()
            view.show_tray(self.played_number(0), self.played_number(1))
            if game.first_flip == NOWHERE:
                board.mark(GOLD_MARK | LANDING_MARK, NOWHERE)
        elif self._frames == TURN_FRAMES + _FLIGHT_FRAMES:
            for which in range(2):
                end = game.also_named if which else game.named
                if end != NOWHERE:
                    done = frame - TURN_FRAMES
                    board.fly(
                        which, FLYING_FRAME_TILE, view.tray[which], board.cards[end], done, _FLIGHT_FRAMES
                    )

    # The buttons.

    def steer(self, key: int) -> None:
        """One card, and round from one edge to the other."""
        start = self.cursor
        across = (key == RIGHT) - (key == LEFT)
        down = (key == DOWN) - (key == UP)
        self.cursor = start + across & 3 | start + 4 * down & 12
        self.view.board.move_cursor(start, self.cursor)
        self.app.sound(STEP)
        self._steered = True
        self.start_animation(1)  # the odds and the dashes then follow the cursor

    def choose(self) -> None:
        place = self.cursor
        if not self.game.must_swap():
            self._flip(place)
        elif self.picked == NOWHERE:
            self._pick(place)
        elif place == self.picked:
            self.refuse(phrase(b"Move to another door first."))
        elif self.allows(swap(place, self.picked)):
            self.make(swap(place, self.picked))

    def _flip(self, place: int) -> None:
        if not self.allows(place):
            return
        if self.view.clues.is_fatal(place) and not self.app.watched:
            self.ask(
                _FATAL_FLIP_REQUEST,
                phrase(b"Wake a fourth monster?"),
                phrase(b"Only a monster can be behind\nthis door, so flipping it\nloses the game."),
                phrase(b"Flip it"),
            )
        else:
            self.make(place)

    def _pick(self, place: int) -> None:
        advised = self.session.advised()
        why = self.game.swap_refusal(place)
        strays = place != advised & 15 and place != advised >> 4
        if strays and self.session.in_lesson():
            self.hints.insist()
        elif why:
            self.refuse(why)
        else:
            if strays:
                self.session.follow(b"", 0)  # the hint has been turned down
            self.picked = place
            self.app.sound(CHOOSE)
            self.redraw_next_frame()

    def make(self, move: int) -> None:
        game = self.game
        self.session.play(move)
        self.hints.why = b""
        self.picked = NOWHERE
        board = self.view.board
        board.mark(ADVICE_MARK | PICKED_MARK, NOWHERE)
        if move >= 16:
            self.app.sound(SWAP)
        elif not game.face_up[move]:
            self.app.sound(FLIP)
        elif game.cards[move] >= FIRST_MONSTER:
            self.app.sound(MONSTER)
        else:
            self.app.sound(UNLOCK if board.is_unlocked(game.cards[move]) else TREASURE)
        self.show_change(move)

    def back(self) -> bool:
        if self.picked == NOWHERE:
            return False
        self.picked = NOWHERE
        self.app.sound(BACK)
        self.redraw_next_frame()
        return True

    def grant(self, request: int) -> None:
        if request == _FATAL_FLIP_REQUEST:
            self.make(self.cursor)

    def bookmark(self) -> int:
        return self.picked << 4 | self.cursor

    def reopen(self, bookmark: int) -> None:
        self.cursor = bookmark & 15
        self.picked = bookmark >> 4
        self.draw()

    def undone(self, played: int) -> None:
        shelf = self.session.shelf
        self.picked = NOWHERE
        if played == self.game.played - 1:
            move = shelf.moves[played - shelf.folded]
            self._undone = move if move >> 4 > move & 15 else _TURNING

    def restarted(self) -> None:
        self.picked = NOWHERE
