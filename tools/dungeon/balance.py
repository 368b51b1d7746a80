"""Prints how the Descent's deeper depths are balanced (docs/dungeon.md has the command).

First the delver goes through random doors, and what each twist costs and each relic saves is fitted to its
floors. Then, in other runs, it takes the door that is better by those figures.
"""

import tools.towers.pypy  # noqa: F401  (makes `engine` importable)

# isort: split
from collections import Counter, defaultdict
from collections.abc import Callable
from random import Random
from statistics import fmean

from engine.chance import Chance
from engine.games.dungeon.assets.names import RELIC_NAMES, names_of
from engine.games.dungeon.rules.depths import HAMMER, PAIRS, RELICS, DeepDescent, pairs_among
from engine.games.dungeon.rules.descent import FLOORS, TAKE
from engine.games.dungeon.rules.twists import FLOOD, SEAL
from flipkeep.games.dungeon.delver import Delver

DEPTHS = range(2, 7)
LEARNING = range(1, 61)  # run numbers, at each depth
REPORTED = range(90_001, 90_101)

Floor = tuple[list[str], int]  # what was in force, and the torch that it took


class WithoutRelics(DeepDescent):
    """The doors give their torch, and nothing else."""

    def holds(self, relic: int) -> bool:
        return False

    def go_down(self, which: int) -> None:
        super().go_down(which)
        self.carried = 0


def in_force(twists: int, carried: int) -> list[str]:
    names = names_of(twists)
    names += [RELIC_NAMES[relic] for relic in range(RELICS) if carried >> relic & 1]
    for index in range(0, len(PAIRS), 2):
        if carried >> PAIRS[index] & carried >> PAIRS[index + 1] & 1:
            names.append(f"{RELIC_NAMES[PAIRS[index]]} with {RELIC_NAMES[PAIRS[index + 1]]}")
    if carried >> HAMMER & 1 and twists & (FLOOD | SEAL):
        names.append("hammer at flood or seal")
    return names


def play(game: DeepDescent, pick: Callable[[DeepDescent], int]) -> list[Floor]:
    """Play a run that has been dealt, and return the floors that were cleared."""
    delver = Delver(game.depth)
    floors = []
    while not game.over:
        game.play(TAKE + pick(game))
        torch = game.torch_left()
        while not (game.over or game.on_stairs):
            game.play(delver.move(game))
        if game.is_cleared():
            last = [f"guardian {game.depth}"] * (game.floor == FLOORS - 1)
            floors.append(
                (["floor", *last, *in_force(game.floor_twists, game.carried)], torch - game.torch_left())
            )
    return floors


def fit(floors: list[Floor]) -> dict[str, float]:
    """The turns that each thing adds to a floor, by least squares."""
    where = defaultdict(list)
    for index, (names, _) in enumerate(floors):
        for name in names:
            where[name].append(index)
    costs = dict.fromkeys(where, 0.0)
    errors = [float(turns) for _, turns in floors]
    for _ in range(300):
        for name, indexes in where.items():
            change = fmean(errors[index] for index in indexes)
            costs[name] += change
            for index in indexes:
                errors[index] -= change
    return costs


def learn() -> dict[str, float]:
    random = Random(0)
    floors = []
    for depth in DEPTHS:
        for run in LEARNING:
            game = DeepDescent(depth)
            game.deal(Chance(1000 * depth + run))
            game.torch += 60
            floors += play(game, lambda _: random.randrange(2))
    return fit(floors)


def worth(game: DeepDescent, which: int, costs: dict[str, float]) -> float:
    """The torch that a door gives, less what its floor costs and its relic saves from here on."""
    carried = game.carried | 1 << game.offered(which)
    now = sum(costs.get(name, 0) for name in in_force(game.twists_behind(which), carried))
    later = sum(costs.get(name, 0) for name in in_force(0, carried))
    later -= bin(pairs_among(carried)).count("1")
    return game.oil_behind(which) - now - later * (FLOORS - 1 - game.held)


def report(costs: dict[str, float]) -> None:
    offered: Counter[str] = Counter()
    taken: Counter[str] = Counter()

    def pick(game: DeepDescent) -> int:
        better = int(worth(game, 1, costs) > worth(game, 0, costs))
        for which in range(2 * (type(game) is DeepDescent)):
            names = in_force(game.twists_behind(which), 1 << game.offered(which))
            offered.update(names)
            taken.update(names * (which == better))
        return better

    for kind, depth in [*((DeepDescent, depth) for depth in reversed(DEPTHS)), (WithoutRelics, 3)]:
        games = [kind(depth) for _ in REPORTED]
        for run, game in enumerate(games, REPORTED[0]):
            game.deal(Chance(run))
            play(game, pick)
        out = sum(game.won for game in games)
        turns = fmean(game.turns for game in games)
        print(f"Depth {depth}, {kind.__name__}: out of {out} of {len(games)}, {turns:.0f} turns", flush=True)
    for name in sorted(costs, key=costs.__getitem__):
        share = f"; the better door in {taken[name] / offered[name]:.0%}" if offered[name] else ""
        print(f"{name}: {costs[name]:+.1f} turns a floor{share}")


if __name__ == "__main__":
    report(learn())
