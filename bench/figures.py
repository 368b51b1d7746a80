"""Turns a recording's frames into the figures that have budgets."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bench import heap
from bench.budgets import PYBADGE, Target, allowance, budget
from bench.micropython import MicroPython
from bench.recording import Recording
from bench.replay import Replay

FRAME_MS = 33.4


class Figure(NamedTuple):
    key: str
    value: float
    target: Target
    where: str

    @property
    def missed(self) -> bool:
        most = budget(self.key, self.target)
        return most is not None and self.value > most

    def __str__(self) -> str:
        return f"{self.key} = {round(self.value, 1):,} on {self.target}: {self.where}"


def late_frames(recording: Recording, ms: Sequence[float]) -> tuple[list[int], int]:
    """The frames that draw in play and are late, and how many draw."""
    frames = enumerate(recording.frames)
    drawn = [
        index
        for index, frame in frames
        if frame.in_game and (frame.cost.areas or frame.puts_off) and not frame.loads
    ]
    return [index for index in drawn if ms[index] > FRAME_MS * allowance(recording.target)], len(drawn)


def times(recording: Recording, ms: Sequence[float]) -> Iterator[Figure]:
    """The worst of each kind, given each frame's time. The first frame is starting up, and is left out.

    A screen of Labels is drawn by `displayio` on any firmware, so it counts among that renderer's figures.
    """
    found: dict[tuple[str, Target], list[tuple[float, int]]] = defaultdict(list)
    for index, frame in list(enumerate(recording.frames))[1:]:
        target = Target(recording.target.board) if frame.has_labels else recording.target
        if not frame.loads:
            found["screen_change_ms", target].append((ms[index], index))
        if frame.begins:
            found[frame.begins, target].append((_wait(recording, ms, index), index))
    for (key, target), waits in found.items():
        longest, index = max(waits)
        yield Figure(key, longest, target, recording.where(index))
    late, drawn = late_frames(recording, ms)
    yield Figure("late_percent", 100 * len(late) / max(drawn, 1), recording.target, recording.name)


def _wait(recording: Recording, ms: Sequence[float], index: int) -> float:
    """Until all is drawn, or another wait or screen begins. A hurried frame sleeps 1 ms."""
    frames, waited = recording.frames, 0.0
    while frames[index].unfinished and index + 1 < len(frames):
        if frames[index + 1].begins or frames[index + 1].becomes:
            break
        waited += max(ms[index] + 1, 0 if frames[index].hurried else FRAME_MS)
        index += 1
    return waited + ms[index]


def figures(python: MicroPython, recording: Recording, played: Replay, light: int = 0) -> Iterator[Figure]:
    """All that one recording gives. A heap of `light` bytes or less is not weighed again to find less."""
    target = recording.target
    if recording.timed:
        yield from times(recording, played.ms)
    first = recording.where(min(played.allocated)) if played.allocated else recording.name
    yield Figure("play_bytes", sum(played.allocated.values()), target, first)
    yield Figure("stack_bytes", played.stack, target, recording.name)
    if target == PYBADGE:
        weight, index = max((weight, index) for index, weight in heap.weigh(python, recording, light).items())
        yield Figure("heap_bytes", weight, target, recording.where(index))
