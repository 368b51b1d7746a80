"""Flip Pick Towers' main screen. It sees whose move it is, and keeps the game going between choices."""

from micropython import const

from engine.games.towers.rules.game import ALL_MOVED, ARRIVAL, DONE, GO_ON, MARK, SCORED, STRIKE, TAKE
from engine.games.towers.screens import dragon
from engine.games.towers.screens.company import Company
from engine.games.towers.screens.look import Look
from engine.games.towers.screens.score_screen import Scoring
from engine.games.towers.screens.turn import Turn
from engine.phrases import phrase
from engine.play.requests import HINT_REQUEST
from engine.play.table import READY, Table
from engine.tunes import BUILD, CHOOSE, MONSTER, ROAR
from engine.ui.canvas import WHITE
from handheld.keys import SELECT, START, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.views.view import View
    from engine.play.adviser import Adviser
    from engine.play.session import Session
    from engine.ui.text import Value

# Its steps. All but the first last for as long as an animation, and a press cuts them short.
ASKING = const(0)  # a person, or drawing the next position
SHOWING_MOVE = const(1)  # that is about to be made
AWAITING_COMPUTER = const(2)  # whose castle is in view
SHOWING_COMPUTER = const(3)  # which has made its move

_DRAGON_LIGHT = const(0xFF2000)


class TowersTable(Table):
    def __init__(self, session: "Session", view: "View", player: "Adviser | None", levels: bytes) -> None:
        super().__init__(view.app, view.layer, session, player, view.caption[0])
        self.view = view
        self.game = game = view.game
        self.turn = Turn(self)
        self.company = Company(self, player, levels) if player and not game.is_solo() else None
        self.look = Look(view)
        self.scoring = Scoring(self)
        self.step = ASKING
        self.skipping = False  # a press has cut short what was being shown, so hurry to the next choice
        self._shown_move = GO_ON
        view.show_wishes()

    def draw(self) -> None:
        game = self.game
        self.step = ASKING
        if game.stage == ALL_MOVED:
            if not game.people:  # computers alone rest for a frame, in which the game can be saved
                return
            self.play(GO_ON)
        if game.stage == SCORED:
            self.app.show(self.scoring)
        elif game.stage == ARRIVAL:
            dragon.announce(self.view)
            self.app.sound(ROAR)
            self.app.light(_DRAGON_LIGHT, 5)
            self.offer_skip()
            self.show_move(GO_ON, 36)
        elif self.company and not game.awaits_person():
            self.company.show_castle()
            self.offer_skip()
            self._begin_step(AWAITING_COMPUTER, 1 if self.skipping else 3)
        else:
            self.skipping = False
            self.turn.ask()

    def bookmark(self) -> int:
        return self.turn.choices.current() if self.step == ASKING else -1

    def reopen(self, bookmark: int) -> None:
        self.turn.return_to = bookmark
        self.turn.ask()

    def offer_skip(self) -> None:
        self.app.offer(phrase(b"Skip"), b"", phrase(b"Look"), phrase(b"Menu"))

    def say(self, words: bytes, a: "Value" = None, b: "Value" = None, colour: int = WHITE) -> None:
        super().say(words, a, b, colour)
        self.view.say(1, b"")

    # Making moves.

    def play(self, move: int) -> None:
        self.session.play(move)
        self.turn.moved()
        if move == GO_ON:
            self.skipping = False
            if self.company:
                self.company.new_turn()
        elif move != DONE:
            self.app.sound(BUILD if move < TAKE else MONSTER if STRIKE <= move < MARK else CHOOSE)

    def show_move(self, move: int, frames: int) -> None:
        """Leave the sheet to be seen for that long, and then make the move."""
        self._shown_move = move
        self._begin_step(SHOWING_MOVE, frames)

    def _begin_step(self, step: int, frames: int) -> None:
        self.step = step
        self.start_animation(frames)
        self.app.hurried = self.skipping

    def animate(self) -> None:
        step = self.step
        if self.frames_left:
            self.idle()
            return
        self.step = ASKING
        if step == SHOWING_MOVE:
            self.play(self._shown_move)
        elif step == AWAITING_COMPUTER and self.company:
            self._move_computer(self.company)

    def _move_computer(self, company: Company) -> None:
        seat = self.game.seat
        if not company.move():
            self._begin_step(AWAITING_COMPUTER, 1)
            self.app.hurried = True
        elif not self.skipping:
            company.show_move(seat)
            self.app.sound(BUILD)
            self._begin_step(SHOWING_COMPUTER, 20)

    def idle(self) -> None:
        if self.game.dragon_due:
            self.view.castle_view.fly()
        if self.game.stage == ALL_MOVED and self.state == READY:
            self.go_on()
        elif self.company:
            self.company.rivals.think()

    def go_on(self) -> None:
        """After a scoring, or a turn of computers alone."""
        app = self.app
        shelf = self.session.shelf
        if not self.game.over:
            self.play(GO_ON)
            app.show(self)
        elif shelf.demo or shelf.challenge:
            app.open_title()
        elif shelf.kept:
            app.open_game(shelf.game, shelf, "screens.ending")
        else:  # a record, which only the desktop shows, and which no deal number could bring back
            from engine.games.towers.screens.ending import Ending

            app.watched = None
            self.badge.hidden = True
            app.show(Ending(self.view, self.session))

    # The buttons.

    def press(self, key: int) -> None:
        leaves = key == START or key == SELECT
        if self.step == ASKING:
            if leaves or self.state != READY or self.game.awaits_person():
                super().press(key)
        elif leaves or key == B and self.step == SHOWING_MOVE and self._shown_move != GO_ON:
            self.step = ASKING
            self.state = READY
            self.turn.held = key == B
            super().press(key)
        else:
            self.skipping = self.app.hurried = True
            self.frames_left = 1

    def steer(self, key: int) -> None:
        self.turn.steer(key)

    def choose(self) -> None:
        self.turn.choose()

    def back(self) -> bool:
        return self.turn.back()

    def select(self) -> None:
        self.look.open()

    # What the engine asks, and tells.

    def refusal(self, request: int) -> "bytes | None":
        if request == HINT_REQUEST and not self.game.awaits_person():
            return phrase(b"There is no hint to give now")
        return None

    def undone(self, played: int) -> None:
        self.turn.undone(played)

    def thinking(self) -> None:
        self.turn.moved()
        if self.company:
            self.company.rivals.interrupt()

    def restarted(self) -> None:
        self.turn.moved()
        self.scoring.reset()
        self.view.show_wishes()
        if self.company:
            self.company.new_turn()
