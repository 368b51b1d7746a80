"""Buttons that each have a pin of their own, and pull it low when pressed."""

import board
import keypad

from handheld.buttons import Buttons
from handheld.keys import UP


def pin_buttons(prefix: str, labels: str, names: str = "") -> Buttons:
    """`labels` are those of up, down, left, right, A, B, and then START and SELECT if the board has them.

    Each button's pin is `board.<prefix><label>`. `names` replace the labels on the screen, from A on.
    """
    words = labels.split()
    scanner = keypad.Keys([getattr(board, prefix + word) for word in words], value_when_pressed=False)
    shown = names.split() or labels.replace("START", "Start").replace("SELECT", "Sel").split()[4:]
    return Buttons(scanner, tuple(range(UP, UP + len(words))), tuple(word.encode() for word in shown))
