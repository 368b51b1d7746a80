"""`make bench`: prints each budget beside what was measured, and writes build/bench.json."""

import argparse
import contextlib
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from bench import tuning, workers
from bench.drive import Drive
from bench.measuring import STACK_BOARDS
from bench.probes import PROBES
from bench.recording import BOARD, record
from bench.results import Results
from bench.scenarios import SCENARIOS
from bench.wasm import MicroPython, what_is_missing
from sim.machine import BOARDS

_OUTPUT = Path("build", "bench.json")
_TUNED_BOARD = "pimoroni_picosystem"


def _measure_everything(repeats: int) -> None:
    drive, results = Drive(), Results()
    jobs = [workers.Job("growth"), workers.Job("usual_way")]
    jobs += [workers.Job("probe", name, board) for name in PROBES for board in STACK_BOARDS]
    jobs += [workers.Job("scenario", name, board) for name in SCENARIOS for board in BOARDS]
    for done, (job, figures) in enumerate(workers.run(jobs, drive, repeats), 1):
        print(f"Measured {done} of {len(jobs)}: {job.name or job.kind} on {job.board}", file=sys.stderr)
        for figure in figures:
            results.note(job.board, *figure)
    results.note(BOARD, "mpy_bytes", drive.mpy_bytes)
    results.note(BOARD, "drive_bytes", drive.drive_bytes)
    simulator = _measure_simulator(results)

    print(f"\n{results.as_markdown()}\n")
    for key, value, where in results.misses():
        print(f"MISSED  {key} = {value:,}  {where}".rstrip())
    figures_by_key = results.as_json() | {"simulator": simulator}
    _OUTPUT.parent.mkdir(exist_ok=True)
    _OUTPUT.write_text(json.dumps(figures_by_key, indent=1) + "\n")
    missed = ", ".join(figures_by_key["missed"])
    print(f"Wrote {_OUTPUT}. " + (f"Missed: {missed}." if missed else "Every budget holds."))


def _measure_simulator(results: Results) -> dict[str, Any]:
    # Isolated, and with the checkout after the standard library, so that our code.py cannot hide Python's.
    root = str(Path(__file__).parent.parent)
    program = (
        "import sys, sysconfig; "
        f"sys.path.insert(sys.path.index(sysconfig.get_path('stdlib')) + 1, {root!r}); "
        "from bench import simulator; simulator.main()"
    )
    printed = subprocess.run(
        [sys.executable, "-I", "-c", program], check=True, stdout=subprocess.PIPE, timeout=300
    ).stdout
    boards: dict[str, Any] = json.loads(printed.splitlines()[-1])
    ratio = min(on["blinka_ms"] / on["frame_ms"] for on in boards.values())
    results.note(BOARD, "times_faster_than_blinka", ratio)
    where = "" if boards[BOARD]["window_on_a_display"] else "no display"
    results.note(BOARD, "window_fps", min(on["window_fps"] for on in boards.values()), where)
    return boards


def _tune(names: list[str], boards: list[str], pixels_only: bool) -> None:
    drive = Drive()
    with contextlib.nullcontext() if pixels_only else MicroPython() as python:
        for name in names:
            for board in boards:
                tuning.report(drive, record(drive, name, (SCENARIOS | PROBES)[name], board), python)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument(
        "--repeats", type=int, default=5, choices=range(1, 100), metavar="N", help="of each frame"
    )
    parser.add_argument(
        "--only",
        nargs="+",
        choices=[*SCENARIOS, *PROBES],
        metavar="SCENARIO",
        help=f"list where these scenarios' time and memory go, and write nothing: {', '.join(SCENARIOS)}",
    )
    parser.add_argument("--board", nargs="+", choices=BOARDS, help=f"for --only (default: {_TUNED_BOARD})")
    parser.add_argument(
        "--pixels", action="store_true", help="for --only: skip MicroPython, which is quicker"
    )
    options = parser.parse_args()
    if (options.board or options.pixels) and not options.only:
        parser.error("--board and --pixels go with --only")
    if not options.pixels and (missing := what_is_missing()):
        parser.exit(1, f"bench: {missing}\n")
    if options.only:
        _tune(options.only, options.board or [_TUNED_BOARD], options.pixels)
    else:
        _measure_everything(options.repeats)
    return 0


if __name__ == "__main__":
    sys.exit(main())
