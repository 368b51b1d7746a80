"""The time of each frame, in passes of the reference loop."""

from array import array
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from bench.drive import Drive
from bench.recording import Recording
from bench.wasm import MicroPython

REFERENCE = {"reference_every": 100, "reference_passes": 1000}


@dataclass
class Timing:
    passes: list[float]  # of each frame, without its load or its save
    load_passes: dict[int, float]  # these three are by frame
    save_passes: dict[int, float]
    imported_bytes: dict[int, int]


def time_run(
    python: MicroPython, drive: Drive, recording: Recording, repeats: int, board: str = ""
) -> Timing:
    """A frame does the same work in every repeat, and noise only adds, so its least time counts."""
    job = recording.job(board, **REFERENCE)
    outputs = [recording.check(python.run(drive, "timed", job), board) for _ in range(repeats)]
    runs, references = zip(*(output.said("times")[0] for output in outputs), strict=True)

    def apart(topic: str) -> dict[int, float]:
        ticks = [[line[1] for line in output.said(topic)] for output in outputs]
        frames = [line[0] for line in outputs[0].said(topic)]
        return dict(zip(frames, in_passes(ticks, list(references)), strict=True))

    return Timing(
        in_passes([array("i", bytes.fromhex(ticks)) for ticks in runs], list(references)),
        apart("load"),
        apart("save"),
        {frame: drive.bytes_of(modules) for frame, modules in outputs[0].said("imported")},
    )


def time_frames(
    python: MicroPython, drive: Drive, recording: Recording, repeats: int, board: str = ""
) -> list[float]:
    return time_run(python, drive, recording, repeats, board).passes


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
