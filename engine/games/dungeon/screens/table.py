"""What the main screens of all the modes share: it turns presses into flips and swaps."""

from micropython import const

from engine.games.dungeon.progress import DOOR_MARKS_SETTING
from engine.games.dungeon.rules.game import DOORS, FIRST_MONSTER, NOWHERE, swap
from engine.games.dungeon.screens.board import TURN_FRAMES, WAKE_FRAMES
from engine.games.dungeon.screens.card_notes import NOTES_TAUGHT, CardNotes
from engine.games.dungeon.screens.instructions import instruct
from engine.games.dungeon.screens.tray import Tray
from engine.games.dungeon.screens.view import DungeonView
from engine.phrases import phrase
from engine.play.requests import FIRST_OWN_REQUEST
from engine.play.session import NO_MOVE
from engine.play.table import Table
from engine.tiles.cards import DOORWAY_TILE
from engine.tiles.tokens import FLYING_DOOR1_TILE, UNPLAYED_TILE
from engine.tunes import BACK, CHOOSE, FLIP, MONSTER, STEP, SWAP, TREASURE, UNLOCK
from engine.ui.canvas import GREEN, WHITE
from handheld.keys import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.dungeon.ai.reasons import Explainer
    from engine.games.dungeon.ai.solution import Solution
    from engine.games.dungeon.rules.game import Dungeon
    from engine.play.session import Session
    from engine.ui.text import Value

_FATAL_FLIP_REQUEST = const(FIRST_OWN_REQUEST)

_SWAP_FRAMES = const(6)
_FLIGHT_FRAMES = const(4)  # from the tray to the frames' places
TURNING = const(-2)  # in place of a move: cards turn over, and play no number

_WARNING_LIGHT = const(0xFF6000)
_DANGER_LIGHT = const(0xFF0000)


