"""Plays a simulated board by its buttons alone, looking at the screens' state to choose the next press.

The sample game, the README's picture, the benchmark and the tests all play through this.
"""

from collections.abc import Callable, Iterable
from typing import Any

from engine.play.adviser import HARD
from flipkeep import games
from sim.machine import Machine

FRAME_MS = 33
_ROUTES = {game: games.part(game, "route") for game in games.IDS}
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
            self.table = self.app.table or self._ending()
            if self.on_frame:
                self.on_frame(self)

    def _ending(self) -> object:
        """An ending that is loaded by itself has no table, but has the finished `game` and its `session`."""
        return self.app.screen if self.app.loader.shelf and self.screen == "Ending" else None

    def settle(self) -> None:
        """Run until the game waits for a person, or is playing by itself."""
        for _ in range(_PATIENCE):
            if not self._working():
                return
            self.frames(1)
        raise RuntimeError(f"the {self.screen} screen never settled")

    def _working(self) -> bool:
        app = self.app
        if app.next_scene or app.next_screen or app.keys.held_over or app.notice:
            return True
        if app.watched:
            return False
        drawing = app.screen.is_busy() or app.screen.is_moving() or app.prompt.stale or app.canvas.behind
        return bool(drawing or app.saver.pending)

    @property
    def _route(self) -> Any:  # noqa: ANN401  (a game's route.py, or None for another game)
        return _ROUTES.get(self.machine.load("engine.games").GAMES[self.table.session.shelf.game].id)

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
        """From the first screen to a new game. A deal is typed, and so is practice; 0 leaves it to chance."""
        self.choose(game)
        for name, value in (options or {}).items():
            self.point_at(name)
            for _ in range(16):
                if self.app.screen.rows[self.app.screen.row].value() != value:
                    self.press("right")
        if deal:
            self._type_deal(deal)
        self.choose("New game")
        if self.screen == "Menu" and self.app.screen.rows[0].name == "Teach me":
            self.choose("Just play")
        if self.screen == "Menu":
            self.choose("Give it up")

    def _type_deal(self, deal: int) -> None:
        self.choose("Deal")
        for digit in map(int, f"{deal:05}"[::-1]):
            self.press(("up " * digit if digit <= 5 else "down " * (10 - digit)) + "left")
        self.press("a")

    # The games.

    def advice(self, level: int = HARD) -> list[int]:
        """What the coach or a computer player would do, found without the game's knowing."""
        return list(self._route.advice(self, level))

    def make(self, moves: Iterable[int]) -> None:
        self._route.make(self, moves)

    def go_on(self) -> None:
        """Press A through whatever comes before the next choice."""
        for _ in range(_PATIENCE):
            if self._route.is_at_choice(self):
                return
            self.press("a")
        raise RuntimeError(f"A does not lead on from the {self.screen} screen")

    def finish(self, level: int = HARD) -> None:
        """Play to the end, as the coach or a computer player would."""
        self.go_on()
        while not self.table.game.over:
            self.make(self.advice(level))
            self.go_on()
