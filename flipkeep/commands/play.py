"""Play in a window, on a simulated board.

The arrows move, A or Z is A, B is B, Enter is Start, Tab is Select, and Esc saves and quits. F1 lists the
keys, and F2 changes board. A gamepad or the mouse works too. With no display, a sample game is played.
"""

import argparse
import io
import os
import secrets
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

from flipkeep import additions, output, records
from flipkeep.additions import Additions
from flipkeep.errors import Refusal
from packer.files import write_whole
from sim.boards import BOARDS
from sim.firmware._boards import BUTTONS

if TYPE_CHECKING:
    import pygame

    from flipkeep.recorder import Recorder
    from flipkeep.records.record import Record
    from sim.machine import Machine
    from sim.save_file import SaveFile

EXAMPLES = """
flipkeep play                              play in a window
flipkeep play --board pajenicko_picopad    play as on another board
flipkeep play --record game.json           keep a record of the game
flipkeep play --watch game.json            watch it again
flipkeep play --game my_game               add a game from a folder
flipkeep play --game my_game --only        play that game alone
flipkeep play --profile pico.py            play as on a board of your own
flipkeep play --headless --keys "a down a" --screenshot out.png
"""
_LARGEST_SCALE = 16
_FIRST_BOARD = "pybadge"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        metavar="ID",
        choices=BOARDS,
        help=f"one of {', '.join(BOARDS)} (default: {_FIRST_BOARD}, or in a window the last chosen there)",
    )
    parser.add_argument(
        "--scale", metavar="N", type=_scale, help="the size of a pixel (default: to suit the desktop)"
    )
    parser.add_argument(
        "--save",
        metavar="FILE",
        type=output.path,
        help="keep the save here (default: in your data folder; headless, nowhere)",
    )
    parser.add_argument(
        "--seed", metavar="N", type=int, help="fix the board's random numbers (default: fresh; headless, 0)"
    )
    parser.add_argument(
        "--record", metavar="FILE", type=output.path, help="on exit, write the last game played"
    )
    parser.add_argument(
        "--watch", metavar="FILE", type=output.path, help="show a record's game, move by move"
    )
    makers = additions.add_arguments(parser)
    makers.add_argument(
        "--firmware",
        type=int,
        choices=(9, 10, 11),
        default=9,
        help="the version of CircuitPython; 11 draws with picogame (default: 9)",
    )
    makers.add_argument("--linked", action="store_true", help="run the linked code that a board gets")
    makers.add_argument(
        "--board-speed", action="store_true", help="make the window wait as long as the board takes to draw"
    )
    script = parser.add_argument_group("for scripts (each option implies --headless)")
    script.add_argument("--headless", action="store_true", help="open no window, press the keys and exit")
    script.add_argument(
        "--keys", type=_keys, help=f"keys to press, with spaces between, from: {' '.join(BUTTONS)}"
    )
    script.add_argument(
        "--screenshot", metavar="OUT.png", type=output.path, help="write the last screen as a PNG"
    )


def run(args: argparse.Namespace) -> int:
    _check_pygame()

    if args.linked and (args.watch or args.record):
        raise Refusal("a record needs the names that linking takes away: leave out --linked", 2)
    if args.only and (args.watch or args.record):
        raise Refusal("a record is of one of our games: leave out --only", 2)
    # Played here, so that an illegal move is refused before a window opens.
    watch = records.read(args.watch) if args.watch else None
    if watch:
        watch.play()
    output.check(
        {"--save": args.save, "--record": args.record, "--screenshot": args.screenshot},
        [args.watch, *additions.inputs(args)],
    )
    if args.record:
        output.check_record(args.record)
    if args.screenshot:
        output.check_picture(args.screenshot)
    added = additions.read(args, to_simulate=True)
    if args.linked:
        added = _linked(added)
    if args.headless or args.keys is not None or args.screenshot:
        return _play_headless(args, added, watch)

    from sim import window

    if not window.has_display():
        if watch or args.record:
            raise Refusal("there is no display to open a window on: use --headless, or `flipkeep replay`")
        if added.files or added.linked:
            raise Refusal("there is no display to open a window on: use --headless")
        from flipkeep.sample import play_sample

        print("There is no display to open a window on, so here is a sample game instead.", flush=True)
        return play_sample(args.board or _FIRST_BOARD)
    return _play_in_window(args, added, watch)


