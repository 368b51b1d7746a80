"""What `flipkeep challenges` says of a puzzle, and how it solves one."""

from collections.abc import Callable

from engine.games.dungeon.assets.challenges import MOST_TURNS, opened, written
from engine.games.dungeon.assets.names import names_of
from flipkeep.games.dungeon.solver import Solver, position_of
from flipkeep.records.shape import Object
from packer.challenges.source import Challenge

HEADING = "Dungeon Flip: puzzles"
_MOST_POSITIONS = 20_000_000  # a few minutes' work


class _TooLarge(Exception):
    pass


def limit(puzzle: Challenge) -> str:
    twists = " and ".join(names_of(puzzle.options[1]))
    return puzzle.task.splitlines()[0] + f", with {twists}" * bool(twists) + "."


def goal(puzzle: Challenge) -> Object:
    twists = " ".join(names_of(puzzle.options[1]))
    return {"par": puzzle.goal[0]} | ({"twist": twists} if twists else {})


def solve(puzzle: Challenge, stored: bytes, progress: Callable[[str], None]) -> tuple[list[str], str]:
    """A solution for the source, unless the `stored` one is as short, and a sentence about it."""
    game = opened(puzzle)
    start = position_of(game)

    def report(positions: int) -> None:
        progress(
            f"looking for a win in {turns} turns" + f", {positions:,} positions so far" * bool(positions)
        )
        if positions >= _MOST_POSITIONS:
            raise _TooLarge

    solver = Solver(game.heroic, game.twists, report)
    for turns in range(solver.bound(start), MOST_TURNS + 1):
        try:
            report(0)
            if not solver.wins(start, turns):
                continue
        except _TooLarge:
            return (
                [],
                f"par is at least {turns}, and the search is too large. Play more of it in the opening.",
            )
        if (sum(move < 16 for move in stored) + 1) // 2 == turns:
            return [], f"par is {turns}, as in its solution."
        return written(solver.solution(start, turns)).split(), f"par is {turns}, and no win is shorter."
    return [], f"it cannot be won in {MOST_TURNS} turns. Change its layout or its opening."
