"""Reads a game's challenges from the drive (docs/challenges.md). It allocates, so use it while loading."""

from struct import unpack

from micropython import const

# The fields of a challenge.
NAME = const(0)
BRIEF = const(1)
TASK = const(2)  # the goal in words: where each of its lines begins in LINES
OPTIONS = const(3)
SET_UP = const(4)
OPENING = const(5)
SOLUTION = const(6)
GOAL = const(7)
NOTES = const(8)
STARS = const(9)  # likewise a line for each, or nothing if there is one goal
GIVER = const(10)  # a person's number, or 0
PICTURE = const(11)  # its columns, and then its tiles
FIELDS = const(12)

# A chapter has a NAME, a PICTURE and these.
PLAN = const(1)  # its first challenge, how many it has, how many chapters lead to it, and four colours
SCENE = const(2)  # speeches with zeros between them, each after its person's number
FINALE = const(3)  # a picture for the scene's second speaker on

# The head is number 0.
PLACES = const(0)  # the map's sheet
TILES = const(1)  # the pictures' sheet
PEOPLE = const(2)  # a line of "sheet:tile:name" for each, from number 1
ART = const(3)  # the files that these need
LINES = const(4)  # of goals, which repeat each other
PAIRS = const(5)  # in those, a BRIEF and a speech, each byte from FIRST_PAIR stands for two of these

HEADER = const(3)
FIRST_PAIR = const(128)
FIRST_KEY = const(256)  # lower ones are the numbers of challenges that are in no file


class Challenges:
    """They count from 1, and so do chapters. The game's `own` come first, and then the owner's."""

    made_in_play = True  # by `award` and `stars_of`

    def __init__(self, game: str) -> None:
        self._file = open(f"engine/challenges/{game}.bin", "rb")  # noqa: SIM115  (it only reads)
        self.count, self.own, self.chapters = self._file.read(HEADER)

    def read(self, number: int, field: int) -> bytes:
        self._file.seek(HEADER + 4 * self.count + 2 * (number * FIELDS + field))
        start, end = unpack("<HH", self._file.read(4))
        self._file.seek(start)
        return self._file.read(end - start)

    def chapter(self, chapter: int, field: int) -> bytes:
        return self.read(self.count + chapter, field)

    def numbers(self, chapter: int) -> range:
        plan = self.chapter(chapter, PLAN)
        return range(plan[0], plan[0] + plan[1])

    def keys(self) -> "tuple[int, ...]":
        """What a save knows each challenge by. They go by number, so the first is 0."""
        self._file.seek(HEADER)
        return (0,) + unpack(f"<{self.count}I", self._file.read(4 * self.count))

    def key(self, number: int) -> int:
        return self.keys()[number]

    def number_of(self, key: int) -> int:
        """0 if that challenge is not in the file."""
        keys = self.keys()
        return keys.index(key) if key in keys else 0
