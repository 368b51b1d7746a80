"""What must be true before anything is written. Each refusal names the cause and the remedy."""

import os
import re
import shutil
import stat
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from flipkeep import SOURCES
from flipkeep.errors import Refusal
from flipkeep.flash import windows
from flipkeep.flash.steps import MakeFolder, Move, Remove, RemoveFolder, Step, Write

#: Earlier ones have a dark screen, misplaced boxes or too little heap on some of our boards.
_OLDEST_FIRMWARE = (9, 2, 5)
_NEWEST_MAJOR = 11
_NEEDS = "Flipkeep is made for CircuitPython 9.2.5 to 11."
_DOWNLOADS = "https://circuitpython.org/downloads"
_DARK_SCREEN_FIRMWARE = "10.1.0-beta.1"
_DARK_SCREEN_BOARDS = ("pybadge", "pygamer")
_RESET_BUTTON_BOARDS = ("pybadge", "pygamer")
#: From this version on, an RP2040's boot button gives safe mode.
_BOOT_BUTTON_FIRMWARE = 10
_BOOT_BUTTONS = {
    "pimoroni_picosystem": "X",
    "pajenicko_picopad": "the Pico's BOOTSEL button",
    "hack_club_sprig": "the Pico's BOOTSEL button",
}

_FIRMWARE = re.compile(r"Adafruit CircuitPython ((\d{1,4})\.(\d{1,4})\.(\d{1,4})[\w.+-]*) on ", re.ASCII)
_BOARD = re.compile(r"^Board ID: ?([\w.-]+)", re.ASCII | re.MULTILINE)
_DIRECTORY_ENTRY = 32


@dataclass(frozen=True)
class BootOut:
    """What the firmware wrote into boot_out.txt at its last start."""

    firmware: str
    version: tuple[int, ...]
    board: str | None

    def __str__(self) -> str:
        return f"{self.board or 'unknown board'}, CircuitPython {self.firmware}"


def read_boot_out(root: Path) -> BootOut | None:
    """None if the file is missing, or is not the firmware's."""
    file = root / "boot_out.txt"
    if not os.path.isfile(file):
        return None
    try:
        with file.open(encoding="utf-8-sig", errors="replace") as stream:
            text = stream.read(4096)
    except OSError:
        return None
    firmware, board = _FIRMWARE.match(text), _BOARD.search(text)
    if not firmware:
        return None
    return BootOut(firmware[1], tuple(map(int, firmware.groups()[1:])), board[1] if board else None)


def is_bootloader(root: Path) -> bool:
    return os.path.isfile(root / "INFO_UF2.TXT")


def bootloader_refusal(where: object) -> Refusal:
    return Refusal(
        f"{where} is a board in its bootloader. Press its reset button once, or switch it off and on.\n"
        f"If no CIRCUITPY drive appears, install CircuitPython first: {_DOWNLOADS}"
    )


def check_folder(root: Path) -> None:
    if not root.is_dir():
        raise Refusal(f"{root} is not a folder. Give --drive the place where the board's drive is mounted.")
    if is_bootloader(root):
        raise bootloader_refusal(root)
    check_not_sources(root)


def check_not_sources(root: Path) -> None:
    if root.samefile(SOURCES) or (root / "flipkeep" / "cli.py").exists():
        raise Refusal(f"{root} holds Flipkeep's own sources. Choose another folder.")


def check_profile(root: Path, file: Path, board: str) -> None:
    boot_out = read_boot_out(root)
    if boot_out and boot_out.board not in (None, board):
        raise Refusal(
            f"{file} is for the board {board}, but boot_out.txt says {boot_out.board}.\n"
            f'If it describes this board, give it the line BOARD_ID = "{boot_out.board}".'
        )


def check_board(root: Path, given: str | None, supported: Sequence[str]) -> str:
    """Returns the board's id."""
    choices = ", ".join(supported)
    boot_out = read_boot_out(root)
    if boot_out and boot_out.version < _OLDEST_FIRMWARE:
        raise Refusal(
            f"the board runs CircuitPython {boot_out.firmware}, and Flipkeep needs 9.2.5 or later.\n"
            + _update_advice(boot_out.board or given)
        )
    found = boot_out.board if boot_out else None
    board = found or given
    if board is None:
        raise Refusal(
            f"{root} has no boot_out.txt that names a board, so it may not be a CircuitPython drive.\n"
            "Reset the board to have that file written. For a plain folder, name the board with --board ID\n"
            f"(with make: BOARD=ID), where ID is one of: {choices}."
        )
    if board not in supported:
        raise Refusal(
            f"Flipkeep has no profile for the board {board}. Use one of: {choices}.\n"
            "Or describe your board in a file, and give that with --profile (see docs/boards.md)."
        )
    if given and given != board:
        raise Refusal(
            f"--board says {given}, but boot_out.txt says {board}. Leave out --board, or reset the board\n"
            "if that file is out of date."
        )
    return board


