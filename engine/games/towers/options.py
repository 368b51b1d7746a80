"""What a shelf's four option bytes mean. It is apart from setup.py, whose words a game should not load."""

from micropython import const

from engine.games.towers.ai.levels import REGENT
from engine.play.adviser import PERSON

ONE_ROUND = const(128)  # the fifth option is this bit of the first

# The modes, each of which has a save slot and statistics.
SOLO = const(0)
IN_COMPANY = const(1)
ONE_ROUND_MODE = const(2)
HOUSE_MODE = const(3)
TOURNAMENT_MODE = const(4)


def levels(options: "bytes | memoryview") -> bytes:
    """Who sits in each seat. People come first, so that the computers think while they choose."""
    people = computers = b""
    for seat in range(4):
        level = (options[seat] & ONE_ROUND - 1) - (seat > 0)  # after the first seat, 0 is Empty
        if level == PERSON:
            people += b"\0"
        elif level > 0:
            computers += bytes((min(level, REGENT),))
    return people + computers


def house_of(options: "bytes | bytearray | memoryview") -> int:
    """The number of its house rule, or 0. The top bits of the last three bytes hold one more than that."""
    return max((options[1] >> 7 | options[2] >> 7 << 1 | options[3] >> 7 << 2) - 1, 0)


def set_house(options: "bytearray | memoryview", house: int) -> None:
    bits = house and house + 1
    for bit in range(3):
        options[bit + 1] = options[bit + 1] & 127 | (bits >> bit & 1) << 7


def mode_of(options: "bytes | memoryview") -> int:
    if house_of(options):
        return HOUSE_MODE
    return ONE_ROUND_MODE if options[0] & ONE_ROUND else IN_COMPANY if len(levels(options)) > 1 else SOLO
