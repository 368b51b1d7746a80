"""Play in a window, on a simulated board.

The arrows move, A or Z is A, B is B, Enter is Start, Tab is Select, and Esc saves and quits. A gamepad
works too. With no display, a sample game is played instead.
"""

import argparse
import io
import os
import secrets
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from flipkeep.errors import Refusal
from sim.firmware._boards import BOARDS, BUTTONS

if TYPE_CHECKING:
    from flipkeep.recorder import Played, Recorder
    from sim.machine import Machine
    from sim.save_file import SaveFile

EXAMPLES = """
flipkeep play                              play as on a PyBadge
flipkeep play --board pajenicko_picopad    play as on another board
flipkeep play --record game.json           keep a record of the game
flipkeep play --watch game.json            watch it again
flipkeep play --headless --keys "a down a" --screenshot out.png
"""
_LARGEST_SCALE = 16


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        metavar="ID",
        choices=BOARDS,
        default="pybadge",
        help=f"one of {', '.join(BOARDS)} (default: %(default)s)",
    )
    parser.add_argument(
        "--scale", metavar="N", type=_scale, help="the size of a pixel (default: to suit the desktop)"
    )
    parser.add_argument(
        "--save",
        metavar="FILE",
        type=Path,
        help="keep the board's memory here (default: in your data folder; headless, nowhere)",
    )
    parser.add_argument(
        "--seed", metavar="N", type=int, help="fix the board's random numbers (default: fresh; headless, 0)"
    )
    parser.add_argument("--record", metavar="FILE", type=Path, help="on exit, write the last game played")
    parser.add_argument("--watch", metavar="FILE", help="show a record's game, move by move")
    script = parser.add_argument_group("for scripts (each option implies --headless)")
    script.add_argument("--headless", action="store_true", help="open no window, press the keys and exit")
    script.add_argument(
        "--keys", type=_keys, help=f"keys to press, with spaces between, from: {' '.join(BUTTONS)}"
    )
    script.add_argument("--screenshot", metavar="OUT.png", type=Path, help="write the last screen as a PNG")


def run(args: argparse.Namespace) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from flipkeep import records
    from flipkeep.recorder import check_destination

    # Played here, so that an illegal move is refused before a window opens.
    watch = records.read(args.watch).play() if args.watch else None
    if args.record:
        check_destination(args.record, args.save, args.screenshot)
    if args.headless or args.keys is not None or args.screenshot:
        return _play_headless(args, watch)

    from sim import save_file, window

    if not window.has_display():
        if watch or args.record:
            raise Refusal("there is no display to open a window on: use --headless, or `flipkeep replay`")
        from flipkeep.sample import play_sample

        print("There is no display to open a window on, so here is a sample game instead.", flush=True)
        return play_sample(args.board)
    seed = secrets.randbits(64) if args.seed is None else args.seed
    machine, save = _power_on(args.board, seed, args.save or save_file.default_path(args.board))
    recorder = _recorder(machine, args, watch)
    window.Window(machine, args.scale).run(*((recorder.run, recorder.on_frame) if recorder else ()))
    return _finish(machine, save, recorder, args.record)


def _play_headless(args: argparse.Namespace, watch: "Played | None") -> int:
    import pygame

    from sim.script import play_keys

    if args.screenshot and args.save and os.path.realpath(args.screenshot) == os.path.realpath(args.save):
        raise Refusal("the screenshot would overwrite the save: give them different names", 2)
    machine, save = _power_on(args.board, args.seed or 0, args.save)
    recorder = _recorder(machine, args, watch)
    if recorder:
        keys = args.keys or ()
        screen, _ = play_keys(
            machine, keys, entry=recorder.run, on_frame=recorder.on_frame, busy=recorder.busy
        )
    else:
        screen, _ = play_keys(machine, args.keys or ())
    if args.screenshot:
        png = io.BytesIO()
        pygame.image.save(screen, png, "png")
        args.screenshot.parent.mkdir(parents=True, exist_ok=True)
        args.screenshot.write_bytes(png.getvalue())
    return _finish(machine, save, recorder, args.record)


def _power_on(board_id: str, seed: int, save_path: Path | None) -> "tuple[Machine, SaveFile | None]":
    from sim.machine import Machine
    from sim.save_file import SaveFile

    save = SaveFile(save_path, BOARDS[board_id].nvm_size) if save_path else None
    machine = Machine(board_id, seed=seed, nvm=save.nvm if save else None)
    machine.chip.keep_nvm = save.write if save else None
    machine.chip.on_print = sys.stderr.write
    return machine, save


def _recorder(machine: "Machine", args: argparse.Namespace, watch: "Played | None") -> "Recorder | None":
    from flipkeep.recorder import Recorder

    return Recorder(machine, watch, recording=bool(args.record)) if watch or args.record else None


def _finish(
    machine: "Machine", save: "SaveFile | None", recorder: "Recorder | None", path: Path | None
) -> int:
    if recorder and path and not recorder.write(path):
        print("No move was made, so no record was written.", file=sys.stderr)
    # The game shows a crash on its own screen, and a script must still hear of it.
    return 1 if "Traceback" in machine.console or (save and save.failed) else 0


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
