"""Prints how often the coach, using no relic, gets out of the Descent on each torch (docs/dungeon.md).

It also prints the turns that the coach needs from each floor on, which the game quotes to the player.
"""

import sys
from statistics import fmean

import flipkeep  # noqa: F401  (makes `engine` importable)
from engine.chance import Chance
from engine.games.dungeon.ai.coach import Coach
from engine.games.dungeon.rules.descent import FLOORS, TAKE, TORCHES, Descent
from engine.play.adviser import HARD
from flipkeep.advice import finished_plan

RUNS = range(61_001, 61_301)  # the torches were tuned on others


def turns_by_floor(run: int) -> list[int]:
    """The turns used when each floor is entered, and when the last is cleared.

    The coach does not look at the torch, so one run on an endless torch answers for all three.
    """
    game = Descent(sys.maxsize)
    game.deal(Chance(run))
    coach = Coach(game)
    turns = [0]
    while not game.over:
        if game.on_stairs:
            turns.append(game.turns)
            game.play(TAKE)
        coach.begin(0, HARD, run)
        game.play(finished_plan(coach)[0])
    assert game.won, f"the coach was caught in run {run}"
    return [*turns, game.turns]


def main() -> None:
    runs = [turns_by_floor(run) for run in RUNS]
    needed = [run[-1] for run in runs]
    for turns in range(min(needed), max(needed) + 1):
        out = sum(each <= turns for each in needed)
        print(f"{turns} turns: out of {out} of {len(runs)} runs" + " (a torch)" * (turns in TORCHES))
    for floor in range(FLOORS):
        print(f"From floor {floor + 1} on: a mean of {fmean(run[-1] - run[floor] for run in runs):.1f} turns")


if __name__ == "__main__":
    main()
