"""Runs the monkey for as long as you ask: python -m tests.monkey --presses 1000000"""

import argparse
import itertools
import sys
import traceback
from collections import Counter

import flipkeep  # noqa: F401  (makes `engine` importable)
from sim.machine import BOARDS
from tests.monkey.monkey import Monkey

_PRESSES_A_RUN = 10_000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=100_000, help="in all, over runs of 10,000")
    parser.add_argument("--seed", type=int, default=0, help="of the first run; each run takes the next")
    args = parser.parse_args()
    counts, screens, failures = Counter(), set(), 0
    for seed in itertools.count(args.seed):
        if counts["presses"] >= args.presses:
            break
        board = sorted(BOARDS)[seed % len(BOARDS)]
        monkey = Monkey(board, seed)
        try:
            monkey.run(min(_PRESSES_A_RUN, args.presses - counts["presses"]))
        except Exception:
            failures += 1
            print(f"--seed {seed} fails on {board} at press {monkey.counts['presses']}")
            traceback.print_exc(file=sys.stdout)
        counts += monkey.counts
        screens |= monkey.screens
        print(f"seed {seed}, {board}: {counts['presses']:,} presses so far", flush=True)
    print(*(f"{count:>11,} {name}" for name, count in sorted(counts.items())), sep="\n")
    print("Screens:", ", ".join(sorted(screens)))
    print(f"{failures} runs failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
