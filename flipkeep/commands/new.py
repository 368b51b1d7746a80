"""Write a small game to start your own from.

The folder's name is the game's id: small letters, digits and _.
"""

import argparse
import os
import shlex
from pathlib import Path

from flipkeep import SOURCES, output
from flipkeep.errors import Refusal
from flipkeep.flash import report
from flipkeep.kit.folder import id_of
from packer import ASSETS
from packer.art.source import read_lines

EXAMPLES = """
flipkeep new my_game                   write the folder my_game
flipkeep play --game my_game --only    play it
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=output.path, help="a new or empty folder")


def run(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    name = id_of(folder).replace("_", " ").strip().title()
    if os.path.lexists(folder) and not (folder.is_dir() and not any(folder.glob("[!.]*"))):
        raise Refusal(f"{folder} exists, and is not an empty folder. Choose another name.")
    files = {file.name: file.read_text("utf-8") for file in (SOURCES / "examples/lanterns").glob("[a-z]*.*")}
    files["test_game.py"] = (Path(__file__).parents[1] / "kit/first_test.txt").read_text("utf-8")
    files["palette.gpl"] = _palette()
    folder.mkdir(parents=True, exist_ok=True)
    for file, text in files.items():
        (folder / file).write_text(text.replace('"Lanterns"', f'"{name}"'), "utf-8")
    where = shlex.quote(str(folder))
    report.say(f"Wrote {name} in {folder}: {', '.join(sorted(files))}")
    report.say(f"  flipkeep play --game {where} --only    plays it")
    report.say(f"  flipkeep flash --game {where}          puts it on a board")
    report.say(f"  pytest {where}                         tests it, after `pip install pytest`")
    return 0


def _palette() -> str:
    """In the format that pixel editors share."""
    _, *colours = (words for _, words in read_lines(ASSETS / "palette.txt"))
    lines = [
        "{:3} {:3} {:3} {} ({})\n".format(*bytes.fromhex(rgb), " ".join(name), letter)
        for letter, rgb, *name in colours
    ]
    return "GIMP Palette\nName: Flipkeep\n#\n" + "".join(lines)
