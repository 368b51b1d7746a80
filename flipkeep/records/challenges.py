"""A challenge in the notation of records, as `flipkeep challenges --json` prints it."""

from engine.games.dungeon.assets import challenges as dungeon
from engine.games.towers.assets import challenges as towers
from engine.games.towers.modes import goals
from flipkeep.records import to_record
from flipkeep.records.shape import Object
from packer.challenges import Challenge


def described(game: str, challenge: Challenge) -> Object:
    opened = dungeon.opened(challenge) if game == "dungeon" else towers.opened(challenge)
    record = to_record(opened, challenge.opening)
    solved = to_record(opened, challenge.opening + challenge.solution)
    return {
        "name": challenge.name,
        "brief": challenge.brief.replace("\n", " "),
        "record": record,
        "solution": solved["moves"][len(record["moves"]) :],
        **({"par": challenge.goal[0]} if game == "dungeon" else _goal(challenge)),
    }


def _goal(commission: Challenge) -> Object:
    limit, *stars = commission.task.splitlines()
    return {
        "goal": ". ".join((*stars, limit)),
        "stars": [
            {
                "measure": towers.measure_of(commission.goal, star),
                "at_least": goals.needed(commission.goal, star),
            }
            for star in range(3)
        ],
        "ceiling": commission.goal[goals.CEILING_AT],
    }
