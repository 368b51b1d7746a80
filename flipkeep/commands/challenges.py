"""List the puzzles of Dungeon Flip and the commissions of Flip Pick Towers.

With --json each comes with a record of its opening, and a solution in the record's notation.
"""

import argparse
import json

from flipkeep import games
from flipkeep.records import to_record
from flipkeep.records.shape import Object
from packer import challenges

EXAMPLES = """
flipkeep challenges          list their names and goals
flipkeep challenges --json   print them with their solutions, for a program to read
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print a JSON list, with a challenge on each line"
    )


def run(args: argparse.Namespace) -> int:
    loaded = {game: challenges.load(game) for game in challenges.GAMES}
    if args.json:
        lines = (json.dumps(described(game, one)) for game, all_of in loaded.items() for one in all_of)
        print("[\n" + ",\n".join(lines) + "\n]")
    else:
        print("\n\n".join(_listed(game, all_of) for game, all_of in loaded.items()))
    return 0


def described(game: str, challenge: challenges.Challenge) -> Object:
    own = games.part(game, "challenges")
    opened = own.opened(challenge)
    record = to_record(opened, challenge.opening)
    solved = to_record(opened, challenge.opening + challenge.solution)
    return {
        "name": challenge.name,
        "brief": challenge.brief.replace("\n", " "),
        "record": record,
        "solution": solved["moves"][len(record["moves"]) :],
        **own.goal(challenge),
    }


def _listed(game: str, all_of: list[challenges.Challenge]) -> str:
    own = games.part(game, "challenges")
    lines = [own.HEADING]
    for number, challenge in enumerate(all_of, 1):
        limit, *stars = challenge.task.splitlines()
        lines.append(f"{number:3}  {challenge.name:22}{limit}{own.remark(challenge)}")
        lines += [f"{'':27}{'*' * count:4}{star}" for count, star in enumerate(stars, 1)]
    return "\n".join(lines)
