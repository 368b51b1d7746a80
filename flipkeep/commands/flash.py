"""Build the game and install it on a board.

Files of yours that are in the way move to flipkeep-backup on the drive, and --uninstall puts them back.
Saved games survive both. A flash that was interrupted finishes when run again.
"""

import argparse
import contextlib
import errno
import os
from pathlib import Path

from flipkeep import additions
from flipkeep.errors import Refusal
from flipkeep.flash import cache, checks, discovery, report, root_folder
from flipkeep.flash.contents import SAVE_FOLDER
from flipkeep.flash.plan import Plan
from sim import saves
from sim.boards import BOARDS

EXAMPLES = """
flipkeep flash                                  find the board and install
flipkeep flash --dry-run                        only list what would change
flipkeep flash --drive "/Volumes/CIRCUITPY 1"   choose one of two boards
flipkeep flash --drive folder --board pybadge   try it on a plain folder
flipkeep flash --game my_game                   add a game from a folder
flipkeep flash --profile pico.py                install on a board of your own
flipkeep flash --uninstall                      put your own files back
"""
_FULL = "The drive or its root folder is full: move some files off it."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--drive", metavar="DIR", help="the board's drive (default: the one called CIRCUITPY)"
    )
    parser.add_argument("--board", metavar="ID", help="which board it is, if the drive has no boot_out.txt")
    parser.add_argument("--dry-run", action="store_true", help="list the steps and change nothing")
    parser.add_argument("--uninstall", action="store_true", help="remove Flipkeep and put your files back")
    makers = additions.add_arguments(parser)
    makers.add_argument("--debug", action="store_true", help="keep names and line numbers; takes more heap")


def run(args: argparse.Namespace) -> int:
    with report.whether_or_not_read():
        return _flash(args)


def _flash(args: argparse.Namespace) -> int:
    from flipkeep import build

    root = discovery.chosen_drive(args.drive)
    checks.check_folder(root)
    if args.uninstall:
        report.say(f"Drive: {root}")
        plan = Plan.uninstall(root, build.drive_files())
    else:
        boot_out = checks.read_boot_out(root)
        added = additions.read(args, found=boot_out.board if boot_out else None)
        if profile := added.profile:
            checks.check_profile(root, profile.file, profile.board.id)
            board = checks.check_board(root, profile.board.id, [profile.board.id])
        else:
            board = checks.check_board(root, args.board, list(BOARDS))
        report.say(f"Drive: {root} ({board}{f', CircuitPython {boot_out.firmware}' if boot_out else ''})")
        if warning := checks.firmware_warning(boot_out, board):
            report.warn(warning)
        described = profile.board if profile else BOARDS[board]
        with added.naming():
            files = build.drive_files(board=described, debug=args.debug, extra=added.files)
        plan = Plan.install(root, files, saves.blank_file(described))

    if not plan.steps:
        state = "not installed" if args.uninstall else "already installed and up to date"
        report.say(f"Flipkeep is {state}. Nothing was changed.")
        return 0
    checks.check_writable(root, plan.steps, args.board)
    checks.check_space(root, plan.steps)
    root_folder.check_room(root, plan.steps, may_try=not args.dry_run)
    if not args.uninstall:
        report.say_games_taken_off(plan.games_taken_off())
    if args.dry_run:
        report.say_list("Dry run: nothing was changed. The steps would be:", map(str, plan.steps))
        return 0

    # Said first, so that it is said even if the flash is cut short.
    moves = (f"{path} -> {place}" for path, place in plan.backed_up.items())
    report.say_list("Moving these files of yours to a backup folder on the drive:", moves)
    shelved = (f"{path} -> {place}" for path, place in plan.shelved.items())
    report.say_list("These older backups make way for your newer files:", shelved)
    _carry_out(plan, root)
    if args.uninstall:
        _report_uninstalled(plan, root)
    else:
        _report_installed(plan, root)
    return 0


def _carry_out(plan: Plan, root: Path) -> None:
    remedy = "Nothing of yours is lost. Run the same command again to finish."
    with contextlib.closing(report.with_progress(plan.steps)) as steps:
        try:
            for step in steps:
                try:
                    step.run(root)
                except OSError as error:
                    cause = report.printable(f"could not {step}: {error.strerror or error}")
                    advice = _FULL if error.errno == errno.ENOSPC else "Check the cable and the drive."
                    raise Refusal(f"{cause}.\n{advice} {remedy}") from error
        except KeyboardInterrupt:
            raise Refusal(f"interrupted. {remedy}", 130) from None


def _report_installed(plan: Plan, root: Path) -> None:
    report.say_list("Put back, since they are no longer in the way:", plan.restored)
    if plan.backed_up:
        report.say("Your files are in the backup folder. `flipkeep flash --uninstall` puts them back.")
    for name in ("main.py", "main.txt"):
        if os.path.isfile(root / name):
            report.say(f"Your {name} stays where it is. The board now starts Flipkeep instead.")
    report.say("The game can open its save file only after a full restart.")
    state = "installed and verified" if cache.CAN_BYPASS else "installed"
    report.say(f"Flipkeep is {state}. Eject the drive, then switch the board off and on.")


def _report_uninstalled(plan: Plan, root: Path) -> None:
    report.say_list("Put back:", plan.restored)
    report.say_list("Left in place, because they have changed since they were installed:", plan.edited())
    report.say_list("Still in a backup folder, for you to keep or delete:", plan.left_in_backups())
    if (root / SAVE_FOLDER).exists():
        report.say(f"Your saved games stay in {SAVE_FOLDER}/, where the next flash finds them.")
    report.say("Flipkeep is uninstalled. Eject the drive before unplugging it.")
