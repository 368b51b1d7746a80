"""The time in milliseconds, and the sleep that ends a frame."""

import time

import supervisor
from micropython import const

from handheld.ticks import TICKS_MASK

_FRAME_MS = const(33)

# Seconds left of a frame, by milliseconds spent: `time.sleep` wants a float, and play computes none.
_SECONDS_LEFT = tuple([(_FRAME_MS - spent) / 1000 for spent in range(_FRAME_MS)])

now = supervisor.ticks_ms


def rest(frame_start: int, hurry: bool = False) -> None:
    """Sleep out the frame. A late or hurried frame still sleeps 1 ms, so that each ends in one sleep."""
    spent = (now() - frame_start) & TICKS_MASK
    time.sleep(_SECONDS_LEFT[spent if spent < _FRAME_MS and not hurry else -1])
