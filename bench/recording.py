"""Plays a scenario on CPython, and notes the buttons and what the game did in each frame."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from bench.drive import Drive
from bench.wasm import Output, RunFailed
from flipkeep.hands import Hands
from sim.machine import BUTTONS, Machine

BOARD = "pybadge"
LOW_VOLTS = 3.3
_MOST_FRAMES = 500_000


@dataclass
class Frame:
    held: int = 0  # a bit for each of BUTTONS
    screen: str = ""  # as the frame begins
    becomes: str = ""  # the screen that it changes to, if any
    playing: bool = False  # does it end inside a game?
    loads: bool = False
    saves: bool = False
    thought: int = 0  # which hint or computer move it works on, if any
    idle: bool = False  # the scenario is waiting, and nothing is under way
    steps: bool = False  # it moves a cursor
    tiles: int = 0
    pixels: int = 0  # sent to the display
    in_game: bool = False  # it is between a game's first frame and its last move
    hinting: bool = False  # a hint has been asked for, and was not yet on the screen
    hurried: bool = False  # the next frame starts at once
    areas: tuple[tuple[int, ...], ...] = ()  # each as x, y, width and height
    visited: int = 0  # pixels, by all layers together
    pixel_ms: float = 0.0  # these three are the model's: see sim/cost.py
    nvm_ms: float = 0.0
    sounding_ms: float = 0.0

    @property
    def key(self) -> str:
        return "+".join(name for bit, name in enumerate(BUTTONS) if self.held >> bit & 1)


@dataclass
class Recording:
    name: str
    frames: list[Frame] = field(default_factory=list)
    battery_fails_at: int = -1
    ending: list[object] = field(default_factory=list)  # the keep and the nvm, in hexadecimal
    board: str = BOARD

    def job(self, board: str = "", **options: object) -> dict[str, object]:
        """A replay is on the recording's own board unless another is named."""
        held = bytes(frame.held for frame in self.frames).hex()
        return {
            "board": board or self.board,
            "held": held,
            "battery_fails_at": self.battery_fails_at,
            **options,
        }

    def check(self, output: Output, board: str = "") -> Output:
        """A replay counts only if it ends as the recording did. Other boards lay their nvm out otherwise."""
        board = board or self.board
        parts = 2 if board == self.board else 1
        (ending,) = output.checked(self.name).said("ending")
        if ending[:parts] != self.ending[:parts]:
            raise RunFailed(
                f"{self.name} on {board} ended otherwise than on CPython:\n{ending}\n{self.ending}"
            )
        return output

    def where(self, index: int) -> str:
        frame = self.frames[index]
        screen = f"{frame.screen} > {frame.becomes}" if frame.becomes else frame.screen
        doing = f", key {frame.key}" * bool(frame.held) + ", thinking" * bool(frame.thought)
        return f"{self.name} on {self.board}, frame {index}: {screen}{doing}"

    def press(self, machine: Machine, index: int) -> None:
        """Set a desktop board's buttons and battery as they were for that frame."""
        for bit, name in enumerate(BUTTONS):
            down = self.frames[index].held >> bit & 1
            if down != machine.chip.held[bit]:
                (machine.hold if down else machine.release)(name)
        if index == self.battery_fails_at:
            machine.set_battery(LOW_VOLTS)


