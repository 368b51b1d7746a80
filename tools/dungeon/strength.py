"""Prints how the coach does on deals 70001 to 70500, which it was not tuned on (docs/coach.md)."""

from statistics import mean, stdev

import flipkeep  # noqa: F401  (makes `engine` importable)
from engine.chance import Chance
from engine.games.dungeon.ai.coach import Coach
from engine.games.dungeon.rules.game import Dungeon
from engine.play.adviser import HARD
from flipkeep.advice import finished_plan

DEALS = range(70_001, 70_501)


def coached(deal: int, heroic: bool) -> Dungeon:
    game = Dungeon(heroic)
    game.deal(Chance(deal))
    coach = Coach(game)
    while not game.over:
        coach.begin(0, HARD, deal)
        game.play(finished_plan(coach)[0])
    return game


def main() -> None:
    for mode, heroic in (("Classic", False), ("Heroic", True)):
        games = [coached(deal, heroic) for deal in DEALS]
        turns = [game.turns for game in games]
        print(
            f"{mode}: won {sum(game.won for game in games)} of {len(games)}, "
            f"in {mean(turns):.2f} turns on average "
            f"(standard error {stdev(turns) / len(turns) ** 0.5:.2f}) and {max(turns)} at most"
        )


if __name__ == "__main__":
    main()
