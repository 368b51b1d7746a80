"""Reads a game's challenges from the drive (docs/challenges.md). It allocates, so use it while loading."""

from binascii import crc32
from struct import unpack

from micropython import const

# A challenge's fields, in the order of the file.
NAME = const(0)
BRIEF = const(1)
TASK = const(2)  # the goal in words, for the briefing
OPTIONS = const(3)
SET_UP = const(4)
OPENING = const(5)
SOLUTION = const(6)
GOAL = const(7)
NOTES = const(8)
FIELDS = const(9)

_FIRST_KEY = const(256)  # lower ones are the numbers of challenges that are in no file
_KEYS = const((1 << 22) - _FIRST_KEY)


def key_of(name: bytes) -> int:
    """What a save knows a challenge by, wherever it stands in the file."""
    return _FIRST_KEY + crc32(name.lower()) % _KEYS


class Challenges:
    """The file holds their count, then where each field of each begins, then the fields."""

    made_in_play = True  # by `award` and `stars_of`

    def __init__(self, game: str) -> None:
        self._file = open(f"engine/challenges/{game}.bin", "rb")  # noqa: SIM115  (it only reads)
        self.count: int = unpack("<H", self._file.read(2))[0]

    def read(self, number: int, field: int) -> bytes:
        """Challenges count from 1."""
        self._file.seek(2 + 2 * ((number - 1) * FIELDS + field))
        start, end = unpack("<HH", self._file.read(4))
        self._file.seek(start)
        return self._file.read(end - start)

    def key(self, number: int) -> int:
        return key_of(self.read(number, NAME))

    def number_of(self, key: int) -> int:
        """0 if that challenge is not in the file."""
        for number in range(1, self.count + 1):
            if self.key(number) == key:
                return number
        return 0
