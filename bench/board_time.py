"""A recording in a board's milliseconds, and the figures that a player would feel."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from bench.budgets import allowance
from bench.recording import Recording
from bench.speed import Timing
from sim.cost import wire_ms
from sim.machine import BOARDS

FRAME_MS = 33.4
#: What an RP2040 takes for each thing that `python_work` counts. tools/fit_costs.py prints these.
PYTHON_MS = {
    "frames": 0.5,
    "passes": 0.01004,
    "loads": 0,
    "load_passes": 0.01004,
    "imported_kb": 10,
}

Figure = tuple[str, float, str]  # its key in bench.json, its value, and where it was met


def python_work(timing: Timing, index: int) -> dict[str, float]:
    work = {"frames": 1, "passes": timing.passes[index] + timing.save_passes.get(index, 0)}
    if index in timing.load_passes:
        work |= {"loads": 1, "load_passes": timing.load_passes[index]}
        work["imported_kb"] = timing.imported_bytes[index] / 1024
    return work


@dataclass
class BoardTime:
    recording: Recording
    ms: list[float]  # of each frame

    @classmethod
    def of_pixels(cls, recording: Recording) -> "BoardTime":
        """The part that is counted exactly, and so is the same on any computer."""
        return cls(recording, [frame.pixel_ms for frame in recording.frames])

    @classmethod
    def of_everything(cls, recording: Recording, timing: Timing) -> "BoardTime":
        ms = [frame.pixel_ms + frame.nvm_ms for frame in recording.frames]
        for index in range(len(ms)):
            ms[index] += sum(PYTHON_MS[name] * count for name, count in python_work(timing, index).items())
        return cls(recording, ms)

    def is_late(self, index: int) -> bool:
        return self.ms[index] > FRAME_MS * allowance(self.recording.board)

    def drawn_in_play(self) -> list[int]:
        frames = enumerate(self.recording.frames)
        return [index for index, frame in frames if frame.in_game and frame.pixels and not frame.loads]

    def late_percent(self) -> float:
        drawn = self.drawn_in_play()
        return 100 * sum(map(self.is_late, drawn)) / max(len(drawn), 1)

    def hints(self) -> Iterator[tuple[float, int]]:
        """How long each hint took to appear, and the frame that asked for it."""
        frames = self.recording.frames
        for hinting, run in groupby(range(len(frames)), lambda index: frames[index].hinting):
            if hinting:
                *waits, last = indices = list(run)
                yield sum(map(self._until_next, waits)) + self.ms[last], indices[0]

    def _until_next(self, index: int) -> float:
        """A frame sleeps for at least 1 ms, and to the end of its time unless it is hurried."""
        return max(self.ms[index] + 1, 0 if self.recording.frames[index].hurried else FRAME_MS)

    def figures(self) -> Iterator[Figure]:
        """The worst of each kind. The first frame is part of starting up, and is left out."""
        recording = self.recording
        frames = list(enumerate(recording.frames))[1:]
        kinds = {
            "screen_change_ms": [(self.ms[index], index) for index, frame in frames if not frame.loads],
            "cursor_step_ms": [(self.ms[index], index) for index, frame in frames if frame.steps],
            "load_ms": [(self.ms[index], index) for index, frame in frames if frame.loads],
            "hint_ms": list(self.hints()),
            "held_note_ms": [(frame.sounding_ms, index) for index, frame in frames],
        }
        for key, times in kinds.items():
            if times:
                ms, index = max(times)
                yield key, ms, recording.where(index)
        ms, index = max(kinds["screen_change_ms"])
        board = BOARDS[recording.board]
        on_the_wire = wire_ms(recording.board, board.width * board.height)
        yield "screen_change_times_wire", ms / on_the_wire, recording.where(index)
        yield "late_percent", self.late_percent(), f"{recording.name} on {recording.board}"
