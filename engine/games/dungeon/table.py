"""Dungeon Flip's main screen: turns presses into flips and swaps."""

from micropython import const

from engine.games.dungeon.coach import Coach
from engine.games.dungeon.rules import FIRST_MONSTER, NOWHERE, distance, swap, touching
from engine.games.dungeon.view import (
    BEWARE,
    FLIP_ANOTHER,
    FLIP_ANY_TWO,
    FLIP_FRAMES,
    FLIP_NAMED,
    FLIP_TWO,
    MAKE_PAIRS,
    PICK_A_DOOR,
    PICK_ANOTHER,
    SAID,
    SHUT_MONSTERS,
    SWAP_FRAMES,
    DungeonView,
)
from engine.phrases import phrase
from engine.play.session import NO_MOVE
from engine.play.table import Table
from engine.save.keep import COUNTED, Shelf
from engine.tunes import BACK, CHOOSE, FLIP, MONSTER, STEP, SWAP, TREASURE
from engine.ui.canvas import GREEN, WHITE, reveal
from engine.ui.page import Page
from handheld.keys import DOWN, LEFT, RIGHT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.dungeon.rules import Dungeon
    from engine.play.session import Session
    from engine.ui.screen import Screen
    from engine.ui.text import Value

_WARNING_LIGHT = const(0xFF6000)
_DANGER_LIGHT = const(0xFF0000)
# For each place, the others from the nearest to the farthest.
_BY_DISTANCE = [
    bytes(sorted(range(16), key=lambda there: distance(here, there) * 16 + there)[1:])  # noqa: B023
    for here in range(16)
]


