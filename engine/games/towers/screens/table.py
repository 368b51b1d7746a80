"""Flip Pick Towers' main screen. It leads a person through a turn, and asks only what has two answers."""

from micropython import const

from engine.games.towers.rules.game import (
    ALL_MOVED,
    ARRIVAL,
    CHOOSING,
    DONE,
    GO_ON,
    MARK,
    MARKING,
    PIXIE_DUST,
    PLACING,
    SCORED,
    STRIKE,
    TAKE,
)
from engine.games.towers.rules.pieces import BRIDGE, DRAGON, FLOOR, WINDOW
from engine.games.towers.screens import dragon
from engine.games.towers.screens.captions import explain, explain_resource
from engine.games.towers.screens.castle_view import OPEN_ROOM, OPEN_SKY, cell_of
from engine.games.towers.screens.choices import FEED, Choices, answer_of
from engine.games.towers.screens.panel import NO_ROW
from engine.games.towers.screens.view import PAD, STALKS
from engine.phrases import phrase
from engine.play.session import NO_MOVE
from engine.play.table import DRAWING, READY, Table
from engine.tunes import BACK, BUILD, CHOOSE, MONSTER, REFUSE, ROAR, STEP
from engine.ui.canvas import GOLD, GREEN, WHITE
from engine.ui.effort import EFFORT, HALF, LITTLE, SLOW
from handheld.keys import DOWN, LEFT, RIGHT, SELECT, START, UP, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.towers.modes.notes import Note
    from engine.games.towers.rules.game import Towers
    from engine.games.towers.screens.company import Company
    from engine.games.towers.screens.view import View
    from engine.play.session import Session
    from engine.ui.screen import Screen
    from engine.ui.text import Value

# What can follow lingering, besides a move or NO_MOVE.
COMPUTER_MOVES = const(-2)
_DRAW_ON = const(-3)
_NOT_LINGERING = const(-4)
# The tasks of drawing a position, in order.
_LIST = const(0)
_LAY_OUT = const(1)
_PAINT = const(3)  # after asking
_STRIKE_LIGHT = const(0xFF0000)
_DRAGON_LIGHT = const(0xFF2000)


