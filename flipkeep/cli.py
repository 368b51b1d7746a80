"""The `flipkeep` command: picks a subcommand, and turns expected failures into messages."""

import argparse
import importlib
import io
import os
import sys
import textwrap
from collections.abc import Sequence

from flipkeep.errors import Refusal

COMMANDS = ("play", "replay", "autoplay", "challenges", "new", "build", "flash", "backup", "restore")

_DESCRIPTION = "Dungeon Flip and Flip Pick Towers, for CircuitPython handhelds and the desktop."
_EXAMPLES = """
flipkeep                        play in a window
flipkeep --board pygamer        play as on another board
flipkeep flash                  install on the board that is plugged in
flipkeep build --zip game.zip   make an archive to unpack onto a board
flipkeep new my_game            start a game of your own
flipkeep replay game.json       check a recorded game
flipkeep play --help            the options of one command
"""
_OWN_OPTIONS = ("-h", "--help", "--version")
# What a shell reports for a process that SIGINT or SIGPIPE ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    _prepare_streams()
    try:
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            sys.stdout.flush()  # Here, where a closed pipe or a full disk can still be handled.
    except Refusal as refusal:
        return _fail(str(refusal), refusal.status)
    except KeyboardInterrupt:
        return _fail("interrupted", _INTERRUPTED)
    except BrokenPipeError:
        _drop_unwritable_output()
        return _PIPE_CLOSED
    except OSError as error:
        _drop_unwritable_output()
        where = f"{error.filename}: " if error.filename else ""
        return _fail(f"{where}{error.strerror or error}", 1)


def _run(argv: list[str]) -> int:
    if not argv or (argv[0].startswith("-") and argv[0] not in _OWN_OPTIONS):
        argv.insert(0, "play")
    args = _parser(argv[0]).parse_args(argv)
    status: int = args.run(args)
    return status


def _parser(first_word: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="flipkeep",
        description=_DESCRIPTION,
        epilog=_examples(_EXAMPLES),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    if first_word == "--version":
        parser.add_argument("--version", action="version", version=f"flipkeep {_version()}")
        return parser
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    # A command should not pay for the imports of the others.
    for name in (first_word,) if first_word in COMMANDS else COMMANDS:
        command = importlib.import_module(f"flipkeep.commands.{name}")
        description = (command.__doc__ or name).strip()
        subparser = subparsers.add_parser(
            name,
            help=description.splitlines()[0],
            description=description,
            epilog=_examples(command.EXAMPLES),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run)
    return parser


def _examples(text: str) -> str:
    return "examples:\n" + textwrap.indent(textwrap.dedent(text).strip("\n"), "  ")


def _version() -> str:
    from importlib import metadata  # Slow to import, and only --version needs it.

    try:
        return metadata.version("flipkeep")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _prepare_streams() -> None:
    """Neither a closed stream nor a path that the terminal's encoding lacks may stop a command halfway."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115  (it stays open to the end)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _drop_unwritable_output() -> None:
    """Python flushes standard output again at exit, and would print the same error as a traceback."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str, status: int) -> int:
    print(f"flipkeep: {message}", file=sys.stderr)
    return status
