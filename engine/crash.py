"""The last screen: what went wrong, and what to do about it."""

import time
import traceback

import board

from engine.ui.canvas import GOLD, NIGHT, WHITE, Canvas
from handheld import UnknownBoard

_COLUMNS = 30
_ROWS = 12


def show_crash(error: Exception) -> None:
    """Never returns. If our own font cannot be drawn, the error goes on to the firmware's console."""
    if isinstance(error, UnknownBoard):
        words = f"{error}\n\nSee docs/boards.md for the boards that it runs on, and how to add yours."
    else:
        words = (
            "Press reset to go on from your last save. If this happens again, flash again."
            f"\n\n{type(error).__name__}: {error}\n\nThe serial console has more."
        )
    try:
        display = board.DISPLAY  # type: ignore[attr-defined]
        canvas = Canvas(display)
        canvas.box(canvas.root, 0, 0, 160, canvas.height, NIGHT)
        canvas.text(canvas.root, 5, 6, _COLUMNS, GOLD).show(b"Flipkeep has stopped")
        canvas.text(canvas.root, 5, 20, _COLUMNS, WHITE, _ROWS).show(b"%", _wrap(words))
        display.root_group = canvas.root
        display.brightness = 1.0
    except Exception:
        raise error from None
    traceback.print_exception(error)
    while True:  # once the program ends, the firmware takes the screen back
        display.refresh()
        time.sleep(0.1)


def _wrap(words: str) -> bytes:
    words = words.replace("_", "-")  # the font has an arrow there, and nothing beyond ASCII
    words = "".join(c if c == "\n" or " " <= c <= "~" and c not in "%&" else "?" for c in words)
    lines = []
    for rest in words.split("\n"):
        while len(rest) > _COLUMNS:
            cut = rest.rfind(" ", 1, _COLUMNS + 1)
            cut = cut if cut > 0 else _COLUMNS
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return "\n".join(lines[:_ROWS]).encode()
