"""`python -m bench --only NAME`: where one scenario's time and memory go, on one board."""

from collections import defaultdict
from collections.abc import Iterable

from bench import exact, heap, speed
from bench.board_time import BoardTime, Figure
from bench.budgets import BUDGETS, budget
from bench.drive import Drive
from bench.recording import BOARD, Recording
from bench.wasm import MicroPython

_REPEATS = 3
_LISTED = 8
_AREAS_LISTED = 5


def report(drive: Drive, recording: Recording, python: MicroPython | None) -> None:
    """Without `python` it has only the pixels, and needs no build."""
    print(f"\n== {recording.name} on {recording.board}: {len(recording.frames):,} frames, modelled ms")
    if python is None:
        time = BoardTime.of_pixels(recording)
    else:
        timing = speed.time_run(python, drive, recording, _REPEATS)
        time = BoardTime.of_everything(recording, timing)
    frames = list(enumerate(recording.frames))[1:]
    _list_by_screen("Frames that draw", time, [at for at, one in frames if one.pixels and not one.loads])
    _list_by_screen("Cursor steps", time, [at for at, one in frames if one.steps])
    _list_by_screen("Loads", time, [at for at, one in frames if one.loads])
    _list_late_frames(time)
    print()
    _print_figures(recording.board, time.figures())
    if python is not None:
        worst = {key: (value, where) for key, value, where in sorted(speed.costs(recording, timing.passes))}
        _print_figures(recording.board, [(key, *figure) for key, figure in worst.items()])
        _print_figures(recording.board, _memory(python, drive, recording))


def _list_by_screen(title: str, time: BoardTime, indices: list[int]) -> None:
    by_screen = defaultdict(list)
    for index in indices:
        frame = time.recording.frames[index]
        by_screen[f"{frame.screen} > {frame.becomes}" if frame.becomes else frame.screen].append(index)
    print(f"\n{title:36}{'count':>6}{'late':>6}  the slowest")
    for screen, some in sorted(by_screen.items(), key=lambda item: -max(time.ms[at] for at in item[1])):
        slowest = max(some, key=time.ms.__getitem__)
        print(f"{screen:36}{len(some):6}{sum(map(time.is_late, some)):6}  {_describe(time, slowest)}")


def _list_late_frames(time: BoardTime) -> None:
    """Frames that send the same sizes of area usually have the same cause."""
    alike = defaultdict(list)
    for index in filter(time.is_late, time.drawn_in_play()):
        frame = time.recording.frames[index]
        alike[frame.screen, frame.becomes, frame.key, len(frame.areas), round(frame.pixels, -3)].append(index)
    print("\nThe commonest late frames in play")
    for some in sorted(alike.values(), key=len, reverse=True)[:_LISTED]:
        print(f"{time.recording.frames[some[0]].screen:36}{len(some):12}  {_describe(time, some[0])}")


def _describe(time: BoardTime, index: int) -> str:
    frame = time.recording.frames[index]
    largest = sorted(frame.areas, key=lambda area: -area[2] * area[3])[:_AREAS_LISTED]
    areas = " ".join(f"{width}x{height}@{x},{y}" for x, y, width, height in largest)
    more = f" +{len(frame.areas) - len(largest)}" * (len(frame.areas) > len(largest))
    return (
        f"{time.ms[index]:6.1f} ({frame.pixel_ms:.1f} pixels) #{index} {frame.key or '-'}: "
        f"{frame.pixels:,} sent, {frame.visited:,} visited; {areas}{more}"
    )


def _memory(python: MicroPython, drive: Drive, recording: Recording) -> Iterable[Figure]:
    allocations = exact.allocations(python, drive, recording)
    places = "; ".join(
        f"{count} at {recording.where(index)}" for index, count in list(allocations.items())[:3]
    )
    yield "play_bytes", sum(allocations.values()), places
    enough = BUDGETS["heap_bytes"] if recording.board == BOARD else 1 << 30
    weighing = heap.weigh(python, drive, recording, blocks=True, enough=enough)
    key = "heap_bytes" if recording.board == BOARD else "heap_bytes (budgeted on pybadge)"
    yield key, weighing.peak, f"{weighing.where}; {weighing.names} names"
    yield "largest_block_bytes", weighing.largest_block, ""


def _print_figures(board: str, figures: Iterable[Figure]) -> None:
    for key, value, where in figures:
        most = f"<= {budget(key, board):,.0f}" if key in BUDGETS else ""
        missed = key in BUDGETS and value > budget(key, board)
        print(f"{key:34}{round(value, 1):>10,}{most:>12}  {'MISSED  ' * missed}{where}".rstrip(), flush=True)
