"""What a shelf's four option bytes mean. It is apart from setup.py, whose words a game should not load."""

from micropython import const

from engine.games.towers.ai.levels import REGENT
from engine.play.adviser import PERSON

ONE_ROUND = const(128)  # the fifth option is this bit of the first
_UNCOUNTED = const(2)  # a mode that has no statistics


def levels(options: bytearray) -> bytes:
    """Who sits in each seat. People come first, so that the computers think while they choose."""
    people = computers = b""
    for seat in range(4):
        level = (options[seat] & ONE_ROUND - 1) - (seat > 0)  # after the first seat, 0 is Empty
        if level == PERSON:
            people += b"\0"
        elif level > 0:
            computers += bytes((min(level, REGENT),))
    return people + computers


def mode(options: bytearray) -> int:
    return _UNCOUNTED if options[0] & ONE_ROUND else int(len(levels(options)) > 1)