class Recorder(Hands):
    def __init__(self, drive: Drive, name: str, board: str = BOARD) -> None:
        machine = drive.machine(board)
        self.recording = Recording(name, board=machine.board_id)
        self.random = random.Random(name)
        self._frame = Frame(loads=True)
        self._thoughts = 0
        self._pad: int | None = None
        self._table: object = None
        self._in_game = self._hinting = self._paging = False
        self._meter = machine.meter
        _before(machine.load("engine.save.saver").Saver, "save", lambda: setattr(self._frame, "saves", True))
        super().__init__(machine, lambda _: self._note())

    def _note(self) -> None:
        frame, app, table = self._frame, self.app, self.table
        frame.held = sum(down << bit for bit, down in enumerate(self.machine.chip.held))
        frame.becomes = self.screen if self.screen != frame.screen or frame.loads else ""
        frame.playing = app.shelf is not None
        was_in_game, self._in_game = self._in_game, bool(table) and not table.session.game.over
        frame.in_game = self._in_game or (was_in_game and not frame.loads)
        frame.hurried = app.hurried
        self._note_cost()
        self._note_step()
        self._note_hint()
        self.recording.frames.append(frame)
        if len(self.recording.frames) > _MOST_FRAMES:
            raise RuntimeError(f"{self.recording.name} never ends, and is on the {self.screen} screen")
        self._frame = Frame(screen=self.screen, loads=bool(app.next_scene))
        if table and table is not self._table:
            self._table = table
            if hasattr(table, "steer"):  # an ending may stand in for the table
                _before(table, "steer", lambda: setattr(self._frame, "steps", True))
            if table.adviser:
                _before(table.adviser, "begin", self._begin_thought)
                _before(table.adviser, "think", lambda: setattr(self._frame, "thought", self._thoughts))

    def _note_cost(self) -> None:
        frame, cost = self._frame, self._meter.take()
        frame.tiles, frame.pixels = self.machine.tiles_written, cost.pixels_sent
        frame.areas, frame.visited = tuple(map(tuple, cost.areas)), cost.pixels_visited
        frame.pixel_ms, frame.nvm_ms = cost.display_ms + cost.bitmap_ms, cost.nvm_ms
        frame.sounding_ms = cost.sounding_ms

    def _note_step(self) -> None:
        frame = self._frame
        pad, self._pad = self._pad, getattr(self.table, "kind", None)
        on_table = frame.steps and pad == self._pad  # with a pixie, left and right turn the pad's pages
        in_menu = not hasattr(self.app.screen, "steer") and frame.key in ("up", "down")
        frame.steps = (on_table or in_menu) and not (frame.becomes or frame.saves or self._paging)

    def _note_hint(self) -> None:
        table = self.table
        asked = bool(table and not self.app.watched and (table.advising or table.wants_hint))
        self._frame.hinting = asked or self._hinting
        self._hinting = asked or bool(self._hinting and table and (table.busy or table.frames == 1))

    def _begin_thought(self) -> None:
        self._thoughts += 1
        self._frame.thought = self._thoughts

    def turn_pages(self, keys: str) -> None:
        """Press directions that bring another page, and so are not steps of a cursor."""
        self._paging = True
        self.press(keys)
        self._paging = False

    def idle(self, frames: int = 130) -> None:
        """Let tunes, animations and thoughts end, then do nothing for long enough to meet every chore."""
        self.frames(45)
        while any(frame.thought for frame in self.recording.frames[-5:]):
            self.frames(5)
        self.frames(frames)
        for frame in self.recording.frames[-frames:]:
            frame.idle = True

    def wait_for(self, done: Callable[[], object]) -> None:
        for _ in range(20_000):
            if done():
                return
            self.frames(1)
        raise RuntimeError(f"{self.recording.name} is stuck on the {self.screen} screen")

    def hold(self, key: str, frames: int) -> None:
        self.machine.hold(key)
        self.frames(frames)
        self.machine.release(key)
        self.frames(1)

    def drain_battery(self) -> None:
        self.recording.battery_fails_at = len(self.recording.frames)
        self.machine.set_battery(LOW_VOLTS)


def record(drive: Drive, name: str, scenario: Callable[[Recorder], None], board: str = BOARD) -> Recording:
    hands = Recorder(drive, name, board)
    scenario(hands)
    hands.recording.ending = [hands.app.keep.pack().hex(), hands.machine.nvm.rstrip(b"\xff").hex()]
    return hands.recording


def _before(owner: object, name: str, notice: Callable[[], object]) -> None:
    method = getattr(owner, name)

    def noticed(*arguments: object, **options: object) -> Any:  # noqa: ANN401
        notice()
        return method(*arguments, **options)

    setattr(owner, name, noticed)