class BaseTable(Table):
    """A mode supplies `label` and an `ending`, and may extend `instruct` and `offer`."""

    def __init__(
        self,
        app: "App",
        session: "Session",
        game: "Dungeon",
        adviser: "Explainer | Solution | None",
        all_known: bool = False,
    ) -> None:
        self.marks_doors = all_known or app.keep.is_on(session.shelf.game, DOOR_MARKS_SETTING)
        self.view = view = DungeonView(app.canvas, app.stage, game, self.marks_doors)
        self.notes = CardNotes(app.canvas, view)
        super().__init__(app, view.layer, session, adviser, view.caption.first)
        app.canvas.move(self.badge, *view.counts.mark_at)
        self.tray = Tray(app.canvas, view)
        self.game = game
        self.cursor = self.picked = NOWHERE  # `picked` is the first card of a swap
        if app.loader.bookmark >= 0:
            self.cursor = app.loader.bookmark & 15
            self.picked = app.loader.bookmark >> 4
            app.loader.bookmark = -1
        self._adviser = adviser
        self._move = NO_MOVE  # being animated
        self._frames = 0  # that its animation takes
        self._undone = NO_MOVE  # to animate once the game has gone back
        self._steered = False  # the cursor has just stepped, so advice must not pull it back
        self._has_moved = True  # since it was last drawn. If not, only the cursor and the marks can differ.

    # Showing the position.

    def draw(self) -> None:
        game = self.game
        view = self.view
        board = view.board
        if self._undone != NO_MOVE:
            self.show_change(self._undone)
            self._undone = NO_MOVE
            return
        # After a lesson's last move too, or one A too many through its notes would waste a flip.
        if self.cursor == NOWHERE or self.session.advised() == NO_MOVE and self.session.in_lesson():
            self.cursor = view.clues.place_to_start()
        is_covered = self.lesson and self.session.in_lesson() and self.lesson.is_due()
        if is_covered and self.cursor >= 12:  # or the notes would speak of a card that is out of sight
            self.cursor -= 4
        playing = self._is_playing()
        advised = self._follow_advice()
        landing = view.clues.landing(self.cursor)
        dashed = 0 if landing == NOWHERE else 1 << landing | 1 << game.twin(landing)
        board.show(self._framed(), dashed, advised, 1 << self.picked, self._has_moved)
        board.point(self.cursor if playing else NOWHERE)
        if game.played >= NOTES_TAUGHT or not self.session.in_lesson():
            self.notes.show(game, view.clues, self.cursor)
        if self._has_moved:
            self._has_moved = False
            self.show_tray()
            view.counts.show(game)
            self.label()
            self.app.light(_DANGER_LIGHT if view.caption.in_danger() else _WARNING_LIGHT, game.monsters)
        if not playing or is_covered:
            return  # a lesson's note covers the caption
        if self.picked != NOWHERE and advised >> self.cursor & 1 and not self.app.watched:
            view.caption.tell(
                phrase(b"The cursor has moved for you."), phrase(b"Now swap the two doors."), GREEN
            )
        elif self._adviser and self.hints.why and self.session.advised() != NO_MOVE:
            view.caption.tell(self.hints.why, self._adviser.purpose, GREEN)
        else:
            self.instruct()
        self.offer()

    def _is_playing(self) -> bool:
        return not (self.game.over or self.game.is_cleared())

    def _framed(self) -> int:
        """A bit for each place. Once one is flipped the turn's other flip is free, so the frames come off."""
        game = self.game
        if self._is_playing() and (game.first_flip == NOWHERE or game.must_flip_named()):
            return 1 << game.named | 1 << game.also_named
        return 0

    def _follow_advice(self) -> int:
        """Return a bit for each advised card. The cursor goes there for a hint, and for any swap."""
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
            if not self._steered and (advised >= 16 or self.shown_advice() != NO_MOVE):
                self.cursor = target
        self._steered = False
        return 1 << target | 1 << other

    def show_tray(self) -> None:
        for which in range(2):
            self.tray.fly(which, UNPLAYED_TILE + self.played_number(which), None, None, 0, 1)

    def played_number(self, which: int) -> int:
        """What the first or the second flip of the latest turn played, or 0."""
        game = self.game
        if game.first_flip != NOWHERE:
            return 0 if which else game.showing(game.first_flip)
        return 0 if game.named == NOWHERE else (game.named >> 2 * which & 3) + 1

    def label(self) -> None:
        """Write the turn, the title and the number among the counts."""
        raise NotImplementedError

    def instruct(self, remark: bytes = b"") -> None:
        instruct(self.view.caption, self.game, self.picked != NOWHERE, self.view.board.dashed > 0, remark)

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
            if game.swap_refusal(self.cursor):
                return b""
            return phrase(b"Pick") if self.picked == NOWHERE else phrase(b"Swap")
        if game.refusal(self.cursor):
            return b""
        return phrase(b"Shut") if game.face_up[self.cursor] else phrase(b"Flip")

    def select_verb(self) -> bytes:
        return phrase(b"Hint")

    def say(self, words: bytes, a: "Value" = None, b: "Value" = None, colour: int = WHITE) -> None:
        self.view.caption.say(words, colour, a, b)

    # Showing a change, which the game has already made.

    def show_change(self, move: int = TURNING) -> None:
        """With no move, each card that has changed sides turns over."""
        self._move = move
        self._has_moved = True
        self._frames = _SWAP_FRAMES if move >= 16 else TURN_FRAMES + WAKE_FRAMES + 1
        if 0 <= move < 16 and self.game.first_flip == NOWHERE and self._is_playing():
            self._frames = TURN_FRAMES + _FLIGHT_FRAMES + 1
        self.start_animation(self._frames)
        self.animate()

    def animate(self) -> None:
        move = self._move
        board = self.view.board
        frame = self._frames - self.frames_left
        if move == NO_MOVE:
            return
        if not self.frames_left:
            self._move = NO_MOVE
            board.turning = 0
        elif move >= 16:
            self._fly_doors(move >> 4, move & 15, frame)
        else:
            board.show_turning(frame)
            if frame == TURN_FRAMES + 1:  # a skull lights as its monster wakes, and loot counts as it glints
                self.view.counts.show(self.game)
            if move != TURNING:
                self._fly_numbers(move, frame)

    def _fly_doors(self, one: int, other: int, frame: int) -> None:
        """The game has already swapped the cards. Two small doors fly between their empty doorways."""
        board = self.view.board
        for which in range(2):
            board.draw(one, DOORWAY_TILE)
            tile = FLYING_DOOR1_TILE - 1 + DOORS[self.game.cards[one]]
            self.tray.fly(which, tile, board.cards[other], board.cards[one], frame, _SWAP_FRAMES)
            one, other = other, one

    def _fly_numbers(self, place: int, frame: int) -> None:
        """A flip's number goes to the tray. After the second flip, both go on to become the frames."""
        game = self.game
        board = self.view.board
        if frame < TURN_FRAMES:
            tile = UNPLAYED_TILE + game.showing(place)
            self.tray.fly(game.first_flip != place, tile, board.cards[place], None, frame + 1, 4)
            if frame == 1 and not game.must_flip_named():  # the last turn's frames come off
                board.show(0, board.dashed, 0, 0)
        elif frame == TURN_FRAMES:
            self.show_tray()
        elif frame == TURN_FRAMES + _FLIGHT_FRAMES:  # they land
            self.show_tray()
            board.show(self._framed(), 0, 0, 0)
        elif self._frames > TURN_FRAMES + _FLIGHT_FRAMES:
            for which in range(2):
                end = game.also_named if which else game.named
                if end != NOWHERE:
                    tile = UNPLAYED_TILE + self.played_number(which)
                    self.tray.fly(which, tile, None, board.cards[end], frame - TURN_FRAMES, _FLIGHT_FRAMES)

    # The buttons.

    def steer(self, key: int) -> None:
        """One card, and round from one edge to the other."""
        start = self.cursor
        across = (key == RIGHT) - (key == LEFT)
        down = (key == DOWN) - (key == UP)
        self.cursor = start + across & 3 | start + 4 * down & 12
        self.view.board.point(self.cursor)
        self.app.sound(STEP)
        self._steered = True
        self.start_animation(1)  # the notes and the dashes then follow the cursor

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
        board = self.view.board
        self.picked = NOWHERE
        board.advised = board.picked = 0  # they are on the cards that move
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

    def undone(self, played: int) -> None:
        shelf = self.session.shelf
        self.picked = NOWHERE
        self._has_moved = True
        if played == self.game.played - 1:
            move = shelf.moves[played - shelf.folded]
            self._undone = move if move >> 4 > move & 15 else TURNING

    def restarted(self) -> None:
        self.cursor = self.picked = NOWHERE
        self._has_moved = True
