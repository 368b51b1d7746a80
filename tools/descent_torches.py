"""Prints how often the coach, using no relic, gets out of the Descent on each torch (docs/dungeon.md)."""

import sys
from collections import Counter

import flipkeep  # noqa: F401  (makes `engine` importable)
from engine.chance import Chance
from engine.games.dungeon.coach import Coach
from engine.games.dungeon.descent import TAKE, Descent
from engine.games.dungeon.torches import TORCHES
from engine.play.adviser import HARD
from flipkeep.advice import finished_plan


def turns_needed(run: int) -> int:
    """The coach does not look at the torch, so one run on an endless torch answers for all three."""
    game = Descent()
    game.torch = sys.maxsize
    game.deal(Chance(run))
    coach = Coach(game)
    while not game.over:
        if game.on_stairs:
            game.play(TAKE)
        coach.begin(0, HARD, run)
        game.play(finished_plan(coach)[0])
    return game.turns if game.won else sys.maxsize


def main() -> None:
    runs = range(80_001, 80_301)
    needed = Counter(map(turns_needed, runs))
    for turns in range(min(needed), max(needed) + 1):
        out = sum(count for each, count in needed.items() if each <= turns)
        print(f"{turns} turns: out of {out} of {len(runs)} runs" + " (a torch)" * (turns in TORCHES))


if __name__ == "__main__":
    main()
