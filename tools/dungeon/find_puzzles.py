"""Prints endgames that would make puzzles, as blocks for assets/puzzles.txt, each under its traits.

    python -m tools.dungeon.find_puzzles FIRST_DEAL LAST_DEAL [heroic] [TWIST...]

The positions come from games played well but not perfectly, so each has opening moves that lead to it.
"""

import random
import sys
from collections.abc import Iterator
from math import log2
from typing import NamedTuple

import flipkeep  # noqa: F401  (makes `engine` importable)
from engine.chance import Chance
from engine.games.dungeon.assets.challenges import written
from engine.games.dungeon.assets.names import TWIST_NAMES, bits_of
from engine.games.dungeon.rules.game import FIRST_MONSTER, NOWHERE
from engine.games.dungeon.rules.twists import Twisted
from flipkeep.games.dungeon.solver import Position, Solver, count, position_of

MOST_TURNS = 5
MOST_SPARE = 2  # wasted turns: more would take a person, and the tests, too long to see through


class Traits(NamedTuple):
    par: int
    wasted: int  # flips that look wasted, in any solution
    only_one: bool  # winning first turn
    by_choice: bool  # the first turn must waste a flip though it could right two cards
    monsters: int  # that the solution wakes
    difficulty: float  # in bits: how unlikely it is to pick a winning turn each time, among hopeful ones


def traits(solver: Solver, start: Position, par: int) -> Traits:
    winning = list(solver.winning_turns(start, par))
    wrong = count(start.up ^ start.loot)
    tidy = list(solver.turns(start, wrong // 2))
    by_choice = bool(tidy) and all(count(after.up ^ after.loot) >= wrong for _, after in winning)
    position, monsters, difficulty = start, 0, 0.0
    for left in range(par, 0, -1):
        hopeful = [turn for turn in solver.turns(position, left) if solver.bound(turn[1]) < left]
        good = list(solver.winning_turns(position, left))
        difficulty += log2(len({moves[:2] for moves, _ in hopeful}) / len({moves[:2] for moves, _ in good}))
        moves, position = good[0]
        monsters += len(moves[2:])
    return Traits(par, par - (wrong + 1) // 2, len(winning) == 1, by_choice, monsters, round(difficulty, 1))


def endgames(deal: int, heroic: bool, twists: int = 0) -> Iterator[tuple[Twisted, list[int]]]:
    """The game and its moves between turns, as a player makes them who mostly does what looks best."""
    chooser = random.Random(deal)
    solver = Solver(heroic, twists)
    game = Twisted(heroic, twists)
    game.deal(Chance(deal))
    moves: list[int] = []
    while not game.over and game.turns < 12:
        position = position_of(game)
        if game.named != NOWHERE:
            yield game, moves
        needed = (count(position.up ^ position.loot) + 1) // 2
        turns = list(solver.turns(position, needed + 1))
        if not turns:
            return
        if chooser.random() < 0.75:
            least = min(solver.bound(after) for _, after in turns)
            turns = [turn for turn in turns if solver.bound(turn[1]) == least]
        for move in chooser.choice(turns)[0]:
            game.play(move)
            moves.append(move)


def main() -> None:
    first, last = map(int, sys.argv[1:3])
    heroic = "heroic" in sys.argv
    names = [name for name in TWIST_NAMES if name in sys.argv]
    twists = bits_of(names)
    for deal in range(first, last + 1):
        for game, opening in endgames(deal, heroic, twists):
            solver = Solver(heroic, twists)
            start = position_of(game)
            needed = solver.bound(start)
            par = solver.par(start, min(MOST_TURNS, needed + MOST_SPARE))
            if par and par > 1:
                awake = sum(game.face_up[at] and game.cards[at] >= FIRST_MONSTER for at in range(16))
                print(f"; {traits(solver, start, par)} awake={awake}")
                print(f"challenge Deal {deal} turn {game.turns + 1}" + "\nmode heroic" * heroic)
                if names:
                    print("twist", *names)
                print("layout", *game.layout)
                print("opening", written(opening))
                print("solution", written(solver.solution(start, par)), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
