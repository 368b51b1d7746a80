"""Write the contents of a board's drive to a folder or a zip file.

One build serves every supported board. Set MPY_CROSS to compile with Adafruit's own mpy-cross.
"""

import argparse
import os
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from flipkeep import additions, manifest, output
from flipkeep.errors import Refusal
from flipkeep.flash import checks, report
from flipkeep.flash.plan import Plan
from packer.files import write_whole

EXAMPLES = """
flipkeep build                      write build/CIRCUITPY/
flipkeep build --out game           write another folder
flipkeep build --zip flipkeep.zip   one archive, to unpack onto a board
flipkeep build --game my_game       with a game of your own
flipkeep build --profile pico.py    for a board of your own too
flipkeep build --debug              keep names and line numbers for tracebacks
flipkeep build --explain "app aB"   find the function in a line of the crash screen
"""

_DEFAULT_FOLDER = Path("build", "CIRCUITPY")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", metavar="DIR", type=output.path, help=f"the folder (default: {_DEFAULT_FOLDER})"
    )
    parser.add_argument(
        "--zip", metavar="FILE", type=output.path, help="an archive; no folder unless --out is given"
    )
    makers = additions.add_arguments(parser)
    makers.add_argument("--debug", action="store_true", help="keep names and line numbers; takes more heap")
    makers.add_argument(
        "--explain", metavar="PLACE", help="write nothing, and say what a line of the crash screen stands for"
    )


def run(args: argparse.Namespace) -> int:
    from flipkeep import build

    added = additions.read(args)
    if args.explain is not None:
        with added.naming():
            report.say(
                added.named("\n".join(build.explain(args.explain, debug=args.debug, extra=added.files)))
            )
        return 0
    folder = args.out or (None if args.zip else _DEFAULT_FOLDER)
    output.check({"--out": folder, "--zip": args.zip}, additions.inputs(args))
    if args.zip:
        _check_archive_place(args.zip)
    with added.naming():
        files = build.drive_files(debug=args.debug, extra=added.files)
    if folder:
        _write_folder(folder, files)
        report.say(f"Wrote {folder}: {_summary(files)}")
    if args.zip:
        _check_archive_place(args.zip)  # It may be one of the folder's files.
        _write_archive(args.zip, build.archive(files))
        report.say(f"Wrote {args.zip}: {_summary(files)}")
        report.say(f"Unpacking it onto a board replaces code.py and boot.py. See {build.READ_ME} in it.")
    return 0


def _write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """A flash that may not move anything: it replaces an earlier build, and nothing else."""
    if os.path.lexists(folder) and not folder.is_dir():
        raise Refusal(f"{folder} is not a folder. Choose another with --out.")
    folder.mkdir(parents=True, exist_ok=True)
    checks.check_not_sources(folder)
    plan = Plan.install(folder, files)
    if plan.backed_up:
        names = report.printable("".join(f"  {path}\n" for path in plan.backed_up))
        raise Refusal(
            f"{folder} holds files in the way that are not from a build, or were edited since:\n{names}"
            "Move them, or choose another folder with --out. For a board, `flipkeep flash` backs them up."
        )
    report.say_games_taken_off(plan.games_taken_off())
    for step in plan.steps:
        step.run(folder)


def _check_archive_place(file: Path) -> None:
    # An empty file has nothing to lose, and scripts make one to reserve the name.
    if file.exists() and not (file.is_file() and (file.stat().st_size == 0 or _is_our_archive(file))):
        raise Refusal(f"{file} exists and is not an archive from a build. Move it, or choose another name.")


def _is_our_archive(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as zipped:
            listed = manifest.load(zipped.read(manifest.PATH))
            return manifest.entries({name: zipped.read(name) for name in zipped.namelist()}) == listed
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError):
        return False


def _write_archive(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    write_whole(file, content)


def _summary(files: Mapping[str, bytes]) -> str:
    compiled = sum(len(content) for path, content in files.items() if path.endswith(".mpy"))
    return f"{len(files)} files, {sum(map(len, files.values())):,} bytes, of which {compiled:,} are .mpy"
