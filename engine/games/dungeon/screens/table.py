"""Dungeon Flip's main screen: turns presses into flips and swaps."""

from micropython import const

from engine.games.dungeon.rules.game import FATAL_MONSTERS, FIRST_MONSTER, NOWHERE, swap
from engine.games.dungeon.screens.view import (
    BEWARE,
    FLIP_ANOTHER,
    FLIP_ANY_TWO,
    FLIP_FRAMES,
    FLIP_NAMED,
    FLIP_TWO,
    MAKE_PAIRS,
    PICK_A_DOOR,
    PICK_ANOTHER,
    SHUT_MONSTERS,
    SWAP_FRAMES,
    DungeonView,
)
from engine.phrases import phrase
from engine.play.requests import FIRST_OWN_REQUEST, NEW_DEAL_REQUEST, RESTART_REQUEST
from engine.play.session import NO_MOVE
from engine.play.table import READY, REPLAYING, THINKING, Table
from engine.save.keep import ASSISTED, COUNTED, Shelf
from engine.tunes import BACK, CHOOSE, FLIP, MONSTER, STEP, SWAP, TREASURE
from engine.ui.canvas import GOLD, GREEN, WHITE
from engine.ui.effort import EFFORT, LITTLE
from handheld.keys import DOWN, LEFT, RIGHT, SELECT, UP, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from engine.app import App
    from engine.games.dungeon.ai.par import Par
    from engine.games.dungeon.rules.game import Dungeon
    from engine.play.adviser import Adviser
    from engine.play.session import Session
    from engine.ui.text import Value

_WARNING_LIGHT = const(0xFF6000)
_DANGER_LIGHT = const(0xFF0000)
_TUNE_FRAMES = const(12)  # after these a move's tune is over, and hurried frames cannot rush it
_FATAL_FLIP_REQUEST = const(FIRST_OWN_REQUEST)

# The frames for which a watched move is shown before it is made.
_STEPPING = const(0)  # the onlooker makes each one
_FAST = const(2)
_DEMO = const(12)
_SLOW = const(45)