class DungeonTable(Table):
    def __init__(self, app: "App", session: "Session", game: "Dungeon") -> None:
        self.view = view = DungeonView(app, game)
        super().__init__(app, view.layer, session, Coach(game), view.message, Page(app, view.sheet))
        self.game = game
        self.ending: Screen = self
        self.rival_turns = 0  # the person's, while the coach plays the same deal
        self.coach_turns = 0  # once it has finished
        self.cursor = 0
        self._own_shelf = session.shelf
        self._coach_shelf = Shelf()
        self._picked = NOWHERE  # the first card of a swap
        self._move = NO_MOVE  # being animated, until the position is drawn

    def draw(self) -> None:
        game = self.game
        if self._move == NO_MOVE:
            self.view.draw_cards(self.rival_turns)
            reveal(self.view.panel, True)
        self._move = NO_MOVE
        self.view.draw_panel()
        self.app.light(_DANGER_LIGHT if game.monsters > 2 else _WARNING_LIGHT, game.monsters)
        if game.over:
            self.view.advise(NOWHERE)
            self.app.show(self.ending)
            return
        self._picked = NOWHERE
        self._ask()

    def _ask(self) -> None:
        game = self.game
        swapping = game.must_swap()
        advised = self.session.advised()
        target = (
            NOWHERE if advised == NO_MOVE else advised >> 4 if advised & 15 == self._picked else advised & 15
        )
        self.view.advise(target)
        if advised != NO_MOVE and self.shown_advice() != NO_MOVE:
            self.cursor = target
        elif not self._is_legal(self.cursor):
            self.cursor = self._closest_legal()
        self.view.point(self.cursor, self._picked)
        if advised != NO_MOVE and self.why:
            self.say(self.why, colour=GREEN)
        elif swapping:
            self.view.instruct(PICK_A_DOOR if self._picked == NOWHERE else PICK_ANOTHER)
        elif game.first_flip != NOWHERE:
            self.view.instruct(FLIP_NAMED if game.must_flip_named() else FLIP_ANOTHER)
        elif game.monsters == 3:
            self.view.instruct(BEWARE)
        elif game.treasures == 8:
            self.view.instruct(SHUT_MONSTERS if game.monsters else MAKE_PAIRS)
        else:
            self.view.instruct(FLIP_TWO if game.turns else FLIP_ANY_TWO)
        if self._picked != NOWHERE:
            self.app.offer(phrase(b"Swap"), phrase(b"Back"), phrase(b"Hint"), phrase(b"Menu"))
        else:
            undo = phrase(b"Undo") if game.played else b""
            self.app.offer(
                phrase(b"Pick") if swapping else phrase(b"Flip"), undo, phrase(b"Hint"), phrase(b"Menu")
            )

    def say(self, words: bytes, a: "Value" = 0, b: "Value" = 0, colour: int = WHITE) -> None:
        Table.say(self, words, a, b, colour)
        self.view.instruct(SAID)

    def _is_legal(self, place: int) -> bool:
        game = self.game
        if not game.must_swap():
            return not game.refusal(place)
        if self._picked == NOWHERE:
            return not game.face_up[place]
        return place != self._picked and not game.refusal(swap(place, self._picked))

    def _closest_legal(self) -> int:
        """Not loot that is face up, if there is a choice: a hasty second press would shut it."""
        game = self.game
        cursor = self.cursor
        if game.must_flip_named():
            one = game.named
            other = game.also_named
            if game.shows_loot(one) != game.shows_loot(other):
                return other if game.shows_loot(one) else one
            return one if distance(cursor, one) <= distance(cursor, other) else other
        for place in _BY_DISTANCE[cursor]:
            if not game.shows_loot(place) and self._is_legal(place):
                return place
        return cursor

    def nearest(self, start: int, across: int, down: int) -> int:
        """The legal place nearest `start` in a direction, wrapping round when none lies that way."""
        nearest = start + across + 4 * down
        if 0 <= nearest < 16 and touching(start, nearest) and self._is_legal(nearest):
            return nearest
        nearest = start
        least = 99
        for place in range(16):
            if place != start:
                x = (place & 3) - (start & 3)
                y = (place >> 2) - (start >> 2)
                ahead = x * across + y * down
                aside = abs(x * down + y * across)
                cost = (ahead if ahead > 0 else ahead + 16) + 3 * aside
                if cost < least and self._is_legal(place):
                    nearest = place
                    least = cost
        return nearest

    def steer(self, key: int) -> None:
        across = 1 if key == RIGHT else -1 if key == LEFT else 0
        self.cursor = self.nearest(self.cursor, across, 0 if across else 1 if key == DOWN else -1)
        self.view.point(self.cursor, self._picked)
        self.app.sound(STEP)

    def choose(self) -> None:
        game = self.game
        place = self.cursor
        if game.must_swap() and self._picked == NOWHERE:
            advised = self.session.advised()
            if self.session.in_lesson() and place != advised & 15 and place != advised >> 4:
                self.insist()
                return
            self._picked = place
            self.app.sound(CHOOSE)
            self._ask()
            return
        move = swap(place, self._picked) if game.must_swap() else place
        if not self.allows(move):
            return
        self.session.play(move)
        self.view.advise(NOWHERE)
        self._move = move
        self.why = b""
        if move >= 16:
            self.frames = SWAP_FRAMES - 1
            self.view.point(NOWHERE, NOWHERE)
            self.app.sound(SWAP)
        else:
            self.frames = FLIP_FRAMES
            found = MONSTER if game.cards[place] >= FIRST_MONSTER else TREASURE
            self.app.sound(found if game.face_up[place] else FLIP)
        self.animate()

    def animate(self) -> None:
        if self._move >= 16:
            self.view.swap(self._move, self.frames)
        elif self._move != NO_MOVE:
            self.view.flip(self._move, self.frames)

    def back(self) -> bool:
        if self._picked == NOWHERE:
            return False
        self.cursor = self._picked
        self._picked = NOWHERE
        self.app.sound(BACK)
        self._ask()
        return True

    def undo_point(self) -> int:
        return self.game.played - 1

    def take_back(self, played: int) -> None:
        self.cursor = self.session.shelf.moves[played] & 15
        super().take_back(played)

    def watch_coach(self) -> None:
        """Let the coach play this deal, on a shelf of its own so that the person's game stays saved."""
        session = self.session
        self.rival_turns = self.game.turns
        session.shelf = self._coach_shelf
        session.start(self._own_shelf.deal, COUNTED)
        self.app.watched = self
        self.app.show(self)

    def stop_watching(self) -> None:
        super().stop_watching()
        if self.rival_turns:
            self.coach_turns = self.game.turns if self.game.won else 0
            self.rival_turns = 0
            self.frames = 0
            self._move = NO_MOVE
            self.session.shelf = self._own_shelf
            self.session.follow(b"", 0)
            self.game.rewind(0)
            self.busy = True
