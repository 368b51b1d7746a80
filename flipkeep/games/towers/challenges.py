"""What `flipkeep challenges` says of a commission."""

from engine.games.towers.assets.challenges import measure_of, opened
from engine.games.towers.modes import goals
from flipkeep.records.shape import Object
from packer.challenges import Challenge

__all__ = ["HEADING", "goal", "opened", "remark"]

HEADING = "Flip Pick Towers: commissions"


def remark(commission: Challenge) -> str:
    return ""


def goal(commission: Challenge) -> Object:
    limit, *stars = commission.task.splitlines()
    return {
        "goal": ". ".join((*stars, limit)),
        "stars": [
            {"measure": measure_of(commission.goal, star), "at_least": goals.needed(commission.goal, star)}
            for star in range(3)
        ],
        "ceiling": commission.goal[goals.CEILING_AT],
    }