class DungeonTable(Table):
    adviser: "Any"  # one that gives hints has a `purpose` as well as a `why`

    def __init__(
        self,
        app: "App",
        session: "Session",
        game: "Dungeon",
        adviser: "Adviser | None" = None,
        all_known: bool = False,
    ) -> None:
        """A mode that brings its own `adviser` does not load the coach."""
        self.view = view = DungeonView(app, game, all_known)
        if adviser is None:
            from engine.games.dungeon.ai.coach import Coach

            adviser = Coach(game)
        super().__init__(app, view.layer, session, adviser, view.message)
        # The badge takes the title's place.
        view.layer.remove(self.badge.grid)
        view.counts.append(self.badge.grid)
        self.badge.grid.x = view.title.text.grid.x
        self.badge.grid.y = view.title.text.grid.y
        self.game = game
        self.par: Par | None = None
        self.rival_turns = 0  # the person's, while the coach plays the same deal
        self.cursor = 0
        self.began_as_lesson = session.in_lesson()
        self.steered = False
        self._pace = _DEMO
        self._own_shelf = session.shelf
        self._coach_shelf = Shelf()
        self._coach_shelf.start(0)  # a shelf's first start allocates
        self._picked = NOWHERE  # the first card of a swap
        self._drawn_at = 0  # how many moves had been played
        self._move = NO_MOVE  # being animated
        self._calm = 0  # frames with nothing to draw

    def draw(self) -> None:
        game = self.game
        view = self.view
        if game.played != self._drawn_at:
            self._drawn_at = game.played
            self._picked = NOWHERE
        self._move = NO_MOVE
        self._calm = 0
        view.draw_cards(self.rival_turns)
        view.draw_panel()
        self.label()
        if not self.badge.grid.hidden:
            view.title.set(b"")
        self.app.light(_DANGER_LIGHT if game.monsters > 2 else _WARNING_LIGHT, game.monsters)
        if game.over:
            view.advise(NOWHERE)
            view.point(NOWHERE, NOWHERE)
        else:
            self._follow_advice()
            self.prompt()

    def draw_part(self, part: int) -> bool:
        return self.view.paint()

    def idle(self) -> None:
        if self.view.stale:
            self.catch_up()
            self._calm = 0
        elif self.par and not self.par.turns and not self.app.watched and self.session.advised() == NO_MOVE:
            self.par.think()
            self._calm += 1
            self.app.hurried = self._calm > _TUNE_FRAMES

    def catch_up(self) -> None:
        """Paint as much as this frame has room for."""
        while EFFORT[0] <= LITTLE and self.view.paint():
            EFFORT[0] += 2
        self.app.hurried = self.view.stale

    def label(self) -> None:
        """Name the game. Another mode changes the counts here too."""
        if self.view.deal and self.session.shelf.deal:
            self.view.deal.set(phrase(b"Deal %"), self.session.shelf.deal)

    def _follow_advice(self) -> None:
        """Mark the advised card. The cursor goes there only for a hint, which is asked for."""
        advised = self.session.advised()
        target = NOWHERE
        if advised != NO_MOVE:
            if self._picked != advised & 15 and self._picked != advised >> 4:
                self._picked = NOWHERE
            target = advised >> 4 if advised & 15 == self._picked else advised & 15
            if self.shown_advice() != NO_MOVE:
                self.cursor = target
        self.view.advise(target, advised >> 4 if advised >= 16 and self._picked == NOWHERE else NOWHERE)
        self.view.point(self.cursor, self._picked)

    def prompt(self) -> None:
        """Say what is wanted now, and what the buttons do."""
        game = self.game
        if self.why and self.session.advised() != NO_MOVE:
            self.view.tell(self.why, self.adviser.purpose, GREEN)
        else:
            self.instruct()
        if self.steered:
            speed = phrase(b"Faster") if self._pace == _SLOW else phrase(b"Play on")
            self.app.offer(
                phrase(b"Step"), phrase(b"Stop"), phrase(b"Slower") if self._pace == _FAST else speed
            )
        elif self._picked != NOWHERE:
            self.app.offer(phrase(b"Swap"), phrase(b"Back"), self.select_verb(), phrase(b"Menu"))
        else:
            flip = phrase(b"Shut") if game.face_up[self.cursor] else phrase(b"Flip")
            if self.cursor == game.first_flip:
                flip = b""
            self.offer(phrase(b"Pick") if game.must_swap() else flip)

    def offer(self, verb: bytes) -> None:
        undo = phrase(b"Undo") if self.session.can_undo() else b""
        self.app.offer(verb, undo, self.select_verb(), phrase(b"Menu"))

    def select_verb(self) -> bytes:
        return phrase(b"Hint")

    def instruct(self) -> None:
        game = self.game
        if game.must_swap():
            line = PICK_A_DOOR if self._picked == NOWHERE else PICK_ANOTHER
        elif game.first_flip != NOWHERE:
            line = FLIP_NAMED if game.must_flip_named() else FLIP_ANOTHER
        elif game.monsters == FATAL_MONSTERS - 1:
            line = BEWARE
        elif game.named == NOWHERE:
            line = FLIP_ANY_TWO
        elif game.treasures == 8:
            line = SHUT_MONSTERS if game.monsters else MAKE_PAIRS
        else:
            line = FLIP_TWO
        self.view.instruct(line)
        if game.monsters == FATAL_MONSTERS - 1:
            return  # the warning has taken the spare line
        if line == PICK_A_DOOR and game.swaps_owed > 1:
            self.view.add(phrase(b"Two monsters mean two swaps."))
        elif line == FLIP_TWO and game.shows_loot(game.named) and game.shows_loot(game.also_named):
            self.view.tell(
                phrase(b"The frames are on your loot,"), phrase(b"so one flip must shut some."), GOLD
            )
        elif line == FLIP_ANOTHER and game.treasures == 8 and game.monsters == 1 and not game.swaps_owed:
            self.view.add(phrase(b"Shut the last monster in."))

    def say(self, words: bytes, a: "Value" = None, b: "Value" = None, colour: int = WHITE) -> None:
        warning = (
            phrase(b"One more monster and you lose!") if self.game.monsters == FATAL_MONSTERS - 1 else b""
        )
        self.view.tell(words, warning, colour, a, b)
        self.view.say_now()

    def nearest(self, start: int, across: int, down: int) -> int:
        """The next place in a direction, round from one edge to the other."""
        return start + across & 3 | start + 4 * down & 12

    def steer(self, key: int) -> None:
        self.move_cursor(
            self.nearest(self.cursor, (key == RIGHT) - (key == LEFT), (key == DOWN) - (key == UP))
        )

    def move_cursor(self, place: int) -> None:
        self.cursor = place
        self.view.step(place, self._picked)
        self.prompt()
        self.app.sound(STEP)
        self.app.hurried = True

    def choose(self) -> None:
        game = self.game
        place = self.cursor
        if not game.must_swap():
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
        elif self._picked == NOWHERE:
            self._pick(place)
        elif place == self._picked:
            self.refuse(phrase(b"Move to another door first."))
        elif self.allows(swap(place, self._picked)):
            self.make(swap(place, self._picked))

    def _pick(self, place: int) -> None:
        advised = self.session.advised()
        why = self.game.swap_refusal(place)
        strays = place != advised & 15 and place != advised >> 4
        if strays and self.session.in_lesson():
            self.insist()
        elif why:
            self.refuse(why)
        else:
            if strays:
                self.session.follow(b"", 0)  # the hint has been turned down
            self._picked = place
            self.app.sound(CHOOSE)
            self.redraw_next_frame()

    def grant(self, request: int) -> None:
        if request == _FATAL_FLIP_REQUEST:
            self.make(self.cursor)
        elif request == RESTART_REQUEST or request == NEW_DEAL_REQUEST:
            shelf = self.session.shelf
            shelf.give_up(self.session.mode)
            if request == RESTART_REQUEST:
                self.start(shelf.deal, ASSISTED)  # its cards have been seen
            else:
                self.start(self.app.new_deal(), 0)
            self.redraw_next_frame()  # so that the cards are dealt one by one, and no frame is slow
        else:
            super().grant(request)

    def make(self, move: int) -> None:
        game = self.game
        self.session.play(move)
        self.why = b""
        self._move = move
        self._picked = NOWHERE
        self.view.advise(NOWHERE)
        self.view.point(self.cursor, NOWHERE)
        if move >= 16:
            self.start_animation(SWAP_FRAMES)
            self.app.sound(SWAP)
        else:
            self.start_animation(FLIP_FRAMES)
            found = MONSTER if game.cards[move] >= FIRST_MONSTER else TREASURE
            self.app.sound(found if game.face_up[move] else FLIP)
        self.animate()

    def animate(self) -> None:
        if self._move >= 16:
            self.view.swap(self._move, self.frames_left)
        elif self._move != NO_MOVE:
            self.view.flip(self._move, self.frames_left)

    def back(self) -> bool:
        if self._picked == NOWHERE:
            return False
        self._picked = NOWHERE
        self.app.sound(BACK)
        self.redraw_next_frame()
        return True

    def undo_point(self) -> int:
        return self.game.played - 1

    def take_back(self, played: int) -> None:
        self._picked = NOWHERE
        super().take_back(played)

    def start(self, deal: int, flags: int) -> None:
        super().start(deal, flags)
        self.began_as_lesson = False
        self._picked = NOWHERE
        if self.par:
            self.par.follow()

    def seek_advice(self, seat: int = 0) -> None:
        self.adviser.game = self.game
        super().seek_advice(seat)
        if not self.app.watched:
            self.app.offer(b"", phrase(b"Stop"))

    def press(self, key: int) -> None:
        if self.mode != THINKING or (key != A and key != SELECT):  # those two wait for the hint
            super().press(key)

    # Watching the coach.

    def watch_coach(self) -> None:
        """Let the coach play this deal, on a shelf of its own so that the person's game stays saved."""
        session = self.session
        self.rival_turns = self.game.turns
        self.steered = True
        self._pace = _SLOW
        session.shelf = self._coach_shelf
        session.start(self._own_shelf.deal, COUNTED)
        self.app.watched = self
        self.app.show(self)

    def dwell(self) -> int:
        return self._pace if self.mode == READY else 0

    def interrupt(self, key: int) -> None:
        if not self.steered or self.game.over:
            self.stop_watching()
        elif key == A:
            if self._pace == _STEPPING and self.mode == READY:
                self.choose()
            self._pace = _STEPPING
            self.prompt()
        elif key == SELECT:
            self._pace = _FAST if self._pace == _SLOW else _SLOW
            self.prompt()
        elif key > RIGHT:  # not the D-pad
            self.stop_watching()

    def stop_watching(self) -> None:
        super().stop_watching()
        if self.rival_turns:
            self.rival_turns = 0
            self.steered = False
            self._pace = _DEMO
            self._move = NO_MOVE
            self.view.board.land()
            self.session.shelf = self._own_shelf
            self.session.follow(b"", 0)
            self.session.just_ended = False
            self.game.rewind(0)
            self.mode = REPLAYING
