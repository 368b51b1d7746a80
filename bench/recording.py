"""Plays a scenario on CPython, and notes the buttons and what the game did in each frame."""

import random
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from bench.drive import Drive
from bench.wasm import Output, RunFailed
from flipkeep.hands import Hands
from sim.machine import BUTTONS, Machine

BOARD = "pybadge"
LOW_VOLTS = 3.3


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
    pixels: int = 0

    @property
    def key(self) -> str:
        return "+".join(name for bit, name in enumerate(BUTTONS) if self.held >> bit & 1)


@dataclass
class Recording:
    name: str
    frames: list[Frame] = field(default_factory=list)
    battery_fails_at: int = -1
    ending: list[object] = field(default_factory=list)  # the keep and the nvm's checksum

    def job(self, board: str = BOARD, **options: object) -> dict[str, object]:
        held = bytes(frame.held for frame in self.frames).hex()
        return {"board": board, "held": held, "battery_fails_at": self.battery_fails_at, **options}

    def check(self, output: Output, board: str = BOARD) -> Output:
        """A replay counts only if it ends as the recording did. Other boards lay their nvm out otherwise."""
        parts = 2 if board == BOARD else 1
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
        return f"{self.name} frame {index}: {screen}{doing}"

    def press(self, machine: Machine, index: int) -> None:
        """Set a desktop board's buttons and battery as they were for that frame."""
        for bit, name in enumerate(BUTTONS):
            down = self.frames[index].held >> bit & 1
            if down != machine.chip.held[bit]:
                (machine.hold if down else machine.release)(name)
        if index == self.battery_fails_at:
            machine.set_battery(LOW_VOLTS)


class Recorder(Hands):
    def __init__(self, drive: Drive, name: str) -> None:
        self.recording = Recording(name)
        self.random = random.Random(name)
        self._frame = Frame()
        self._thoughts = 0
        self._pad: int | None = None
        self._adviser: object = None
        machine = drive.machine(BOARD)
        app = machine.load("engine.app").App
        _before(app, "_load", lambda _: setattr(self._frame, "loads", True))
        _before(app, "_change_screen", lambda _, to: setattr(self._frame, "becomes", type(to).__name__))
        _before(
            machine.load("engine.save.saver").Saver, "save", lambda _: setattr(self._frame, "saves", True)
        )
        super().__init__(machine, lambda _: self._note())

    def _note(self) -> None:
        frame = self._frame
        frame.held = sum(down << bit for bit, down in enumerate(self.machine.chip.held))
        frame.playing = self.app.shelf is not None
        frame.tiles, frame.pixels = self.machine.tiles_written, self.machine.pixels_sent
        in_menu = not hasattr(self.app.screen, "steer") and not frame.becomes
        pad, self._pad = self._pad, getattr(self.table, "kind", None)
        frame.steps = frame.steps and pad == self._pad  # with a pixie, left and right turn the pad's pages
        frame.steps = frame.steps or (in_menu and frame.key in ("up", "down"))
        self.recording.frames.append(frame)
        self._frame = Frame(screen=self.screen)
        if self.table and self.table.adviser is not self._adviser:
            self._adviser = self.table.adviser
            _before(self.table, "steer", lambda _: setattr(self._frame, "steps", True))
            _before(self._adviser, "begin", self._begin_thought)
            _before(self._adviser, "think", lambda: setattr(self._frame, "thought", self._thoughts))

    def _begin_thought(self, *arguments: object) -> None:
        self._thoughts += 1
        self._frame.thought = self._thoughts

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


def record(drive: Drive, name: str, scenario: Callable[[Recorder], None]) -> Recording:
    hands = Recorder(drive, name)
    scenario(hands)
    hands.recording.ending = [hands.app.keep.pack().hex(), zlib.crc32(hands.machine.nvm)]
    return hands.recording


def _before(owner: object, name: str, notice: Callable[..., object]) -> None:
    method = getattr(owner, name)

    def noticed(*arguments: object) -> Any:  # noqa: ANN401
        notice(*arguments)
        return method(*arguments)

    setattr(owner, name, noticed)
