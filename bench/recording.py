"""Plays a scenario on CPython, and notes the buttons and what the game did in each frame."""

import base64
import random
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from bench.budgets import PYBADGE, Target
from bench.drive import Drive
from bench.micropython import Output, RunFailed
from flipkeep.hands import Hands
from sim.cost import Cost
from sim.machine import BOARDS, BUTTONS
from sim.saves import SAVE_PATH

_LOW_VOLTS = 3.3
_MOST_FRAMES = 200_000


@dataclass
class Frame:
    held: int = 0  # a bit for each of BUTTONS
    screen: str = ""  # as the frame begins
    becomes: str = ""  # the screen that it changes to, if any
    loads: bool = False
    in_game: bool = False  # it is between a game's first frame and its last move
    begins: str = ""  # the key of the wait that starts here, such as "hint_ms"
    has_labels: bool = False  # so `displayio` draws, though the board has `picogame` and room for it
    puts_off: bool = False  # drawing, until the next frame
    unfinished: bool = False  # a person is still waiting for some of what was begun
    hurried: bool = False  # the next frame starts at once
    idle: bool = False  # the scenario is waiting, and nothing is under way
    cost: Cost = field(default_factory=Cost)

    @property
    def saves(self) -> bool:
        """Everything at once, or a result as one slice and its size. Either may allocate."""
        return "nvm_erases" in self.cost.work or self.cost.work["nvm_writes"] == 2

    @property
    def guarded(self) -> bool:
        """Must it allocate nothing?"""
        return self.in_game and not (self.loads or self.saves)

    @property
    def key(self) -> str:
        return "+".join(name for bit, name in enumerate(BUTTONS) if self.held >> bit & 1)


@dataclass
class Recording:
    name: str
    target: Target
    frames: list[Frame] = field(default_factory=list)
    timed: bool = True  # random presses are not, since nobody plays like that
    free: int = 0  # bytes of heap, as the board tells the game
    battery_fails_at: int = -1
    blank_file: bytes = b""  # the save file, as it was at power-on
    ending: int = 0  # the checksum of the nvm and that file

    def job(self, **options: object) -> dict[str, object]:
        held = bytes(frame.held for frame in self.frames).hex()
        job = {"held": held, "free": self.free, "battery_fails_at": self.battery_fails_at}
        save = {"save_path": "/" + SAVE_PATH, "save": base64.b64encode(self.blank_file).decode()}
        return job | {"wiring": vars(BOARDS[self.target.board])} | save | self.target._asdict() | options

    def check(self, output: Output) -> None:
        """A replay counts only if it leaves the same save as the recording did."""
        if not output.said("ending"):
            said = "\n".join(line for line in output.lines if not line.startswith(("@", "Q(")))
            place = self.where(len(output.work)) if output.work else self.name
            raise RunFailed(f"{place} failed on MicroPython, as {self.target}:\n{said}\n{output.error}")
        if output.said("ending") != [self.ending]:
            raise RunFailed(f"{self.name} left another save on MicroPython, as {self.target}")

    def where(self, index: int) -> str:
        frame = self.frames[index]
        screen = f"{frame.screen} > {frame.becomes}" if frame.becomes else frame.screen
        return f"{self.name}, frame {index}: {screen}" + f", key {frame.key}" * bool(frame.held)


class Recorder(Hands):
    def __init__(self, drive: Drive, name: str, target: Target = PYBADGE) -> None:
        machine = drive.machine(target)
        self.recording = Recording(name, Target(machine.board_id, machine.chip.version[0]))
        self.recording.free = machine.load("gc").mem_free()
        self.random = random.Random(name)
        self._frame = Frame(loads=True)
        self._table: Any = None
        self._in_game = self._hinting = self._paging = False
        self._played = 0  # moves, when the position was last drawn
        self._meter = machine.meter
        self.recording.blank_file = machine.drive.read(SAVE_PATH) or b""
        super().__init__(machine, lambda _: self._note())

    def _note(self) -> None:
        frame, app, table = self._frame, self.app, self.app.table
        frame.held = sum(down << bit for bit, down in enumerate(self.machine.chip.held))
        frame.becomes = self.screen if self.screen != frame.screen or frame.loads else ""
        frame.cost, frame.hurried = self._meter.take(), app.hurried
        was_in_game, self._in_game = self._in_game, bool(table) and not table.session.game.over
        frame.in_game = self._in_game or (was_in_game and not frame.loads)
        if frame.key in ("up", "down") and app.screen is not table and not app.screen.deaf:
            frame.begins = "cursor_step_ms"
        if frame.loads:
            frame.begins = "load_ms"
        elif frame.begins != "hint_ms" and (frame.becomes or self._paging):
            frame.begins = ""
        self._hinting = bool(table) and (self._hinting or frame.begins == "hint_ms") and table.is_moving()
        frame.has_labels = app.canvas.native and not app.canvas._renderer.native
        frame.puts_off = app.canvas.behind
        cursor_is_seen = frame.begins == "cursor_step_ms" and (frame.cost.areas or not app.canvas.native)
        frame.unfinished = self._hinting or (app.canvas.behind and not cursor_is_seen)
        self.recording.frames.append(frame)
        if len(self.recording.frames) > _MOST_FRAMES:
            raise RuntimeError(f"{self.recording.name} never ends, and is on the {self.screen} screen")
        self._frame = Frame(screen=self.screen, loads=bool(app.next_scene))
        if table and table is not self._table:
            self._table, self._played = table, table.session.game.played
            _before(table, "steer", lambda: setattr(self._frame, "begins", "cursor_step_ms"))
            _before(table.hints, "give", lambda: setattr(self._frame, "begins", "hint_ms"))
            _before(table, "show_position", self._note_position)

    def _note_position(self) -> None:
        played, self._played = self._played, self._table.session.game.played
        if self._played > played and not self._hinting:
            self._frame.begins = "move_ms"

    def turn_pages(self, keys: str) -> None:
        """Press directions that bring another page, and so are not steps of a cursor."""
        self._paging = True
        self.press(keys)
        self._paging = False

    def idle(self, frames: int = 130) -> None:
        """Let tunes and animations end, then do nothing for long enough to meet every chore."""
        self.frames(45)
        self.settle()
        self.frames(frames)
        for frame in self.recording.frames[-frames:]:
            frame.idle = True

    def wait_for(self, done: Callable[[], object]) -> None:
        while not done():
            self.frames(1)

    def hold(self, key: str, frames: int) -> None:
        self.machine.hold(key)
        self.frames(frames)
        self.machine.release(key)
        self.frames(1)

    def drain_battery(self) -> None:
        self.recording.battery_fails_at = len(self.recording.frames)
        self.machine.set_battery(_LOW_VOLTS)

    def finished(self) -> Recording:
        self.recording.ending = zlib.crc32(self.machine.nvm + (self.machine.drive.read(SAVE_PATH) or b""))
        return self.recording


def record(
    drive: Drive, name: str, scenario: Callable[[Recorder], None], target: Target = PYBADGE
) -> Recording:
    hands = Recorder(drive, name, target)
    scenario(hands)
    return hands.finished()


def _before(owner: object, name: str, notice: Callable[[], object]) -> None:
    method = getattr(owner, name)

    def noticed(*arguments: object, **options: object) -> Any:  # noqa: ANN401
        notice()
        return method(*arguments, **options)

    setattr(owner, name, noticed)
