"""Plays a simulated board by its buttons alone, looking at the screens' state to choose the next press.

The sample game, the README's picture, the benchmark and the tests all play through this.
"""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from engine.play.adviser import HARD
from flipkeep import games, reading
from flipkeep.game_folders import game_files
from sim.machine import Machine

FRAME_MS = 33
_ROUTES = {game: games.part(game, "route") for game in games.IDS}
_PATIENCE = 2000  # frames
_POPUP_MENUS = ("engine.play.pause", "engine.play.ending")


class Hands:
    def __init__(self, machine: Machine, on_frame: Callable[["Hands"], object] | None = None) -> None:
        self.machine = machine
        self.on_frame = on_frame
        self.app: Any = machine.load("engine.start").power_on()
        self.held: str | None = None  # the key that is down in this frame
        self.presses = 0
        self.table: Any = None  # of the game that is open
        self.settle()

    @classmethod
    def with_game(
        cls,
        folder: Path | str,
        board: str = "pybadge",
        *,
        profile: Path | str | None = None,
        only: bool = False,
    ) -> "Hands":
        """At the title of a board that has just been given the game in this folder, as by `play --game`."""
        return cls(Machine(board, profile=profile, files=game_files([Path(folder)], only=only)))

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
        """A part that is loaded by itself has no table, but may have the `game` and its `session`."""
        return (
            self.app.screen if self.app.loader.shelf and getattr(self.app.screen, "session", None) else None
        )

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

    def words(self) -> str:
        """The text on the screen, from top to bottom, with single spaces."""
        return reading.words(self.app)

    def take_trophies(self) -> None:
        """Go through any new trophies that are being presented."""
        while self.screen == "NewTrophies":
            self.press("a")

    def _rows(self) -> list[str]:
        screen = self.app.screen
        if type(screen).__module__ in _POPUP_MENUS:
            return [screen.name(request).decode().strip() for request in screen.items[: screen.count]]
        if not hasattr(self.app.screen, "rows"):
            raise ValueError(f"this screen is no menu, so use press: {self.words()}")
        return [row.name for row in self.app.screen.rows]

    def _index(self, row: str) -> int:
        if row not in self._rows():
            raise ValueError(f"this menu has no {row!r}: choose from {', '.join(self._rows())}")
        return self._rows().index(row)

    def point_at(self, row: str) -> None:
        """A row or a picture. From a game's menu it finds "Continue", and the rows of the set-up screen."""
        self._find(row)
        screen = self.app.screen
        if type(screen).__module__ in _POPUP_MENUS:
            self.frames(getattr(screen, "deaf", 0))
            self.press("down " * ((self._index(row) - screen.item) % len(self._rows())))
            return
        if row == "Continue" and row not in self._rows():
            if screen.latest_mode() not in screen.begun:
                raise ValueError("there is no game to continue")
            row = screen.modes[screen.latest_mode()].name
        wanted = self._index(row)
        if screen.rows[wanted].hidden:
            raise ValueError(f"the {self.screen} screen does not show {row} now")
        while screen.row != wanted:
            self.press("right" if hasattr(screen.rows[0], "tile") else "down")

    def _find(self, row: str) -> None:
        self.take_trophies()
        if row not in self._rows() and hasattr(self.app.screen, "values_of"):  # a set-up screen
            self.press("b")
        if row not in self._rows() and self.screen == "Depths":  # the Descent's rows are behind its pictures
            self.press("a")
        menu = self.app.screen
        if row not in (*self._rows(), "Continue") and self.screen == "GameMenu":
            mode = menu.setup.mode(menu.choices.options)
            self.point_at(menu.modes.get(mode, menu.rows[0]).name)
            self.press("select")

    def choose(self, *rows: str) -> None:
        """The lesson is declined on the way, unless "New game" brings it up or an answer comes next."""
        for index, row in enumerate(rows):
            self.point_at(row)
            self.press("a")
            self.take_trophies()
            answered = row == "New game" or {"Teach me", "Just play"} & set(rows[index + 1 : index + 2])
            if self.screen == "Menu" and "Teach me" in self._rows() and not answered:
                self.choose("Just play")

    def from_pause(self, item: str) -> None:
        self.press("start")
        self.choose(item)

    def start(self, game: str, deal: int, options: dict[str, str] | None = None) -> None:
        """From the first screen to a new game. A deal is typed, and so is practice; 0 leaves it to chance."""
        self.choose(game)
        self._find("New game")
        for name, value in (options or {}).items():
            self.set(name, value)
        if deal:
            self._type_deal(deal)
        self.choose("New game")
        if self.screen == "Menu" and "Teach me" in self._rows():
            self.choose("Just play")
        if self.screen == "Menu":
            self.choose("Give it up")

    def set(self, name: str, value: str) -> None:
        """Give a row that value. One that is hidden comes out while the row before it has another.

        A value that has yet to be won, such as a rival, is offered for this once. The save gains no win.
        """
        self._find(name)
        rows = self.app.screen.rows
        index = self._index(name)
        row, before = rows[index], rows[index - 1]
        if value in getattr(row, "names", ()) and row.names.index(value) not in row.values:
            row.values = range(len(row.names))
        if row.hidden and row.value() != value:
            was = before.value()
            self._turn(before, lambda: before.value() != was)
            self.set(name, value)
            self.set(before.name, was)
        else:
            self._turn(row, lambda: row.value() == value)

    def _turn(self, row: Any, done: Callable[[], bool]) -> None:  # noqa: ANN401
        for key in ("right", "left"):
            seen = set()
            while not done() and row.value() not in seen:
                seen.add(row.value())
                self.point_at(row.name)
                self.press(key)
        if not done():
            raise ValueError(f"{row.name} has no such value")

    def _type_deal(self, deal: int) -> None:
        self.choose("Deal")
        for digit in map(int, f"{deal:05}"[::-1]):
            self.press(("up " * digit if digit <= 5 else "down " * (10 - digit)) + "left")
        self.press("a")

    # The games.

    def advice(self, level: int = HARD) -> list[int]:
        """What the coach or a computer player would do, found without the game's knowing.

        A lesson takes only its own move.
        """
        if self.table.session.in_lesson():
            return [self.table.session.advised()]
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
