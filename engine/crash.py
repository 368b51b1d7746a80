"""The last screen: what went wrong, where, and what to do about it.

Anything of ours may be what broke, so its last resort needs only the firmware and the display.
"""

import time
import traceback

import bitmaptools
import displayio

from engine.ui.art_size import LARGE_HEIGHT, LARGE_WIDTH
from handheld import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_COLUMNS = 30
_ROWS = 15
_WHITE = 6  # in the palette
_GOLD = 13
_PLACES = 3  # of the traceback, the innermost
_ADVICE = "Switch off and on to go on from your last save. If it happens again, send us a photo."
_DRIVE_CHANGED = "The drive has changed.\n\nEject it, and then switch the board off and on."
_UNKNOWN_BOARD = "See docs/boards.md for the boards that it runs on, and how to add yours."


def show_crash(error: Exception) -> None:
    """Never returns, unless there is no display to show it on."""
    traceback.print_exception(error)
    try:
        display = screen()
        display.auto_refresh = False  # fails if an earlier program released it
    except Exception:
        raise error from None
    lines = ["Flipkeep has stopped."]
    try:
        lines = _report(error)
    except MemoryError:
        pass
    _show(lines, display)


def ask_for_reset() -> None:
    """For when ending the program would harm the drive."""
    while True:
        try:
            _show(_wrap(_DRIVE_CHANGED), screen())
        except BaseException as stop:
            if isinstance(stop, KeyboardInterrupt):  # whoever asks for that can have it
                raise


def _show(lines: "list[str]", display: "Any") -> None:  # noqa: ANN401
    try:
        display.root_group = _drawn(lines, display)
    except Exception:  # no font, library or memory: the firmware's console needs none
        display.root_group = displayio.CIRCUITPYTHON_TERMINAL
        print("\n".join(lines))
    try:
        display.brightness = 1.0
    except RuntimeError:
        pass  # its backlight is fixed
    while True:  # once the program ends, the firmware takes the screen back
        display.refresh()
        time.sleep(0.1)


def _report(error: Exception) -> "list[str]":
    said = "".join(traceback.format_exception(error)).replace("\r", "").split("\n")
    if "does not know this board" in str(error):
        return _wrap(f"Flipkeep has stopped.\n\n{error}\n\n{_UNKNOWN_BOARD}")
    places = [_place(line) for line in said if line.startswith("  ") and line.count('"') == 2][-_PLACES:]
    lines = _wrap(f"Flipkeep has stopped.\n{_ADVICE}\n")
    lines += _wrap(f"{type(error).__name__}: {error}")[:4]
    return lines + [place[-_COLUMNS:] for place in places] + ["Build " + _build()]


def _place(line: str) -> str:
    """From `File "engine.app", line 7, in frame`. Each language keeps the quotes, and that order."""
    _, module, rest = line.split('"')
    while not rest[0].isdigit():
        rest = rest[1:]
    after = rest.lstrip("0123456789")
    number = rest[: len(rest) - len(after)]
    words = after.split(", ")[-1].split()
    # Japanese has its "in" last, and Swedish and Czech join their one letter to the name.
    function = words[0] if ", " not in after else words[-1] if len(words) > 1 else words[0][1:]
    if number != "1":  # only a debug build has line numbers
        module = _file_of(module, function) + ":" + number
    return module + " " + function


def _file_of(module: str, function: str) -> str:
    """A built module joins several files. flipkeep/linker/places.py writes which has each function."""
    inside = False
    path = module
    try:
        with open("flipkeep/names.txt") as file:
            for line in file:
                if line[0] != " ":
                    inside = line.strip() == module
                elif line[1] != " ":
                    path = line.strip()
                elif inside and f" {function}=" in line:
                    return path.split("/")[-1]
    except OSError:
        pass
    return module


def _build() -> str:
    try:
        with open("flipkeep/build.txt") as file:
            return file.read().strip()
    except OSError:
        return "from source"


def _wrap(words: str) -> "list[str]":
    lines = []
    for rest in words.split("\n"):
        while len(rest) > _COLUMNS:
            cut = rest.rfind(" ", 1, _COLUMNS + 1)
            cut = cut if cut > 0 else _COLUMNS
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return lines


def _drawn(lines: "list[str]", display: "Any") -> displayio.Group:  # noqa: ANN401
    size = 12 if display.width >= LARGE_WIDTH and display.height >= LARGE_HEIGHT else 8
    with open(f"engine/art/{size}.bin", "rb") as file:  # it starts with the font
        width, height, count, bits = file.read(4)
        font = displayio.Bitmap(width * count, height, 2)
        bitmaptools.readinto(font, file, bits)
    from engine.ui.labels import Font, label_in, table

    letters = Font(font, width)
    cells = []
    for row, line in enumerate(lines[:_ROWS]):
        if line:
            words = line.replace("_", "-")  # the font has an arrow there
            cells.append((label_in(letters, words, _WHITE if row else _GOLD), (0, row), (1, 1), (0, 0)))
    layout: displayio.Group = table(_COLUMNS * width, _ROWS * height, (1, _ROWS), cells)
    layout.x = (display.width - _COLUMNS * width) // 2
    layout.y = (display.height - _ROWS * height) // 2
    return layout
