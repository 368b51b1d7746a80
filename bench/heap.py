"""The live heap, its growth, and the largest block that the game asks for."""

import re
from collections import defaultdict
from dataclasses import dataclass
from statistics import median_high

from bench.drive import Drive
from bench.recording import Recording
from bench.wasm import MicroPython, Output

_BLOCK = 16
_HEAP = 640 << 10  # room for the rig and a load's garbage. Each weighing sweeps all of it.
# The collector keeps garbage that some bytes happen to spell the address of. That depends on where things
# lie, and only adds, so each frame is weighed with the game at three addresses and the least weight counts.
_SHIFTS = (0, 50_000, 1_000_000)


@dataclass
class Weighing:
    live: dict[int, int]  # bytes after each frame that was weighed, without the table of names
    peak: int
    where: str
    largest_block: int
    stray: int  # the most garbage that was kept at any one address
    names: int = 0  # that the game interns


def weigh(
    python: MicroPython,
    drive: Drive,
    recording: Recording,
    board: str = "",
    *,
    blocks: bool = False,
    shifts: tuple[int, ...] = _SHIFTS,
    enough: int = 0,
) -> Weighing:
    """Play allocates nothing, so in a game only loads and saves can change the heap.

    Another address can only lower the peak, so it tries no more once that is down to `enough`.
    """
    frames = [
        index
        for index, frame in enumerate(recording.frames)
        if frame.loads or frame.saves or ((frame.held or frame.becomes) and not frame.in_game)
    ]
    outputs: list[Output] = []
    for shift in shifts:
        job = recording.job(board, weigh=frames, blocks=blocks and not outputs, shift=shift)
        outputs.append(recording.check(python.run(drive, "weighed", job, heap=_HEAP + shift), board))
        weighing = _lightest(drive, recording, outputs, blocks)
        if weighing.peak <= enough:
            break
    return weighing


def _lightest(drive: Drive, recording: Recording, outputs: list[Output], blocks: bool) -> Weighing:
    by_frame = list(zip(*(output.said("heap") for output in outputs), strict=True))
    peaks = {shifted[0][0]: [peak for _, _, peak in shifted] for shifted in by_frame}
    heaviest = max(peaks, key=lambda frame: min(peaks[frame]))
    names, borrowed_bytes = _names(drive, outputs[0])
    pools = _pools_of_names(names)
    return Weighing(
        {frame: live for frame, live, _ in map(min, by_frame)},
        min(peaks[heaviest]) + borrowed_bytes + sum(pools),
        recording.where(heaviest),
        max(_largest_block(outputs[0]), *pools) if blocks else 0,
        max(max(shifted) - min(shifted) for shifted in peaks.values()),
        names,
    )


def growth(recording: Recording, weighing: Weighing) -> int:
    """How far each kind of load, at its lightest in the last quarter, is above its median in the first half.

    Loads differ by a few blocks either way, but a leak raises all the later ones.
    """
    early: dict[tuple[str, str], list[int]] = defaultdict(list)
    late: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, live in weighing.live.items():
        frame = recording.frames[index]
        part = index / len(recording.frames)
        if frame.loads and not 0.5 < part < 0.75:
            (early if part <= 0.5 else late)[frame.screen, frame.becomes].append(live)
    return max(min(late[kind]) - median_high(early[kind]) for kind in early.keys() & late.keys())


def _names(drive: Drive, output: Output) -> tuple[int, int]:
    """How many names the game interns, and the bytes of those that the rig had happened to intern first."""
    before, after = ({line[2:-1] for line in listing} for listing in output.listings("names"))
    borrowed = before & drive.names
    return len(after - before) + len(borrowed), sum(len(name) + 1 for name in borrowed)


def _pools_of_names(names: int) -> list[int]:
    """As CircuitPython's py/qstr.c grows its table: pools of 20, 40, 80... entries of 6 bytes."""
    pools, entries = [], 20
    while names > 0:
        pools.append(-(-(28 + 6 * entries) // _BLOCK) * _BLOCK)
        names -= entries
        entries *= 2
    return pools


def _largest_block(output: Output) -> int:
    """From maps of the heap that were made before each collection, so they show garbage too."""
    at_start, *later = map(_blocks, output.listings("blocks"))
    return max(size for blocks in later for _, size in blocks - at_start)


def _blocks(listing: list[str]) -> set[tuple[int, int]]:
    """A map has a letter for the first block of each allocation, and `=` for the rest."""
    rows = [match for line in listing if (match := re.fullmatch(r"([0-9a-f]+): (\S+)", line))]
    cells = "".join(row[2] for row in rows)
    return {
        (int(rows[run.start() // 64][1], 16) + run.start() % 64 * _BLOCK, len(run[0]) * _BLOCK)
        for run in re.finditer(r"[^.=]=+", cells)
    }
