"""Put a save on a board, from a backup or from the desktop. A copy of the save that it replaces is kept."""

import argparse
import itertools
from datetime import date
from pathlib import Path

from flipkeep import output
from flipkeep.commands.backup import save_on
from flipkeep.errors import Refusal
from flipkeep.flash import cache, discovery
from packer.files import write_whole
from sim.preferences import data_folder
from sim.save_file import understood
from sim.saves import LARGEST, RESTORE_PATH, SAVE_PATH, Save

EXAMPLES = """
flipkeep restore mine.save     put this save on the board that is plugged in
"""
#: A board takes the save with the highest serial, and its nvm may be ahead of what its drive shows.
_LEAP = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=output.path, help="from `backup` or `play --save`")
    parser.add_argument("--drive", metavar="PATH", help="the board's drive (default: search for it)")


def run(args: argparse.Namespace) -> int:
    save = _read(args.file)
    root = discovery.chosen_drive(args.drive)
    replaced = save_on(root)
    if replaced.sections:
        print(f"The board's own save is kept as {_keep_copy(replaced)}.")
    # A board that has never written its file may have a save in its nvm, of which no copy can be made.
    is_known = Save(file=cache.read_from_drive(root / SAVE_PATH)).highest > 0
    content = save.portable(replaced.highest + _LEAP if is_known else 1)
    write_whole(root / RESTORE_PATH, content)
    if cache.read_from_drive(root / RESTORE_PATH) != content:
        raise Refusal(f"{root / RESTORE_PATH} did not read back as it was written. Try again.")
    print(f"Put {args.file} on {root}. Eject the board; the game takes it up when it next starts.")
    if not is_known:
        print("If the board shows an earlier save instead, restore again: it can then be copied first.")
    return 0


def _read(file: Path) -> Save:
    try:
        if not file.is_file():
            raise ValueError("there is no such file")
        with file.open("rb") as opened:
            save = understood(opened.read(LARGEST + 1))
        if not save.serial:
            raise ValueError("it holds no save")
    except ValueError as reason:
        raise Refusal(f"cannot restore {file}: {reason}. Nothing has changed.") from None
    return save


def _keep_copy(save: Save) -> Path:
    data_folder().mkdir(parents=True, exist_ok=True)
    names = (data_folder() / f"replaced-{date.today()}-{number}.save" for number in itertools.count(1))
    copy = next(name for name in names if not name.exists())
    write_whole(copy, save.portable())
    return copy
