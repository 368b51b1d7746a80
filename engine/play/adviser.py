"""What a coach or a computer player offers."""

from micropython import const

# Who sits in a seat. Saves hold these numbers, and a game may add levels of its own.
PERSON = const(0)
EASY = const(1)
NORMAL = const(2)
HARD = const(3)

_LONGEST_PLAN = const(12)


class Adviser:
    """Finds what a seat should do next, a slice at a time, without changing the game."""

    def __init__(self) -> None:
        self.plan = bytearray(_LONGEST_PLAN)  # moves
        self.length = 0  # of the plan
        self.why = b""  # one line of the screen, for a hint
        self.why_value = 0  # the number that a % in it stands for

    def begin(self, seat: int, level: int, seed: int) -> None:
        """Start to think, dropping any unfinished thought. The same position and seed give the same plan."""
        raise NotImplementedError

    def think(self) -> bool:
        """Do one frame's share of the work. True once the plan is ready."""
        raise NotImplementedError