def _check_pygame() -> None:
    """pygame and pygame-ce install into one folder, so adding or removing the first breaks the second."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        from pygame import IS_CE  # noqa: F401
    except ImportError as error:
        raise Refusal(
            f"playing needs pygame-ce, which is missing or was overwritten by pygame ({error}). Run\n"
            "  pip uninstall -y pygame pygame-ce\n"
            "  pip install pygame-ce"
        ) from None


def _linked(added: Additions) -> Additions:
    from flipkeep import build  # slow to import

    with added.naming():
        linked = build.linked_files(extra=added.files)
    return added._replace(linked=linked)


def _next_board(board_id: str) -> str:
    """F2 goes round the boards. Those with the large art come straight after the first."""
    boards = sorted(BOARDS, key=lambda name: (name != _FIRST_BOARD, -BOARDS[name].height, BOARDS[name].width))
    return boards[(boards.index(board_id) + 1) % len(boards)]


def _play_in_window(args: argparse.Namespace, added: Additions, watch: "Record[Any] | None") -> int:
    from sim import preferences, save_file, window

    board_id = args.board or preferences.last_board() or _FIRST_BOARD
    seed = secrets.randbits(64) if args.seed is None else args.seed
    with save_file.opened(args.save or preferences.default_save()) as save:
        machine = _power_on(args, added, board_id, seed, save)
        shown = window.Window(machine, args.scale, board_speed=args.board_speed)
        shown.why_one_board = "The board cannot change while you watch a record." if watch else ""
        if added.profile:
            shown.why_one_board = "With --profile, the board stays the one that it describes."
        recorders = []
        crashed = False
        while True:
            recorder = _recorder(machine, args, watch)
            recorders += [recorder] if recorder else []
            shown.run(*((recorder.run, recorder.on_frame) if recorder else ()))
            crashed |= _has_crashed(machine)
            if not shown.wants_next_board:
                return _finish(crashed, save, recorders, args.record)
            board_id = _next_board(board_id)
            preferences.remember(board_id)
            seed += 1  # or the next board would deal the same games again
            machine = _power_on(args, added, board_id, seed, save)
            shown.plug(machine)
            shown.tell("Your saved games and statistics came along to this board.")


def _play_headless(args: argparse.Namespace, added: Additions, watch: "Record[Any] | None") -> int:
    from sim import save_file
    from sim.script import play_keys

    board_id = args.board or _FIRST_BOARD
    with save_file.opened(args.save) if args.save else nullcontext() as save:
        machine = _power_on(args, added, board_id, args.seed or 0, save)
        recorder = _recorder(machine, args, watch)
        if recorder:
            keys = args.keys or ()
            screen, _ = play_keys(
                machine, keys, entry=recorder.run, on_frame=recorder.on_frame, busy=recorder.busy
            )
        else:
            screen, _ = play_keys(machine, args.keys or ())
    if args.screenshot:
        _write_png(screen, args.screenshot)
    return _finish(_has_crashed(machine), save, [recorder] if recorder else [], args.record)


def _write_png(screen: "pygame.Surface", path: Path) -> None:
    import pygame

    png = io.BytesIO()
    pygame.image.save(screen, png, "png")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, png.getvalue())


def _power_on(
    args: argparse.Namespace,
    added: Additions,
    board_id: str,
    seed: int,
    save: "SaveFile | None",
) -> "Machine":
    from sim.machine import Machine

    machine = Machine(
        board_id,
        profile=added.profile,
        files=added.linked or added.files,
        seed=seed,
        save=save.portable if save else None,
        firmware=args.firmware,
    )
    if save:
        save.follow(machine)
    machine.chip.on_print = lambda text: sys.stderr.write(added.named(text))
    return machine


def _recorder(machine: "Machine", args: argparse.Namespace, watch: "Record[Any] | None") -> "Recorder | None":
    from flipkeep.recorder import Recorder

    return Recorder(machine, watch, recording=bool(args.record)) if watch or args.record else None


def _has_crashed(machine: "Machine") -> bool:
    """The game shows a crash on its own screen, and a script must still hear of it."""
    return "Traceback" in machine.console


def _finish(crashed: bool, save: "SaveFile | None", recorders: "list[Recorder]", path: Path | None) -> int:
    """There is a recorder for each board that was used. The last with a game in it writes the record."""
    if path and not any(recorder.write(path) for recorder in reversed(recorders)):
        print("No move was made, so no record was written.", file=sys.stderr)
    return 1 if crashed or (save and save.failed) else 0


def _scale(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= _LARGEST_SCALE):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {_LARGEST_SCALE}")
    return int(text)


def _keys(text: str) -> list[str]:
    keys = text.lower().replace(",", " ").split()
    for key in keys:
        if key not in BUTTONS:
            raise argparse.ArgumentTypeError(f"{key!r} is not a key: choose from {' '.join(BUTTONS)}")
    return keys
