"""Play a recorded game through the rules and show the result.

The exit status is 0 if every move is legal, 1 if one is not, and 2 if the file is no record.
"""

import argparse
import json

from flipkeep import records

EXAMPLES = """
flipkeep replay game.json          draw the last position, with the score
flipkeep replay game.json --json   print the result for a program to read
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print the result as one line of JSON")


def run(args: argparse.Namespace) -> int:
    record = records.read(args.file)
    try:
        game, _ = record.play()
    except records.IllegalMove as illegal:
        if args.json:
            print(json.dumps(illegal.result()))
        else:
            before, _ = record.play(illegal.number - 1)
            print(f"{record.summary(before)}\n\nMove {illegal.number} is illegal here: {illegal.reason}.")
        return illegal.status
    print(json.dumps(record.result(game)) if args.json else record.summary(game))
    return 0
