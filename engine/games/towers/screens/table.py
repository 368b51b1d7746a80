"""Flip Pick Towers' main screen. It sees whose move it is, and keeps the game going between choices."""

from micropython import const

from engine.games.towers.rules.game import ALL_MOVED, ARRIVAL, DONE, GO_ON, MARK, SCORED, STRIKE, TAKE
from engine.games.towers.screens import dragon
from engine.games.towers.screens.turn import Turn
from engine.games.towers.views.effects import Effects
from engine.games.towers.views.panel import Panel
from engine.phrases import phrase
from engine.play.requests import HINT_REQUEST
from engine.play.table import READY, Table
from engine.tunes import BUILD, CHOOSE, MONSTER, ROAR
from engine.ui.canvas import WHITE, reveal
from handheld.keys import SELECT, START, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.screens.company import Company
    from engine.games.towers.views.view import View
    from engine.play.adviser import Adviser
    from engine.play.session import Session
    from engine.ui.text import Text, Value

# Its steps. The last three take as long as an animation, and a press cuts them short.
ASKING = const(0)  # a person, or drawing the next position
TELLING = const(1)  # a tip or a hand-over, until the next press
SHOWING_MOVE = const(2)  # that is about to be made
AWAITING_COMPUTER = const(3)  # whose castle is in view
SHOWING_COMPUTER = const(4)  # which has made its move

_DRAGON_LIGHT = const(0xFF2000)
HINT_WANTED = const(256)  # a bookmark that is no move


class TowersTable(Table):
    def __init__(
        self, session: "Session", view: "View", player: "Adviser | None" = None, spare: "Castle | None" = None
    ) -> None:
        figures = view.app.canvas.reel("figures")
        self.panel = Panel(view, figures)
        self.effects = Effects(view, self.panel, figures)
        super().__init__(view.app, view.layer, session, player, view.caption[0])
        self.view = view
        self.game = view.game
        self.turn = Turn(self, spare)
        self.company: Company | None = None
        self.step = ASKING
        self.skipping = False  # a press has cut short what was being shown, so hurry to the next choice
        self._shown_move = GO_ON

    def draw(self) -> None:
        game = self.game
        company = self.company
        effects = self.effects
        self.step = ASKING
        if game.stage == ALL_MOVED:
            if not game.people:  # computers alone rest for a frame, in which the game can be saved
                return
            self.play(GO_ON)
        if game.stage == SCORED:
            self._score()
            return
        effects.piece.hidden = effects.token.hidden = True
        if not game.dragon_due:
            reveal(effects.dragon, False)
        if company:
            company.catch_up()
        if game.stage == ARRIVAL:
            dragon.announce(self)
            self.app.sound(ROAR)
            self._offer_skip()
            self.show_move(GO_ON, 36)
        elif company and not game.awaits_person():
            company.show_castle()
            self._offer_skip()
            self._begin_step(AWAITING_COMPUTER, 1 if self.skipping else 3)
        else:
            self.skipping = False
            self.turn.ask()
        if company and not self.skipping:
            company.show_scores()
        if game.stage == ARRIVAL:
            self.app.light(_DRAGON_LIGHT, 5)

    def _score(self) -> None:
        """That is a load of its own, which would be the end of a game that is playing by itself."""
        app = self.app
        shelf = self.session.shelf
        if app.watched and not self.game.over:
            self.say(phrase(b"Round 1 is over."))
            self.show_move(GO_ON, 45)
        elif shelf.demo:
            app.open_title()
        else:
            app.open_game(shelf.game, shelf, "screens.score_screen")

    def _offer_skip(self) -> None:
        self.app.offer(phrase(b"Skip"), b"", phrase(b"Look"), phrase(b"Menu"))

    def say(self, words: bytes, a: "Value" = None, b: "Value" = None, colour: int = WHITE) -> None:
        super().say(words, a, b, colour)
        self.view.say(1, b"")

    def tell(self, heading: bytes, a: "Value" = None) -> "Text":
        """Open a framed note, and return its body."""
        self.step = TELLING
        self.app.offer(phrase(b"Go on"), b"", b"", phrase(b"Menu"))
        return self.popup.open(heading, a)

    # Making moves.

    def play(self, move: int) -> None:
        self.session.play(move)
        self.turn.moved()
        if move == GO_ON:
            self.skipping = False
            if self.company:
                self.company.stale = True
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
            if step:
                self.idle()
            return
        self.step = ASKING
        if step == ASKING:
            self.turn.land()
        elif step == SHOWING_MOVE:
            self.turn.make(self._shown_move)
        elif step == AWAITING_COMPUTER and self.company:
            seat = self.game.seat
            if not self.company.move():
                self._begin_step(AWAITING_COMPUTER, 1)
                self.app.hurried = True
            elif not self.skipping:
                self._begin_step(SHOWING_COMPUTER, self.company.show_move(seat))

    def tick(self) -> None:
        self.effects.step()
        super().tick()

    def is_moving(self) -> bool:
        return self.state != READY or self.effects.frames > 0

    def idle(self) -> None:
        if self.game.stage == ALL_MOVED and self.state == READY:
            self.play(GO_ON)
            self.redraw_next_frame()
        elif self.company and not self.effects.frames:
            self.company.rivals.think()

    # The buttons.

    def press(self, key: int) -> None:
        leaves = key == START or key == SELECT
        self.effects.finish()
        if self.step == ASKING:
            if leaves or self.state != READY or self.game.awaits_person():
                super().press(key)
        elif self.step == TELLING:
            self.popup.close()
            self.app.sound(CHOOSE)
            self.step = ASKING
            if key == START:
                super().press(key)
            else:
                self.redraw_next_frame()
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
        shelf = self.session.shelf
        self.app.loader.bookmark = self.bookmark()
        self.app.open_game(shelf.game, shelf, "screens.look")

    # What the engine asks, and tells.

    def leave(self) -> None:
        self.effects.finish()

    def bookmark(self) -> int:
        return self.turn.choices.current() if self.game.awaits_person() else -1

    def reopen(self, bookmark: int) -> None:
        if bookmark == HINT_WANTED:
            self.hints.give()
        elif self.step == ASKING:
            self.turn.return_to = bookmark
            self.draw()

    def refusal(self, request: int) -> "bytes | None":
        if request == HINT_REQUEST and not self.game.awaits_person():
            return phrase(b"There is no hint to give now")
        return None

    def undone(self, played: int) -> None:
        if self.company and played < self.game.begun_at:
            self.company.stale = True
        self.turn.undone(played)

    def thinking(self) -> None:
        self.turn.moved()
        if self.company:
            self.company.rivals.interrupt()

    def restarted(self) -> None:
        self.turn.moved()
        self.view.show_wishes()
        if self.company:
            self.company.stale = True
