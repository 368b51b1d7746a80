"""Buttons that each have a pin of their own, and pull it low when pressed."""

import board
import keypad

from handheld.buttons import Buttons
from handheld.keys import SELECT, UP


def pin_buttons(prefix: str, labels: str) -> Buttons:
    """`labels` are those of up, down, left, right, A, B, START and SELECT, with spaces between.

    Each button's pin is `board.<prefix><label>`.
    """
    words = labels.split()
    scanner = keypad.Keys([getattr(board, prefix + word) for word in words], value_when_pressed=False)
    return Buttons(scanner, tuple(range(UP, SELECT + 1)), tuple(word.encode() for word in words[4:]))
