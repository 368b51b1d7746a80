"""Flip Pick Towers' main screen. It sees whose move it is, and keeps the game going between choices."""

from engine.games.towers.rules.game import ALL_MOVED, ARRIVAL, GO_ON, SCORED
from engine.games.towers.screens import dragon
from engine.games.towers.screens.turn import (
    ANNOUNCING_COMPUTER,
    ASKING,
    AWAITING_COMPUTER,
    SHOWING_COMPUTER,
    SHOWING_MOVE,
    TELLING,
    Turn,
)
from engine.phrases import phrase
from engine.play.requests import HINT_REQUEST
from engine.play.table import READY, Table
from engine.tunes import CHOOSE
from engine.ui.canvas import INK
from handheld.keys import SELECT, START, B


class TowersTable(Turn):
    def draw(self) -> None:
        game = self.game
        self.step = ASKING
        if self.lesson and not self.session.in_lesson():  # the tips and the hints take its room in the heap
            self.app.next_scene = "scene"
            return
        if game.stage == ALL_MOVED:
            if game.people and self.view.seat:  # the first castle is back before the new cards come
                self.show_seat(0, game.took[0])
                self.begin_step(SHOWING_COMPUTER, 6)
            elif game.people:  # computers alone rest for a frame, in which the game can be saved
                self.make(GO_ON)
            return
        if game.stage == SCORED:
            self._score()
            return
        company = self.company
        if company:
            company.catch_up()
        if game.awaits_person():
            if self.show_choices():
                self.ask_person()
            return
        self.app.offer(phrase(b"Skip"), b"", phrase(b"Look"), phrase(b"Menu"))
        if game.stage == ARRIVAL:
            self.show_seat(self.view.seat, 0)
            dragon.announce(self)
        elif company:
            if not self.skipping:
                self.show_seat(game.seat, 0)
            if not company.announce():
                self.say(phrase(b"% is thinking."), self.view.names[game.seat])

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

    def animate(self) -> None:
        step = self.step
        company = self.company
        if self.frames_left:
            if step:
                self.idle()
            return
        self.step = ASKING
        if step == SHOWING_MOVE:
            self.make(self.shown_move)
        elif company and step == AWAITING_COMPUTER:
            self.idle()
            company.announce()
        elif company and step == ANNOUNCING_COMPUTER:
            company.build()

    def tick(self) -> None:
        self.effects.step()
        Table.tick(self)

    def is_moving(self) -> bool:
        return self.state != READY or self.effects.frames > 0

    def idle(self) -> None:
        if self.game.stage == ALL_MOVED and self.state == READY:
            self.make(GO_ON)
        elif self.company and not (self.effects.frames or self.app.canvas.behind):
            self.company.rivals.think()

    def press(self, key: int) -> None:
        leaves = key == START or key == SELECT
        step = self.step
        self.effects.finish()
        if step == TELLING:
            self.app.sound(CHOOSE)
            if self.more and key != START:
                self.tell(self.more, b"")
                return
            self.app.canvas.paper(self.view.caption, INK)
            self.step = ASKING
            if key != START:
                self.ask_person()
                return
        elif step == ASKING:
            if not (leaves or self.state != READY or self.game.awaits_person()):
                return
        elif leaves or key == B and step == SHOWING_MOVE and self.shown_move != GO_ON:
            self.step = ASKING
            self.state = READY
            self.held = key == B
        else:
            self.skipping = self.app.hurried = True
            self.frames_left = 1
            return
        Table.press(self, key)

    def select(self) -> None:
        shelf = self.session.shelf
        self.app.loader.bookmark = self.bookmark()
        self.app.open_game(shelf.game, shelf, "screens.look")

    # What the engine asks, and tells.

    def leave(self) -> None:
        self.effects.finish()

    def bookmark(self) -> int:
        return self.choices.current() if self.game.awaits_person() else -1

    def reopen(self, bookmark: int) -> None:
        """The cursor opened there."""

    def refusal(self, request: int) -> "bytes | None":
        if request == HINT_REQUEST and not self.game.awaits_person():
            return phrase(b"There is no hint to give now")
        return None

    def thinking(self) -> None:
        self.held = not self.app.watched  # a hint waits to be read, even if its first move is forced
        if self.company:
            self.company.rivals.begun = False

    def restarted(self) -> None:
        self.held = False
        self.view.show_wishes()
        self.panel.turn = -1
        if self.company:
            self.company.stale = True
