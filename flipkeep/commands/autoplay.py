"""Finish a recorded game with the device's own coach or computer players.

Prints the whole record. The same file, level and seed always give the same game.
The exit status is 0, or 1 if the file holds an illegal move, or 2 if it is no record.
"""

import argparse
import json

from engine.games.towers.assets import players
from flipkeep import records
from flipkeep.records.autoplay import finish

EXAMPLES = """
flipkeep autoplay begun.json > finished.json
flipkeep autoplay begun.json --level easy --seed 7 | flipkeep replay -
flipkeep autoplay begun.json --level glazier
"""
LEVELS = players.LEVELS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, or - for standard input")
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=LEVELS,
        default="hard",
        metavar="NAME",
        help=f"who plays Flip Pick Towers: {', '.join(LEVELS)} (default: hard)",
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="varies the computer's choices (default: 0)"
    )


def run(args: argparse.Namespace) -> int:
    record = records.read(args.file)
    try:
        finished = finish(record, LEVELS[args.level], args.seed)
    except records.IllegalMove as illegal:
        print(json.dumps(illegal.result()))
        return illegal.status
    print(records.dumps(finished), end="")
    return 0
