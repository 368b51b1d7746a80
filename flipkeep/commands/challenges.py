"""List the puzzles of Dungeon Flip and the commissions of Flip Pick Towers.

With --json each comes with a record of its opening, and a solution in the record's notation.
"""

import argparse
import json

from flipkeep.records.challenges import described
from packer import challenges

EXAMPLES = """
flipkeep challenges          list their names and goals
flipkeep challenges --json   print them with their solutions, for a program to read
"""
_HEADINGS = {"dungeon": "Dungeon Flip: puzzles", "towers": "Flip Pick Towers: commissions"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print a JSON list, with a challenge on each line"
    )


def run(args: argparse.Namespace) -> int:
    games = {game: challenges.load(game) for game in challenges.GAMES}
    if args.json:
        lines = (json.dumps(described(game, one)) for game, all_of in games.items() for one in all_of)
        print("[\n" + ",\n".join(lines) + "\n]")
    else:
        print("\n\n".join(_listed(game, all_of) for game, all_of in games.items()))
    return 0


def _listed(game: str, all_of: list[challenges.Challenge]) -> str:
    lines = [_HEADINGS[game]]
    for number, challenge in enumerate(all_of, 1):
        limit, *stars = challenge.task.splitlines()
        heroic = " Heroic." if game == "dungeon" and challenge.options[0] else ""
        lines.append(f"{number:3}  {challenge.name:22}{limit}{heroic}")
        lines += [f"{'':27}{'*' * count:4}{star}" for count, star in enumerate(stars, 1)]
    return "\n".join(lines)
