"""`make bench`: prints each budget beside what was measured, and writes build/bench.json."""

import argparse
import json
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from typing import Any

from bench.budgets import BUDGETS, NATIVE_PICOSYSTEM, PICOPAD, PICOSYSTEM, PYBADGE, TARGETS, Target, budget
from bench.drive import Drive, installed_bytes
from bench.figures import Figure, figures, late_frames
from bench.micropython import MicroPython, what_is_missing
from bench.recording import record
from bench.replay import replay
from bench.scenarios import PROBES, SCENARIOS
from sim.cost import price_ms, wire_ms
from sim.machine import BOARDS

_OUTPUT = Path("build", "bench.json")
_PLAYS = SCENARIOS | PROBES
_python: MicroPython  # each process has its own


def _start(drive: Drive) -> None:
    global _python
    _python = MicroPython(drive)


def _measure(job: tuple[str, Target]) -> list[Figure]:
    name, target = job
    recording = record(_python.drive, name, _PLAYS[name], target)
    recording.timed = name in SCENARIOS
    return list(figures(_python, recording, replay(_python, recording)))


def _measure_everything(drive: Drive) -> list[Figure]:
    """The worst of each figure on each target."""
    found = [Figure("drive_bytes", installed_bytes(PICOPAD.board), PICOPAD, "the whole install")]
    jobs = list(product(_PLAYS, TARGETS))
    with ProcessPoolExecutor(initializer=_start, initargs=(drive,)) as pool:
        for done, some in enumerate(pool.map(_measure, jobs), 1):
            print(f"Measured {done} of {len(jobs)}", end="\r", file=sys.stderr)
            found += some
    worst = {(figure.key, figure.target): figure for figure in sorted(found)}
    for target in TARGETS:
        change, board = worst["screen_change_ms", target], BOARDS[target.board]
        multiple = change.value / wire_ms(target.board, board.width * board.height)
        worst["times_wire", target] = change._replace(key="screen_change_times_wire", value=multiple)
    return [figure._replace(value=round(figure.value, 1)) for figure in worst.values()]


def as_json(worst: list[Figure]) -> dict[str, Any]:
    """At the top, times are a PicoSystem's, and bytes are the most of any board."""
    top: dict[str, Figure] = {}
    boards: dict[str, dict[str, float]] = defaultdict(dict)
    missed = set()
    for figure in sorted(worst):
        twin = figure.target.native and figure.key != "stack_bytes"
        key = "native_" * twin + figure.key
        boards[figure.target.board][key] = figure.value
        if figure.target.board == PICOSYSTEM.board or key.endswith("_bytes"):
            top[key] = figure
        if figure.missed:
            missed.add(key)
    where = {key: f"{figure.target}: {figure.where}" for key, figure in top.items()}
    values = {key: figure.value for key, figure in top.items()}
    return values | {"boards": boards, "where": where, "missed": sorted(missed)}


def _print_table(worst: list[Figure]) -> None:
    values = {(figure.key, figure.target): f"{figure.value:,}" for figure in worst}
    keys = ["screen_change_times_wire", *BUDGETS, "stack_bytes", "heap_bytes", "drive_bytes"]
    rows = [["", *(target.board.split("_")[-1] for target in TARGETS), "budget", "budget"]]
    columns = [*TARGETS, PICOSYSTEM, NATIVE_PICOSYSTEM]
    rows += [["", *("picogame" if target.native else "displayio" for target in columns)]]
    for key in keys:
        limits = [budget(key, target) for target in ([PYBADGE] if key == "heap_bytes" else columns[-2:])]
        cells = [values.get((key, target), "") for target in TARGETS]
        rows += [[key, *cells, *("" if most is None else f"{most:,}" for most in limits)]]
    for first, *cells in rows:
        print(f"{first:25}" + "".join(f"{cell:>11}" for cell in cells))


def _explain(python: MicroPython, name: str, target: Target) -> None:
    """The slowest frame of each kind, with what its time goes on."""
    recording = record(python.drive, name, _PLAYS[name], target)
    played = replay(python, recording)
    late, _ = late_frames(recording, played.ms)
    kinds = defaultdict(list)
    for index, frame in enumerate(recording.frames[1:], 1):
        kinds[frame.screen, frame.becomes, frame.begins].append(index)
    print(f"\n{name} on {target}, in modelled ms")
    for some in sorted(kinds.values(), key=lambda some: -max(played.ms[index] for index in some)):
        index = max(some, key=played.ms.__getitem__)
        parts = [(price_ms({part: count}, target.board), part) for part, count in played.work[index].items()]
        print(f"{played.ms[index]:6.1f} {recording.where(index)} ({len(set(late) & set(some))} late in play)")
        shares = ", ".join(f"{part} {ms:.0f}" for ms, part in sorted(parts, reverse=True)[:4])
        print(f"{'':6} {recording.frames[index].cost.pixels_sent:,} pixels; {shares}")
    for figure in figures(python, recording, played):
        print("MISSED " * figure.missed + str(figure))


def main() -> None:
    targets = {str(target): target for target in TARGETS}
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=_PLAYS, help="list these scenarios' slowest frames")
    parser.add_argument(
        "--board", nargs="+", choices=targets, help="for --only (default: a PicoSystem's two)"
    )
    options = parser.parse_args()
    if options.board and not options.only:
        parser.error("--board goes with --only")
    if missing := what_is_missing():
        parser.exit(1, f"bench: {missing}\n")
    if options.only:
        with MicroPython(Drive()) as python:
            for name, board in product(options.only, options.board or [PICOSYSTEM, NATIVE_PICOSYSTEM]):
                _explain(python, name, targets[str(board)])
        return
    worst = _measure_everything(Drive())
    _print_table(worst)
    misses = [f"MISSED {figure}" for figure in worst if figure.missed]
    _OUTPUT.parent.mkdir(exist_ok=True)
    _OUTPUT.write_text(json.dumps(as_json(worst), indent=1) + "\n")
    print(*misses or ["Every budget holds."], f"Wrote {_OUTPUT}.", sep="\n")


if __name__ == "__main__":
    main()
