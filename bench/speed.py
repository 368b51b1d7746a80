"""The time of each frame, in passes of the reference loop."""

from array import array
from collections import Counter
from collections.abc import Iterator

from bench.drive import Drive
from bench.recording import BOARD, Recording
from bench.wasm import MicroPython

REFERENCE = {"reference_every": 100, "reference_passes": 1000}


def time_frames(
    python: MicroPython, drive: Drive, recording: Recording, repeats: int, board: str = BOARD
) -> list[float]:
    """A frame does the same work in every repeat, and noise only adds, so its least time counts."""
    runs, references = [], []
    for _ in range(repeats):
        output = recording.check(python.run(drive, "timed", recording.job(board, **REFERENCE)), board)
        ((ticks, reference),) = output.said("times")
        runs.append(array("i", bytes.fromhex(ticks)))
        references.append(reference)
    return in_passes(runs, references)


def in_passes(runs: "list[array[int]] | list[list[int]]", references: list[list[int]]) -> list[float]:
    """The reference loop gets the same treatment as a frame: the least of its repeats, at each place."""
    least = sorted(map(min, zip(*references, strict=True)))
    one_pass = least[len(least) // 2] / REFERENCE["reference_passes"]
    return [min(times) / one_pass for times in zip(*runs, strict=True)]


def costs(recording: Recording, passes: list[float]) -> Iterator[tuple[str, float, str]]:
    """Each cost that has a budget: its key, its passes, and where it was met."""
    thoughts: Counter[int] = Counter()
    frames = recording.frames
    for index, frame in enumerate(frames):
        if not frame.playing or frame.loads:
            continue
        where = recording.where(index)
        if frame.becomes:
            end = index + 1  # a screen may leave some of its drawing to the frames that follow
            while end < min(index + 3, len(frames)) and not (frames[end].held or frames[end].becomes):
                end += 1
            yield "screen_change_passes", sum(passes[index:end]), where
        else:
            yield "worst_frame_passes", passes[index], where
        if frame.idle and not frame.saves:
            yield "idle_frame_passes", passes[index], where
        if frame.thought:
            thoughts[frame.thought] += round(passes[index])
            yield "think_passes", thoughts[frame.thought], where
