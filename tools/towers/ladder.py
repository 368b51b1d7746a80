"""Prints how the tournament's rivals do, each under its own house rule (docs/players.md).

Run it as `pypy3 -m tools.towers.ladder`, in about four minutes.
"""

from __future__ import annotations

import tools.towers.pypy  # noqa: F401  # isort: skip

import argparse
import statistics
from collections.abc import Sequence

from engine.games.towers.ai.levels import NAMES
from engine.games.towers.rules.houses import GARDEN, PALACE
from engine.games.towers.tournament.judging import lead
from engine.play.adviser import EASY, HARD, NORMAL, PERSON
from tools.towers.strength import heading, play_deal, row

FIRST_DEAL = 84001
GUESTS = {"Only A": PERSON, "Easy": EASY, "Normal": NORMAL, "Hard": HARD}


def margins(level: int, house: int, deals: Sequence[int]) -> list[int]:
    """By how much a player in the first seat beats that house's rival."""
    games = (play_deal(deal, [level, HARD + house], house=house) for deal in deals)
    return [lead(game) for game in games]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200, help="how many (default: 200)")
    count = parser.parse_args(arguments).deals
    if count < 1:
        parser.error("--deals must be at least 1")
    deals = range(FIRST_DEAL, FIRST_DEAL + count)
    heading("Rival", *GUESTS, "Hard's median margin")
    for house in range(GARDEN, PALACE + 1):
        results = [margins(level, house, deals) for level in GUESTS.values()]
        wins = (f"{statistics.fmean(margin >= 0 for margin in each):.0%}" for each in results)
        row(NAMES.split()[HARD + house], *wins, statistics.median_low(results[-1]))


if __name__ == "__main__":
    main()
