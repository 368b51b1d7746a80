"""Copy a board's save to a file, which `play --save` opens and `restore` puts on any board."""

import argparse
from pathlib import Path

from flipkeep import output
from flipkeep.errors import Refusal
from flipkeep.flash import cache, discovery
from handheld.store import NEWER
from packer.files import write_whole
from sim.saves import RESTORE_PATH, SAVE_PATH, Save

EXAMPLES = """
flipkeep backup mine.save          copy the save of the board that is plugged in
flipkeep play --save mine.save     play on from it
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=output.path, help="a new file, to hold the save")
    parser.add_argument("--drive", metavar="PATH", help="the board's drive (default: search for it)")


def run(args: argparse.Namespace) -> int:
    root = discovery.chosen_drive(args.drive)
    output.check({"FILE": args.file}, [root / SAVE_PATH, root / RESTORE_PATH])
    save = save_on(root)
    if not save.serial:
        raise Refusal(
            f"the save file on {root} holds no save yet.\n"
            "Eject the board, switch it off and on, wait for the title, and try again."
        )
    content = save.portable()
    if args.file.exists() and not (args.file.is_file() and args.file.read_bytes() in (b"", content)):
        raise Refusal(f"{args.file} exists, and a backup replaces nothing: choose another name", 2)
    args.file.parent.mkdir(parents=True, exist_ok=True)
    write_whole(args.file, content)
    print(f"Copied the save from {root} to {args.file}.")
    if not cache.CAN_BYPASS:
        print("If you have played since plugging the board in, plug it in again and take another backup.")
    return 0


def save_on(root: Path) -> Save:
    """What the board's drive holds now, which this computer's cache may not."""
    file, restore = root / SAVE_PATH, root / RESTORE_PATH
    if not file.is_file():
        raise Refusal(
            f"{root} has no {SAVE_PATH}.\n"
            "Run `flipkeep flash`, eject the board, switch it off and on, and try again."
        )
    save = Save(file=cache.read_from_drive(file), restore=restore.read_bytes() if restore.is_file() else None)
    if save.trouble == NEWER:
        raise Refusal(f"the save on {root} is from a later release of Flipkeep. Use that release.")
    return save
