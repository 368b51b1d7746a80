"""List the puzzles of Dungeon Flip and the commissions of Flip Pick Towers, or solve your own.

With --json each comes with a record of its opening, and a solution in the record's notation.
"""

import argparse
import json

from flipkeep import games, output
from flipkeep.challenge_solving import solve_file
from flipkeep.records import to_record
from flipkeep.records.shape import Object
from packer import challenges
from packer.challenges.source import Challenge

EXAMPLES = """
flipkeep challenges                    list their names and goals
flipkeep challenges --json             print them with their solutions, for a program to read
flipkeep challenges --solve mine.txt   write a solution into each challenge of that file
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--json", action="store_true", help="print a JSON list, with a challenge on each line"
    )
    either.add_argument(
        "--solve",
        type=output.path,
        metavar="FILE",
        help="find the solutions that FILE lacks, and add them to it",
    )
    parser.add_argument(
        "--challenges", type=output.path, action="append", default=[], metavar="FILE", help="list yours too"
    )


def run(args: argparse.Namespace) -> int:
    if args.solve:
        return 0 if solve_file(args.solve) else 1
    books = {book.game: book for book in challenges.with_owners(args.challenges)}
    loaded = {game: (books.get(game) or challenges.Book(game)).challenges for game in challenges.GAMES}
    if args.json:
        lines = (json.dumps(described(game, one)) for game, all_of in loaded.items() for one in all_of)
        print("[\n" + ",\n".join(lines) + "\n]")
    else:
        print("\n\n".join(_listed(game, all_of) for game, all_of in loaded.items()))
    return 0


def described(game: str, challenge: Challenge) -> Object:
    opened = challenges.notation_of(game).opened(challenge)
    record = to_record(opened, challenge.opening)
    solved = to_record(opened, challenge.opening + challenge.solution)
    return {
        "name": challenge.name,
        "chapter": challenge.chapter,
        "brief": challenge.brief.replace("\n", " "),
        "record": record,
        "solution": solved["moves"][len(record["moves"]) :],
        **games.part(game, "challenges").goal(challenge),
    }


def _listed(game: str, all_of: list[Challenge]) -> str:
    own = games.part(game, "challenges")
    lines = [own.HEADING]
    chapter = ""
    for number, challenge in enumerate(all_of, 1):
        if challenge.chapter != chapter:
            lines.append(chapter := challenge.chapter)
        lines.append(f"{number:3}  {challenge.name:22}{own.limit(challenge)}")
        lines += [f"{'':27}{'*' * count:4}{star}" for count, star in enumerate(challenge.stars, 1)]
    return "\n".join(lines)