def _update_advice(board: str | None) -> str:
    into_bootloader = (
        "Press reset twice, quickly"
        if board in _RESET_BUTTON_BOARDS
        else f"Hold {_BOOT_BUTTONS.get(board or '', 'its boot button')} while you switch the board on"
    )
    return (
        f"To update it, copy your files to this computer, and get the board's .uf2 file from\n{_DOWNLOADS}\n"
        f"{into_bootloader}, and copy that file to the drive that appears. Then flash again."
    )


def firmware_warning(boot_out: BootOut | None, board: str) -> str:
    if boot_out is None:
        return f"without boot_out.txt the firmware is unchecked. {_NEEDS}"
    name = f"CircuitPython {boot_out.firmware}"
    if boot_out.version[0] > _NEWEST_MAJOR:
        return f"{name} is newer than Flipkeep, and may not load it. {_NEEDS}"
    if boot_out.firmware == _DARK_SCREEN_FIRMWARE and board in _DARK_SCREEN_BOARDS:
        return f"{name} is known to leave this board's screen dark. If it does, update: {_DOWNLOADS}"
    return ""


def check_writable(root: Path, steps: Sequence[Step], board: str | None = None) -> None:
    """Without a trial write, which would restart the board's program."""
    paths = [step.path for step in steps] + [step.to for step in steps if isinstance(step, Move)]
    folders = sorted({root, *((root / path).parent for path in paths if path != ".")})
    for folder in folders:
        if folder.is_dir() and _is_read_only(folder):
            raise Refusal(
                f"{folder} is read-only. If the board's boot.py calls storage.remount(),\n"
                f"start the board in safe mode.\n{safe_mode_advice(read_boot_out(root), board)}\n"
                "Otherwise check the permissions, or eject the drive and plug it in again."
            )


def safe_mode_advice(boot_out: BootOut | None, board: str | None = None) -> str:
    board = (boot_out and boot_out.board) or board
    if board in _RESET_BUTTON_BOARDS:
        return (
            "Press reset, and press it again after about half a second.\n"
            "A quicker second press starts the bootloader instead; then try again."
        )
    if board in _BOOT_BUTTONS and boot_out and boot_out.version[0] >= _BOOT_BUTTON_FIRMWARE:
        return (
            f"Switch it off and on, and press {_BOOT_BUTTONS[board]} within the first second.\n"
            "Holding that button while you switch on starts the bootloader instead."
        )
    return (
        "In its serial console, press Ctrl-C and then Enter, and type:\n"
        "  import microcontroller as m; m.on_next_reset(m.RunMode.SAFE_MODE); m.reset()"
    )


def _is_read_only(folder: Path) -> bool:
    if sys.platform == "win32":
        return windows.volume_facts(folder).read_only
    # The mode as well, because os.access() lets root write anywhere.
    anyone_may_write = folder.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
    return not (anyone_may_write and os.access(folder, os.W_OK))


def check_space(root: Path, steps: Sequence[Step]) -> None:
    needed, free = space_needed(steps, _cluster_size(root)), shutil.disk_usage(root).free
    if needed > free:
        raise Refusal(
            f"not enough free space on {root}: this needs {_kilobytes(needed)} KB, and {free // 1024} KB is "
            f"free.\nMove {_kilobytes(needed - free)} KB of files off the drive, empty its trash, "
            "and try again."
        )


def space_needed(steps: Sequence[Step], cluster: int) -> int:
    """The most that the steps take at any one moment. Files and folders take whole clusters."""

    def rounded(size: int) -> int:
        return -(-size // cluster) * cluster

    listed: Counter[str] = Counter()  # bytes of names that each folder has gained
    grown: Counter[str] = Counter()  # and the room for them, which it never gives back

    def list_name(path: str, times: int) -> None:
        """A name takes 32 bytes, and 32 for each 13 letters."""
        folder, _, name = path.rpartition("/")
        listed[folder] += times * _DIRECTORY_ENTRY * (1 + -(-len(name) // 13))
        grown[folder] = max(grown[folder], rounded(listed[folder]))

    taken = peak = 0
    for step in steps:
        match step:
            case Write():
                list_name(step.path, 1)
                taken += rounded(len(step.content))
                peak = max(peak, taken + grown.total())  # The old file is there until the new one is whole.
                taken -= rounded(step.replaced_size)
            case MakeFolder():
                list_name(step.path, 1)
                listed[step.path], grown[step.path] = 2 * _DIRECTORY_ENTRY, cluster  # for . and ..
            case Move():
                list_name(step.to, 1)
            case Remove():
                list_name(step.path, -1)
                taken -= rounded(step.size)
            case RemoveFolder():
                taken -= cluster
        peak = max(peak, taken + grown.total())
    return peak


def _cluster_size(root: Path) -> int:
    if sys.platform == "win32":
        return windows.volume_facts(root).cluster_size
    return os.statvfs(root).f_frsize or 512


def _kilobytes(size: int) -> int:
    return -(-size // 1024)
