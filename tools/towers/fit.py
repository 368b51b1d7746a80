"""Fits the weights of Flip Pick Towers' computer players from nothing, by self-play (docs/players.md).

Run it as `python -m tools.towers.fit`. It needs a C compiler, and rewrites the numbers of assets/weights.txt
and all of assets/adjustments.txt. The work is done by tools/towers/fitting/, starting from lessons.c.
"""

import argparse
import ctypes
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path

import flipkeep  # noqa: F401  (makes `engine` importable)
from engine.games.towers.ai.facts import FACTS
from engine.games.towers.ai.weights import PAGES, STAGE_PAGES, STAGES, STRIKES, WEIGHTS
from engine.games.towers.assets import players
from engine.games.towers.rules.game import LAST_STRIKE
from packer.errors import Refusal
from tools.towers.fitting import library

_POINTS_A_TURN = 2
_REPORTS = 20
_EXAMINED = 4000  # games, for each report
_HEADING = """\
; How the facts of a turn change the general weights of weights.txt, in each of its stages.
; A line is a fact, and then weights, each with the points that it gains for each one of that fact.
; tools/towers/fit.py writes this file, and docs/players.md says what the facts are.
"""


class Table(ctypes.Structure):
    """As in tools/towers/fitting/pupil.h."""

    _fields_ = (
        ("weights", ctypes.c_float * players.COLUMNS * players.ROWS),
        ("adjustments", ctypes.c_float * WEIGHTS * FACTS * STAGES),
    )


def fear_an_early_end(table: Table) -> None:
    """The pupil hardly ever faces a third strike before the last stage, but a hint for a person may."""
    for column in range(players.COLUMNS - 2):
        pages_left = PAGES - STAGE_PAGES * (column // 2 + column % 2)
        table.weights[STRIKES + LAST_STRIKE][column] -= _POINTS_A_TURN * pages_left


def weights_text(table: Table, path: Path) -> str:
    """That file with new numbers. Its names and comments stay."""
    lines = path.read_text(encoding="utf-8").splitlines()
    for row, values in zip(players.read_weights(path), table.weights, strict=True):
        _, semicolon, comment = lines[row.line].partition(";")
        numbers = "".join(f" {round(value, 2) + 0.0:6.2f}" for value in values)
        lines[row.line] = f"{row.name:<34}{numbers}  {semicolon}{comment}".rstrip()
    return "\n".join(lines) + "\n"


def adjustments_text(table: Table, names: Sequence[str]) -> str:
    lines = [_HEADING]
    for stage, amounts in enumerate(table.adjustments, 1):
        lines.append(f"stage {stage}")
        for at, fact in sorted(players.FACTS.items()):
            pairs = [f"{names[row]}={amount:.2f}" for row, amount in enumerate(amounts[at]) if amount]
            lines += [
                f"{fact.name:<19}{line.replace('=', ' ')}" for line in textwrap.wrap("  ".join(pairs), 90)
            ]
        lines.append("")
    return "\n".join(lines)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, default=0, help="chooses the deals (default: 0)")
    parser.add_argument("--games", type=int, default=3_000_000, help="to learn from (default: 3000000)")
    parser.add_argument(
        "--into",
        type=Path,
        default=players.WEIGHTS_SOURCE.parent,
        help="the folder to write in (default: the game's assets/)",
    )
    args = parser.parse_args(arguments)
    if not (0 <= args.seed < 1 << 31 and _REPORTS <= args.games < 1 << 31):
        parser.error(f"--seed must be from 0, and --games from {_REPORTS}, up to about two billion")
    if not args.into.is_dir():
        parser.error(f"{args.into} is not a folder")
    names = [row.name for row in players.read_weights()]

    fitter = library.load()
    share = args.games // _REPORTS
    fitter.start(args.seed, share * _REPORTS)
    for report in range(1, _REPORTS + 1):
        fitter.play_lessons(share)
        print(
            f"After {report * share:,} games: a mean of {fitter.examine(min(share, _EXAMINED)):.1f}",
            flush=True,
        )
    table = Table()
    fitter.write_table(ctypes.byref(table))
    fear_an_early_end(table)
    for source, text in (
        (players.WEIGHTS_SOURCE, weights_text(table, players.WEIGHTS_SOURCE)),
        (players.ADJUSTMENTS_SOURCE, adjustments_text(table, names)),
    ):
        (args.into / source.name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    try:
        main()
    except Refusal as refusal:
        sys.exit(str(refusal))
