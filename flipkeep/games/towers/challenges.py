"""What `flipkeep challenges` says of a commission, and how it solves one."""

from collections.abc import Callable
from itertools import islice

from engine.games.towers.assets.challenges import measure_of, opened
from engine.games.towers.assets.moves import written
from engine.games.towers.modes import goals
from flipkeep.games.towers.solver import best_so_far
from flipkeep.records.shape import Object
from packer.challenges.source import Challenge

HEADING = "Flip Pick Towers: commissions"
_TRIES = 400


def limit(commission: Challenge) -> str:
    return commission.task


def goal(commission: Challenge) -> Object:
    data = commission.goal
    return {
        "goal": ". ".join((*commission.stars, commission.task)),
        "stars": [
            {
                "measure": measure_of(data, star),
                "at_most" if goals.is_limit(data, star) else "at_least": goals.needed(data, star),
            }
            for star in range(3)
        ],
        "ceiling": data[goals.CEILING_AT],
    }


def solve(commission: Challenge, stored: bytes, progress: Callable[[str], None]) -> tuple[list[str], str]:
    """A solution for the source, unless one is `stored`, and a sentence about it."""
    if stored:
        return [], "its solution earns three stars."
    for number, best in enumerate(islice(best_so_far(commission), _TRIES), 1):
        progress(f"try {number} of {_TRIES}, and the best has {best.stars()} of 3 stars")
        if best.stars() == 3:
            return written(opened(commission), best.moves), f"try {number} found a way to three stars."
    reached = ", ".join(f"{best.progress(star)} {measure_of(commission.goal, star)}" for star in range(3))
    return (
        [],
        f"none of {_TRIES} tries earned three stars. The best had {reached}. Ask less, or change the deal.",
    )
