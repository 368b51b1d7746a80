"""Prints how well Flip Pick Towers' computer players do, and what they build (docs/players.md).

Run it as `pypy3 -m tools.towers.strength`, in about three minutes. CPython takes three times as long.
"""

from __future__ import annotations

import tools.towers.pypy  # noqa: F401  # isort: skip

import argparse
import statistics
from collections.abc import Callable, Sequence

from engine.chance import Chance
from engine.games.towers.ai.player import Player
from engine.games.towers.assets.players import LEVELS, open_packed
from engine.games.towers.rules.castle import Castle
from engine.games.towers.rules.game import GO_ON, LAST_STRIKE, MARKING, Towers
from engine.games.towers.rules.houses import House
from engine.games.towers.rules.pieces import BRIDGE, DRAGON, KING, PRINCESS, ROOF, WINDOW
from engine.games.towers.screens.choices import Choices
from engine.play.adviser import PERSON

FIRST_DEAL = 83001  # the fitter shuffles for itself, so it has seen no numbered deal

#: How much of each thing a castle has.
STYLES: dict[str, Callable[[Castle], int]] = {
    "Beanstalk height": lambda castle: sum(castle.beanstalk),
    "Windows": lambda castle: list(castle.cells).count(WINDOW),
    "Dragons": lambda castle: list(castle.crown).count(DRAGON),
    "Bridges": lambda castle: list(castle.cells).count(BRIDGE),
    "Roofs and banners": lambda castle: list(castle.crown).count(ROOF) + sum(castle.banner),
    "Royals": lambda castle: sum(KING <= piece <= PRINCESS for piece in castle.cells),
}


def play_deal(deal: int, levels: Sequence[int], last_turn: int = 0, house: int = 0) -> Towers:
    """A finished game with a seat for each level. As on the device, the seed is the deal's number.

    A person only presses A, and so makes whichever move the cursor opens on.
    """
    game = Towers(len(levels), House(house) if house else None)
    game.last_turn = last_turn
    game.deal(Chance(deal))
    player = Player(game, open_packed())
    choices = Choices(game)
    while not game.over:
        if game.stage > MARKING:
            game.play(GO_ON)
            continue
        if levels[game.seat] == PERSON:
            choices.list_all(-1)
            game.play(choices.current())
            continue
        player.begin(game.seat, levels[game.seat], deal)
        while not player.think():
            pass
        for move in player.plan[: player.length]:
            assert not game.refusal(move), f"deal {deal}: move {game.played + 1} is illegal"
            game.play(move)
    return game


def mean_total(games: Sequence[Towers]) -> float:
    return statistics.fmean(total for game in games for total in game.totals)


def mean_style(games: Sequence[Towers], style: str) -> float:
    return statistics.fmean(STYLES[style](castle) for game in games for castle in game.castles)


def tie_rate(games: Sequence[Towers]) -> float:
    return statistics.fmean(sum(map(game.is_winner, range(game.seats))) > 1 for game in games)


def strike_out_rate(games: Sequence[Towers]) -> float:
    return statistics.fmean(any(castle.strikes == LAST_STRIKE for castle in game.castles) for game in games)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500, help="how many (default: 500)")
    parser.add_argument(
        "--alone", nargs="*", choices=LEVELS, default=LEVELS, help="who plays solo (default: all)"
    )
    parser.add_argument(
        "--together",
        nargs="*",
        choices=LEVELS,
        default=("hard",),
        help="who fills four seats (default: hard)",
    )
    args = parser.parse_args(arguments)
    if args.deals < 2:
        parser.error("--deals must be at least 2")
    deals = range(FIRST_DEAL, FIRST_DEAL + args.deals)

    heading("Player", "Mean", "Standard error", "Strike-outs", *STYLES)
    for name in args.alone:
        games = [play_deal(deal, [LEVELS[name]]) for deal in deals]
        error = statistics.stdev(game.totals[0] for game in games) / len(games) ** 0.5
        styles = (f"{mean_style(games, style):.1f}" for style in STYLES)
        row(
            name.title(), f"{mean_total(games):.1f}", f"{error:.1f}", f"{strike_out_rate(games):.0%}", *styles
        )

    heading("Four seats of", "Mean", "Ties", "Strike-outs")
    for name in args.together:
        games = [play_deal(deal, [LEVELS[name]] * 4) for deal in deals]
        row(
            name.title(),
            f"{mean_total(games):.1f}",
            f"{tie_rate(games):.1%}",
            f"{strike_out_rate(games):.0%}",
        )


if __name__ == "__main__":
    main()
