"""Prints how the Descent's deeper depths are balanced (docs/dungeon.md has the command).

First the delver plays the same deals with each twist, relic and pair by itself, and with none. Then, in
whole runs, it takes the door that is better by those figures.
"""

import tools.towers.pypy  # noqa: F401  (makes `engine` importable)

# isort: split
from collections import Counter
from functools import cache
from statistics import fmean

from engine.chance import Chance
from engine.games.dungeon.assets.names import RELIC_NAMES, TWIST_NAMES, names_of
from engine.games.dungeon.rules.depths import OGRE, PAIRS, DeepDescent
from engine.games.dungeon.rules.descent import FLOORS, RELICS, TAKE
from engine.games.dungeon.rules.twists import TWISTS
from flipkeep.games.dungeon.delver import Delver

DEPTHS = range(2, 7)
# Nothing was tuned on these. Tune on others, or the figures will flatter.
DEALS = range(64_001, 64_401)
RUNS = range(63_001, 63_201)  # at each depth
FEW = 100  # of either, for the figures that are slow to get and need less precision
PATIENCE = 25  # turns, which a floor that is lost or not cleared by then counts as

_PAIRS = [tuple(sorted(PAIRS[index : index + 2])) for index in range(0, len(PAIRS), 2)]


class WithoutRelics(DeepDescent):
    """The doors give their torch, and nothing else."""

    def rewind(self, played: int) -> None:
        super().rewind(played)
        self.uses[:] = bytes(RELICS)
        self.seen[:] = bytes(17)


def play_floor(game: DeepDescent, delver: Delver) -> None:
    while not (game.over or game.on_stairs):
        game.play(delver.move(game))


@cache
def floor_turns(twists: int = 0, relics: tuple[int, ...] = (), heeded: bool = True) -> float:
    """The mean torch that a floor takes."""
    delver = Delver(OGRE, heeded)
    taken = []
    for deal in DEALS if heeded else DEALS[:FEW]:
        game = DeepDescent(OGRE) if relics else WithoutRelics(OGRE)
        game.deal(Chance(deal))
        for slot, relic in enumerate(relics or (0,)):
            game.offers[2 * slot], game.doors[2 * slot] = relic, twists
            game.go_down(0)
        game.torch = PATIENCE
        play_floor(game, delver)
        taken.append(PATIENCE - game.torch_left() if game.on_stairs else PATIENCE)
    return fmean(taken)


def twist_turns(twist: int) -> float:
    return floor_turns(1 << twist) - floor_turns()


def relic_turns(*relics: int) -> float:
    return floor_turns(0, relics) - floor_turns()


def pair_turns(pair: tuple[int, ...]) -> float:
    """Beyond the sum of its two relics."""
    return relic_turns(*pair) - sum(relic_turns(relic) for relic in pair)


def worth(game: DeepDescent, which: int) -> float:
    """The torch that a door gives, less what its twists cost, and more what its relic saves from here on."""
    relic = game.offered(which)
    held = {relic, *game.relics[: game.held]}
    each = relic_turns(relic) + sum(
        pair_turns(pair) for pair in _PAIRS if relic in pair and held >= set(pair)
    )
    twists = sum(twist_turns(twist) for twist in range(TWISTS) if game.twists_behind(which) >> twist & 1)
    return game.oil_behind(which) - twists - each * (FLOORS - game.held)


def play_run(game: DeepDescent, offered: "Counter[str]", taken: "Counter[str]") -> None:
    delver = Delver(game.depth)
    while not game.over:
        better = int(worth(game, 1) > worth(game, 0))
        for which in range(2):
            names = [*names_of(game.twists_behind(which)), RELIC_NAMES[game.offered(which)]]
            offered.update(names)
            taken.update(names * (which == better))
        game.play(TAKE + better)
        play_floor(game, delver)


def escapes_with(pair: tuple[int, ...]) -> int:
    """From the last depth, when the first two doors happen to give that pair and are taken."""
    escapes = 0
    for run in RUNS[:FEW]:
        game = DeepDescent(DEPTHS[-1])
        game.deal(Chance(run))
        offers = game.offers
        for floor, relic in enumerate(pair):
            there = offers.index(relic)
            offers[there], offers[2 * floor] = offers[2 * floor], relic
        for _ in pair:
            if not game.over:
                game.play(TAKE)
                play_floor(game, Delver(game.depth))
        play_run(game, Counter(), Counter())
        escapes += game.won
    return escapes


def main() -> None:
    offered: Counter[str] = Counter()
    taken: Counter[str] = Counter()
    for kind, depth in [(WithoutRelics, 3), *((DeepDescent, depth) for depth in DEPTHS)]:
        games = [kind(depth) for _ in RUNS]
        for run, game in enumerate(games, RUNS[0]):
            game.deal(Chance(run))
            play_run(game, *((offered, taken) if kind is DeepDescent else (Counter(), Counter())))
        print(f"Depth {depth}, {kind.__name__}: out of {sum(game.won for game in games)} of {len(games)}")
    print(f"A plain floor takes {floor_turns():.1f} turns.")
    for twist, name in enumerate(TWIST_NAMES):
        ignored = floor_turns(1 << twist, (), False) - floor_turns()
        share = taken[name] / offered[name]
        print(f"{name}: {twist_turns(twist):+.1f} turns, or {ignored:+.1f} if ignored; taken {share:.0%}")
    for relic, name in enumerate(RELIC_NAMES):
        print(f"{name}: {relic_turns(relic):+.1f} turns; taken {taken[name] / offered[name]:.0%}")
    for pair in _PAIRS:
        print(f"{RELIC_NAMES[pair[0]]} with {RELIC_NAMES[pair[1]]}: {pair_turns(pair):+.1f} turns more")
        print(f"  and given both first, out of depth {DEPTHS[-1]} in {escapes_with(pair)} of {FEW}")


if __name__ == "__main__":
    main()