class TowersTable(Table):
    def __init__(self, app: "App", session: "Session", view: "View") -> None:
        super().__init__(app, view.layer, session, None, view.caption[0])
        self.view = view
        self.game: Towers = view.game
        self.choices = Choices(view.game)
        # The scene supplies these.
        self.look: Screen = self
        self.scoring: Screen = self
        self.company: Company | None = None  # unless a person plays alone
        self.note: Note | None = None  # in a commission

        self.scored = False  # has the scoring that is due been shown?
        self.skipping = False  # a press has cut short what was being shown
        self._due = _NOT_LINGERING  # or what is to follow
        self._task = _PAINT
        self._chosen = 1  # a bit for each move of this turn that was a choice
        self._return_to = NO_MOVE  # the choice that was just taken back
        self._undone = False  # has a whole turn just been taken back?
        self._held = False  # after going back, even a forced move waits

    def start(self, deal: int, flags: int = 0) -> None:
        super().start(deal, flags)
        self.choices.answer = 0
        self._held = self.scored = False
        if self.company:
            self.company.rivals.new_turn()

    # What happens by itself.

    def draw(self) -> None:
        game = self.game
        self._due = _NOT_LINGERING
        self._task = _PAINT
        if game.stage == ALL_MOVED:
            if not game.people:  # it rests for a frame, so that a program that waits for it gets its turn
                return
            self._play(GO_ON)
        if game.stage == SCORED:
            self.app.show(self.scoring)
        elif game.stage == ARRIVAL:
            self.view.show(0, game.castles[0])
            dragon.announce(self.view)
            self.app.sound(ROAR)
            self.app.light(_DRAGON_LIGHT, 5)
            self.app.offer(phrase(b"Skip"), b"", phrase(b"Look"), phrase(b"Menu"))
            self.linger(36, GO_ON)
        elif self.company and game.seat >= game.people:
            self.company.show_computer()
        else:
            step = game.played - game.begun_at
            self._chosen &= (1 << step) - 1
            self.skipping = False
            self.view.show(game.seat, game.castle, game.took[game.seat] if step else 0)
            self._task = _LIST
            EFFORT[0] += LITTLE + 1

    def is_waiting(self) -> bool:
        """Is it for the game or a computer player to go on, and not for a person?"""
        return self.game.stage > MARKING or self.game.seat >= self.game.people

    def draw_part(self, part: int) -> bool:
        """Getting a choice ready is three tasks, each of which can take most of a frame."""
        task = self._task
        if self.mode != DRAWING or self.app.next_screen or task == _PAINT and not self.view.stale:
            return False
        if EFFORT[0] >= SLOW:  # the engine would now draw every part, and make this frame later still
            self.linger(2, _DRAW_ON)
        elif task == _PAINT:
            self.view.draw_next()
        else:
            self._task += 1
            EFFORT[0] += HALF + 1
            if task == _LIST:
                self._list_choices()
            elif task == _LAY_OUT:
                self._lay_out()
            else:
                self._ask()
        return self.mode == DRAWING

    def linger(self, frames: int, then: int = NO_MOVE) -> None:
        """Leave the sheet to be seen for that long once it is drawn, and then make a move."""
        self._due = then
        self.start_animation(frames)
        self.app.hurried = True

    def animate(self) -> None:
        move = self._due
        if move == _NOT_LINGERING:
            return
        if move == _DRAW_ON:
            self._due = _NOT_LINGERING
            self.mode = DRAWING
        elif self.view.stale and (move == COMPUTER_MOVES or not self.skipping):
            self.view.paint()
            self.frames_left += 1
        elif self.frames_left:
            self.idle()
        else:
            self._due = _NOT_LINGERING
            if move >= 0:
                self._play(move)
            elif move == COMPUTER_MOVES and self.company:
                self.company.move_computer()

    def idle(self) -> None:
        game = self.game
        company = self.company
        if game.dragon_due:
            self.view.castle_view.fly()
        if company:
            if company.rivals.thinking:
                company.rivals.think()
            elif game.stage == ALL_MOVED and self.mode == READY:
                self.go_on()

    def press(self, key: int) -> None:
        if self._due == _NOT_LINGERING:
            if self.mode != READY or key == START or key == SELECT or not self.is_waiting():
                super().press(key)
        elif self._due == _DRAW_ON:
            self.animate()
            self.app.held_over = key
        elif key != START and key != SELECT and not (key == B and 0 <= self._due < GO_ON):
            self.skipping = self.app.hurried = True
            self.frames_left = 1
        elif self.view.stale:
            self.view.paint()
            self.app.held_over = key
        else:
            self._due = _NOT_LINGERING
            self._held = key == B
            self.mode = READY
            super().press(key)

    def _play(self, move: int) -> None:
        self.session.play(move)
        self.choices.answer = 0
        self._held = False
        if move == GO_ON:
            self.skipping = False
            if self.company:
                self.company.rivals.new_turn()
        elif move != DONE:
            self.app.sound(BUILD if move < TAKE else MONSTER if STRIKE <= move < MARK else CHOOSE)

    def go_on(self) -> None:
        """After a scoring, or a turn of computers alone."""
        app = self.app
        shelf = self.session.shelf
        self.scored = False
        if not self.game.over:
            self._play(GO_ON)
            app.show(self)
        elif self.demo or shelf.challenge:
            app.open_title()
        elif shelf.kept:
            app.open_game(app.game, shelf, "screens.finale")
        else:  # a record, which only the desktop shows, and which no deal number could bring back
            from engine.games.towers.screens.finale import Finale

            app.watched = None
            app.show(Finale(self.view, self.session))

    # What a person chooses.

    def _list_choices(self) -> None:
        """Open on the advised one, the one just taken back, or the best."""
        game = self.game
        choices = self.choices
        advised = self.session.advised()
        wanted = self._return_to if self.shown_advice() == NO_MOVE else advised
        self._return_to = NO_MOVE
        choices.list_all(wanted if advised == NO_MOVE else advised)
        if wanted != NO_MOVE and not choices.find(wanted):
            choices.find(answer_of(wanted))
        if game.stage == MARKING and self._is_forced():
            self._end_turn()

    def _is_forced(self) -> bool:
        """A game that plays itself must first plan its turn."""
        planning = self.app.watched and self.session.advised() == NO_MOVE
        return self.choices.legal == 1 and not self._held and not planning

    def _ask(self) -> None:
        game = self.game
        choices = self.choices
        move = choices.current()
        begun = game.played > game.begun_at
        self._point()
        if not begun:
            self._open_turn(self.session.advised())
        forced = self._is_forced()
        back = phrase(b"Back") if begun or choices.answer and choices.answers > 1 else b""
        if not back and self.session.can_undo() and self.undo_point() >= 0:
            back = phrase(b"Undo")
        verb = phrase(b"Put") if move < TAKE else phrase(b"Take") if move < MARK else phrase(b"Pick")
        self.app.offer(phrase(b"Go on") if forced else verb, back, phrase(b"Look"), phrase(b"Menu"))
        if forced and game.stage == CHOOSING:
            self.view.say(0, phrase(b"Only this card fits."))
            explain_resource(self.view, game.cards[move - TAKE])
        if forced:
            self._make(move, 30 if game.stage == CHOOSING or game.dragon_due else 12)

    def _open_turn(self, advised: int) -> None:
        game = self.game
        view = self.view
        if self.company:
            self.company.light(game.seat)
        else:
            self.app.light(_STRIKE_LIGHT, 2 * game.castle.strikes)
        if self.why and advised != NO_MOVE and not self.app.watched:
            if not game.dragon_due:
                explain_resource(view, game.cards[(advised - TAKE) % 3])
            view.say(0, self.why, self.adviser.why_value)
            view.tint(0, GREEN)
        elif self._undone:
            view.say(0, phrase(b"That is undone."))
            view.say(1, phrase(b"You are back in turn %."), game.turns_done + 1)
            view.tint(0, GOLD)
        elif game.people > 1:
            view.say(0, phrase(b"%, it's your turn."), view.names[game.seat])
            view.say(
                1,
                phrase(b"Answer the dragon.") if game.dragon_due else phrase(b"Take one of the three cards."),
            )
            view.tint(0, GOLD)
        elif not game.played:
            view.say(0, phrase(b"Take one of the three cards."))
            view.say(1, phrase(b"% shows what royals wish for."), self.app.prompt.names[3])
        self._undone = False
        if self.note and self.note.is_due():
            self.app.show(self.note)

    def _end_turn(self) -> None:
        if self.game.dragon_due:
            dragon.show_outcome(self.view)
            self.linger(20, DONE)
        elif self.company:  # the next castle is about to take this one's place
            self.linger(8, DONE)
        else:
            self._play(DONE)
            self.redraw_next_frame()

    def _lay_out(self) -> None:
        """Show where the cursor can go."""
        game = self.game
        choices = self.choices
        view = self.view
        if game.stage == MARKING:
            view.may_end = not game.refusal(DONE)
            if choices.kind >= 0:
                for row in range(4):
                    listed = row < choices.count and choices.moves[row] < PIXIE_DUST
                    view.panel.rows[row] = choices.moves[row] - MARK if listed else NO_ROW
                view.stale |= 15 << PAD
        elif game.stage == PLACING:
            if game.dragon_due:
                dragon.list_answers(view, choices)
            piece = game.piece
            mark = OPEN_ROOM if FLOOR < piece <= WINDOW else OPEN_SKY * (piece == FLOOR or piece >= BRIDGE)
            for index in range(choices.count):
                if choices.moves[index] < TAKE:
                    view.castle_view.marks[cell_of(game.castle, piece, choices.moves[index])] = mark

    def _point(self) -> None:
        game = self.game
        choices = self.choices
        view = self.view
        move = choices.current()
        if game.dragon_due and game.stage == PLACING:
            dragon.point_at_answer(view, choices)
            return
        explain(view, choices)
        if move < TAKE:  # which has drawn it in the trial castle
            view.preview = choices.trial
            view.stale |= 1 << (move >> 4) | 1 << STALKS
            view.castle_view.point(cell_of(game.castle, game.piece, move))
        elif move < MARK:
            view.panel.point_at_card((move - TAKE) % 3)
        elif move < PIXIE_DUST:
            view.panel.point_at_pad(choices.index)
        else:
            view.panel.point_at_end(move == PIXIE_DUST)

    def steer(self, key: int) -> None:
        choices = self.choices
        move = choices.current()
        by = 1 if key == RIGHT or key == DOWN else -1
        sideways = key == LEFT or key == RIGHT
        if move < TAKE:
            self.view.stale |= 1 << (move >> 4)
            if sideways:
                choices.step_to_column(by)
            else:
                choices.step_in_column(1 if key == UP else -1)
        elif sideways and self.game.pixie_boxes:
            choices.list_marks(choices.kind + by & 3, self.session.advised(), by)
            self._lay_out()
        else:
            choices.step(by)
        self._point()
        self.app.sound(STEP)
        self.mode = DRAWING

    def choose(self) -> None:
        game = self.game
        move = self.choices.current()
        if move >= FEED:
            self.choices.answer = move
            self._held = False
            self.app.sound(CHOOSE)
            self.redraw_next_frame()
        elif game.refusal(move):
            self.app.sound(REFUSE)  # the caption has said why
        elif self.allows(move):
            self._chosen |= 1 << game.played - game.begun_at
            self._make(move, 0)

    def _make(self, move: int, frames: int) -> None:
        game = self.game
        if game.dragon_due and move < TAKE:
            self.view.castle_view.send_dragon(cell_of(game.castle, DRAGON, move))
            self.linger(max(frames, 12), move)
        elif frames:
            self.linger(frames, move)
        else:
            self._play(move)
            self.redraw_next_frame()

    # Going back, and asking for help.

    def back(self) -> bool:
        """To the last choice of this turn, over any moves that were forced."""
        game = self.game
        step = game.played - game.begun_at - 1
        if self.choices.answer and self.choices.answers > 1:
            self._return_to = self.choices.answer
            self.choices.answer = 0
            self.app.sound(BACK)
            self.redraw_next_frame()
        elif step < 0 or not self.session.can_undo():
            return False
        else:
            while step and not self._chosen >> step & 1:
                step -= 1
            self._return_to = self.session.shelf.moves[game.begun_at + step]
            self.take_back(game.begun_at + step)
        return True

    def take_back(self, played: int) -> None:
        self.choices.answer = 0
        self._held = True
        self._undone = played < self.game.begun_at
        super().take_back(played)

    def select(self) -> None:
        self.app.show(self.look)

    def hint_point(self) -> int:
        """A hint is for the whole turn, so the turn starts again."""
        if self.is_waiting():
            return NO_MOVE
        return super().hint_point() if self.note else self.game.begun_at

    def seek_advice(self, seat: int = 0) -> None:
        self._held = False
        self.choices.answer = 0
        if self.company:
            self.company.rivals.interrupt()
        super().seek_advice(self.game.seat)

    def say(self, words: bytes, a: "Value" = None, b: "Value" = None, colour: int = WHITE) -> None:
        self.view.say(0, words, a, b)
        self.view.tint(0, colour)
        self.view.say(1, b"")
        self.view.draw_caption(0)
        self.view.draw_caption(1)
