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
#: What an RP2040 takes for each thing that `python_work` counts, as fitted on an emulator.
PYTHON_MS = {
    "passes": 0.016,
    "frames_that_draw": 0.6,  # drawing pushes the interpreter out of the flash's cache
    "saves": 11,
    "imports": 33,  # mostly the collections of garbage that go with them
    "imported_kb": 4.2,
}

Figure = tuple[str, float, str]  # its key in bench.json, its value, and where it was met


def python_work(recording: Recording, timing: Timing, index: int) -> dict[str, float]:
    return {
        "passes": timing.passes[index] + timing.save_passes.get(index, 0) + timing.load_passes.get(index, 0),
        "frames_that_draw": int(recording.frames[index].pixels > 0),
        "saves": int(index in timing.save_passes),
        "imports": int(timing.imported_bytes.get(index, 0) > 0),
        "imported_kb": timing.imported_bytes.get(index, 0) / 1024,
    }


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
            work = python_work(recording, timing, index)
            ms[index] += sum(PYTHON_MS[name] * count for name, count in work.items())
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
