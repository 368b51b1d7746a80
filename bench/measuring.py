"""The separate measurements that make up `make bench`. Each yields its figures."""

import dataclasses
from collections.abc import Iterator

from bench import baseline, display, exact, heap, speed
from bench.board_time import BoardTime, Figure
from bench.drive import Drive
from bench.probes import PROBES
from bench.recording import BOARD, record
from bench.scenarios import SCENARIOS, switch_games
from bench.wasm import MicroPython

#: One board of each chip. They save in different ways, and so reach different depths of the stack.
STACK_BOARDS = (BOARD, "pimoroni_picosystem")
_SMALLEST_STACK = 1024
_REPEATS_FOR_MS = 2  # noise matters little where pixels take most of the time


class Measurer:
    def __init__(self, python: MicroPython, drive: Drive, repeats: int) -> None:
        self._python = python
        self._drive = drive
        self._repeats = repeats
        self._stack = _SMALLEST_STACK

    def scenario(self, name: str, board: str) -> Iterator[Figure]:
        python, drive = self._python, self._drive
        recording = record(drive, name, SCENARIOS[name], board)
        repeats = self._repeats if board == BOARD else min(self._repeats, _REPEATS_FOR_MS)
        timing = speed.time_run(python, drive, recording, repeats)
        yield from BoardTime.of_everything(recording, timing).figures()
        yield "play_bytes", exact.play_bytes(python, drive, recording), f"{name} on {board}"
        yield "idle_frame_tiles", display.idle_tiles(recording), f"{name} on {board}"
        yield "cursor_step_percent", *display.cursor_step(drive, recording, board)
        weighing = heap.weigh(python, drive, recording, blocks=True, enough=0 if board == BOARD else 1 << 30)
        yield "heap_bytes", weighing.peak, weighing.where
        yield "largest_block_bytes", weighing.largest_block, f"{name} on {board}"
        if board == BOARD:
            yield "stray_bytes", weighing.stray, name
            yield "names", weighing.names, name
            yield from speed.costs(recording, timing.passes)
        if board in STACK_BOARDS:
            self._stack = exact.least_stack(python, drive, recording, known := self._stack)
            if self._stack > known:
                yield "stack_bytes", self._stack, f"{name} on {board}"

    def probe(self, name: str, board: str) -> Iterator[Figure]:
        recording = record(self._drive, name, PROBES[name], board)
        yield "play_bytes", exact.play_bytes(self._python, self._drive, recording), f"{name} on {board}"
        yield "stack_bytes", exact.least_stack(self._python, self._drive, recording, _SMALLEST_STACK), name

    def growth(self) -> Iterator[Figure]:
        games = record(self._drive, "switch_games", switch_games)
        weighing = heap.weigh(self._python, self._drive, games)
        yield "heap_bytes", weighing.peak, weighing.where
        yield "stray_bytes", weighing.stray, games.name
        yield "growth_bytes", max(0, heap.growth(games, weighing)), ""

    def usual_way(self) -> Iterator[Figure]:
        ours, usual = baseline.compare(self._python, self._drive, self._repeats)
        yield "times_faster_than_usual", usual.passes_a_move / ours.passes_a_move, "Python alone"
        yield "times_faster_than_usual_with_pixels", usual.ms_a_move / ours.ms_a_move, ""
        for side, costs in (("flipkeep", ours), ("usual", usual)):
            for name, value in dataclasses.asdict(costs).items():
                yield f"baseline.{side}.{name}", value, ""
