"""Plays a simulated board by its buttons alone, looking at the screens' state to choose the next press.

The sample game, the README's picture, the benchmark and the tests all play through this.
"""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from engine.games.dungeon.coach import Coach
from engine.games.towers.choices import SKIP
from engine.games.towers.pieces import PAD_RESOURCE
from engine.games.towers.player import Player
from engine.games.towers.rules import MARK, PIXIE_DUST, PLACING
from engine.play.adviser import HARD
from flipkeep.advice import finished_plan
from sim.machine import Machine

FRAME_MS = 33
_STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_PATIENCE = 2000  # frames


class Hands:
    def __init__(self, machine: Machine, on_frame: Callable[["Hands"], object] | None = None) -> None:
        self.machine = machine
        self.on_frame = on_frame
        self.app: Any = machine.load("engine.start").power_on()
        self.held: str | None = None  # the key that is down in this frame
        self.presses = 0
        self.table: Any = None  # of the game that is open
        self.settle()

    @property
    def screen(self) -> str:
        return type(self.app.screen).__name__

    def frames(self, count: int) -> None:
        for _ in range(count):
            self.machine.advance(FRAME_MS)
            self.app.frame()
            self.table = self.app.table
            if self.on_frame:
                self.on_frame(self)

    def settle(self) -> None:
        """Run until the game waits for a person, or is playing by itself."""
        for _ in range(_PATIENCE):
            if not self._working():
                return
            self.frames(1)
        raise RuntimeError(f"the {self.screen} screen never settled")

    def _working(self) -> bool:
        app, table = self.app, self.table
        if app.next_scene or app.held_over:
            return True
        if app.screen is not table or app.watched:
            return False
        waiting = self.screen == "TowersTable" and table.is_waiting()
        return bool(
            table.frames or table.busy or table.advising or table.wants_hint or table.wants_undo or waiting
        )

    def tap(self, key: str) -> None:
        """One press, with no wait for what follows."""
        self.presses += 1
        self.held = key
        self.machine.hold(key)
        self.frames(1)
        self.held = None
        self.machine.release(key)
        self.frames(1)

    def press(self, keys: str) -> None:
        for key in keys.split():
            self.tap(key)
            self.settle()

    # The title menus.

    def point_at(self, row: str) -> None:
        names = [row.name for row in self.app.screen.rows]
        self.press("down " * ((names.index(row) - self.app.screen.row) % len(names)))

    def choose(self, *rows: str) -> None:
        for row in rows:
            self.point_at(row)
            self.press("a")

    def start(self, game: str, deal: int, options: dict[str, str] | None = None) -> None:
        """From the first screen to a new game."""
        self.choose(game)
        for name, value in (options or {}).items():
            self.point_at(name)
            for _ in range(5):
                if self.app.screen.rows[self.app.screen.row].value() != value:
                    self.press("right")
        self.choose("Deal")
        for digit in map(int, f"{deal:05}"[::-1]):
            self.press(("up " * digit if digit <= 5 else "down " * (10 - digit)) + "left")
        self.press("a")
        self.choose("New game")
        if self.screen == "Menu":
            self.choose("Give it up")

    # The games.

    def advice(self, level: int = HARD) -> list[int]:
        """What the coach or a computer player would do, found without the game's knowing."""
        adviser = (Coach if self.screen == "DungeonTable" else Player)(self.table.game)
        adviser.begin(getattr(self.table.game, "seat", 0), level, 0)
        return list(finished_plan(adviser))

    def make(self, moves: Iterable[int]) -> None:
        for move in moves:
            if self.screen == "DungeonTable":
                for place in (move & 15, move >> 4) if move >= 16 else (move,):
                    self.press(self._route_to_card(place) + " a")
            else:
                self._point_at_choice(move)
                self.press("a")

    def go_on(self) -> None:
        """Press A through whatever comes before the next choice."""
        while self.screen not in ("DungeonTable", "TowersTable", "Ending", "Finale"):
            self.press("a")

    def finish(self, level: int = HARD) -> None:
        """Play to the end, as the coach or a computer player would."""
        self.go_on()
        while not self.table.game.over:
            self.make(self.advice(level))
            self.go_on()

    def _route_to_card(self, goal: int) -> str:
        routes = {self.table.cursor: ""}
        queue = deque(routes)
        while queue:
            place = queue.popleft()
            for key, (across, down) in _STEPS.items():
                reached = self.table.nearest(place, across, down)
                if reached not in routes:
                    routes[reached] = f"{routes[place]} {key}"
                    queue.append(reached)
        return routes[goal]

    def _point_at_choice(self, move: int) -> None:
        table = self.table
        if table.kind >= 0 and move >= PIXIE_DUST:
            self._turn_to(SKIP, self._choices(), "down", "up")
            self.press("a")
        elif table.kind >= 0:
            for _ in range(3):
                ahead = (PAD_RESOURCE[move - MARK] - table.kind) % 4
                self.press("" if ahead == 0 else "left" if ahead == 3 else "right")
        if table.game.stage != PLACING:
            self._turn_to(move, self._choices(), "down", "up")
            return
        columns = sorted({choice >> 4 for choice in self._choices()})
        self._turn(
            columns.index(table.choices.current() >> 4), columns.index(move >> 4), columns, "right", "left"
        )
        self._turn_to(move, [choice for choice in self._choices() if choice >> 4 == move >> 4], "up", "down")

    def _choices(self) -> list[int]:
        return list(self.table.choices.moves[: self.table.choices.count])

    def _turn_to(self, move: int, ring: list[int], onward: str, back: str) -> None:
        self._turn(ring.index(self.table.choices.current()), ring.index(move), ring, onward, back)

    def _turn(self, start: int, goal: int, ring: list[int], onward: str, back: str) -> None:
        steps = (goal - start) % len(ring)
        self.press(f"{onward} " * steps if 2 * steps <= len(ring) else f"{back} " * (len(ring) - steps))
