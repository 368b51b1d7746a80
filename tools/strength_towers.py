"""Prints how well Flip Pick Towers' computer players do (docs/players.md).

Run it as `python -m tools.strength_towers`. It takes about ten minutes.
"""

import argparse
import statistics
from collections.abc import Sequence

from engine.chance import Chance
from engine.games.towers.player import Player
from engine.games.towers.rules import GO_ON, LAST_STRIKE, MARKING, Towers
from flipkeep.advice import finished_plan
from flipkeep.commands.autoplay import LEVELS

FIRST_DEAL = 83001


def play_deal(deal: int, levels: Sequence[int]) -> Towers:
    """A finished game with a seat for each level. As on the device, the seed is the deal's number."""
    game = Towers(len(levels))
    game.deal(Chance(deal))
    player = Player(game)
    while not game.over:
        if game.stage > MARKING:
            game.play(GO_ON)
            continue
        player.begin(game.seat, levels[game.seat], deal)
        for move in finished_plan(player):
            assert not game.refusal(move), f"deal {deal}: move {game.played + 1} is illegal"
            game.play(move)
    return game


def mean_total(games: Sequence[Towers]) -> float:
    return statistics.fmean(total for game in games for total in game.totals)


def tie_rate(games: Sequence[Towers]) -> float:
    return statistics.fmean(sum(map(game.is_winner, range(game.seats))) > 1 for game in games)


def strike_out_rate(games: Sequence[Towers]) -> float:
    return statistics.fmean(any(castle.strikes() == LAST_STRIKE for castle in game.castles) for game in games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500, help="how many (default: 500)")
    count = parser.parse_args().deals
    if count < 2:
        parser.error("--deals must be at least 2")
    deals = range(FIRST_DEAL, FIRST_DEAL + count)
    print("| Level | Solo mean | Standard error | Solo strike-outs | Ties, 2 seats | Ties, 4 seats |")
    print("| --- " * 6 + "|")
    for name, level in LEVELS.items():
        solo, two, four = ([play_deal(deal, [level] * seats) for deal in deals] for seats in (1, 2, 4))
        error = statistics.stdev(game.totals[0] for game in solo) / count**0.5
        print(
            f"| {name} | {mean_total(solo):.1f} | {error:.1f} | {strike_out_rate(solo):.0%} "
            f"| {tie_rate(two):.1%} | {tie_rate(four):.1%} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
