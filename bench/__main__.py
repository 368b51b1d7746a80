"""`make bench`: prints each budget beside what was measured, and writes build/bench.json."""

import argparse
import dataclasses
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from bench import baseline, display, exact, heap, speed
from bench.budgets import BUDGETS, FLOORS
from bench.drive import Drive
from bench.recording import BOARD, Recording, record
from bench.scenarios import SCENARIOS, switch_games
from bench.wasm import MicroPython, what_is_missing
from sim.machine import BOARDS

_OUTPUT = Path("build", "bench.json")


class Bench:
    def __init__(self, python: MicroPython, repeats: int) -> None:
        self.figures: dict[str, Any] = {}
        self.places: dict[str, str] = {}  # where each worst figure was met
        self._python = python
        self._repeats = repeats
        self._drive = Drive()

    def run(self) -> None:
        for name, scenario in SCENARIOS.items():
            _progress(name)
            self._measure(record(self._drive, name, scenario))
        _progress("200 games")
        games = record(self._drive, "switch_games", switch_games)
        weighing = heap.weigh(self._python, self._drive, games)
        self._note("heap_bytes", weighing.peak, weighing.where)
        self._note("stray_bytes", weighing.stray, games.name)
        self._note("growth_bytes", max(0, heap.growth(games, weighing)))
        _progress("the usual way")
        ours, usual = baseline.compare(self._python, self._drive, self._repeats)
        self.figures["baseline"] = {"flipkeep": dataclasses.asdict(ours), "usual": dataclasses.asdict(usual)}
        self._note("times_faster_than_usual", usual.passes_a_move / ours.passes_a_move)
        _progress("the simulator")
        self._measure_simulator()
        self._note("mpy_bytes", self._drive.mpy_bytes)

    def _note(self, key: str, value: float, where: str = "") -> None:
        if key not in self.figures or value > self.figures[key]:
            self.figures[key] = round(value, 1)
            self.places[key] = where

    def _measure(self, recording: Recording) -> None:
        python, drive, name = self._python, self._drive, recording.name
        self._note("play_bytes", exact.play_bytes(python, drive, recording))
        self._note("idle_frame_tiles", display.idle_tiles(recording))
        known = self.figures.get("stack_bytes", 512)
        self._note("stack_bytes", exact.least_stack(python, drive, recording, known), name)
        weighing = heap.weigh(python, drive, recording, blocks=name == "tour")
        self._note("heap_bytes", weighing.peak, weighing.where)
        self._note("stray_bytes", weighing.stray, name)
        self._note("largest_block_bytes", weighing.largest_block, name)
        for cost in speed.costs(recording, speed.time_frames(python, drive, recording, self._repeats)):
            self._note(*cost)
        for board in BOARDS:
            self._note("cursor_step_percent", *display.cursor_step(drive, recording, board))
            if name == "tour" and board != BOARD:
                weighing = heap.weigh(python, drive, recording, board, blocks=True)
                self._note(f"heap_bytes_{board}", weighing.peak, weighing.where)
                self._note(f"largest_block_bytes_{board}", weighing.largest_block, name)

    def _measure_simulator(self) -> None:
        # Isolated, with the checkout last on the path, so that our code.py cannot hide Python's.
        root = str(Path(__file__).parent.parent)
        program = f"import sys; sys.path.append({root!r}); from bench import simulator; simulator.main()"
        printed = subprocess.run(
            [sys.executable, "-I", "-c", program], check=True, stdout=subprocess.PIPE, timeout=300
        ).stdout
        boards = self.figures["simulator"] = json.loads(printed.splitlines()[-1])
        self._note(
            "times_faster_than_blinka", min(on["blinka_ms"] / on["frame_ms"] for on in boards.values())
        )
        seen = boards[BOARD]["window_on_a_display"]
        self._note(
            "window_fps", min(on["window_fps"] for on in boards.values()), "" if seen else "no display"
        )


def _progress(what: str) -> None:
    print(f"Measuring {what}", file=sys.stderr, flush=True)


def _report(figures: dict[str, Any], places: dict[str, str]) -> list[str]:
    """Prints the figures, and returns the keys of those that miss."""
    missed = [key for key, most in BUDGETS.items() if figures[key] > most]
    missed += [key for key, least in FLOORS.items() if figures[key] < least]
    print(f"\n{'':42}{'measured':>10}{'budget':>12}")
    for key in dict.fromkeys([*BUDGETS, *FLOORS, *sorted(places)]):
        budget = f"<= {BUDGETS[key]:,}" if key in BUDGETS else f">= {FLOORS[key]}" if key in FLOORS else ""
        print(
            f"{key:42}{figures[key]:>10,}{budget:>12}  {'MISSED  ' * (key in missed)}{places[key]}".rstrip()
        )
    print(f"\n{'A move of Dungeon Flip':24}{'bytes':>8}{'passes':>8}{'heap':>8}")
    for side, costs in figures["baseline"].items():
        print(f"{side:24}" + "".join(f"{round(cost):>8,}" for cost in costs.values()))
    return missed


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument(
        "--repeats", type=int, default=9, choices=range(1, 100), metavar="N", help="of each frame"
    )
    repeats = parser.parse_args().repeats
    if missing := what_is_missing():
        parser.exit(1, f"bench: {missing}\n")
    with MicroPython() as python:
        bench = Bench(python, repeats)
        bench.run()
    missed = _report(bench.figures, bench.places)
    _OUTPUT.parent.mkdir(exist_ok=True)
    _OUTPUT.write_text(json.dumps(bench.figures | {"where": bench.places, "missed": missed}, indent=1) + "\n")
    print(f"\nWrote {_OUTPUT}. " + (f"Missed: {', '.join(missed)}." if missed else "Every budget holds."))
    return 0


if __name__ == "__main__":
    sys.exit(main())
