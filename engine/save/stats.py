"""One mode's statistics: a table of its clean games, one of its assisted games, and its latest results."""

from micropython import const

from engine.save.layout import STATS_TAG, read_number, write_number

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.section import Sections

# A table's fields.
PLAYED = const(0)
WON = const(1)
STREAK = const(2)
SCORED = const(3)  # games that have a score
SUM = const(4)  # of those scores
BEST = const(5)  # pairs of score and deal number, best first; deal 0 is an empty line
FIELDS = const(11)
TABLES_SIZE = const(88)  # two, of four bytes a field

# Then come the latest results, newest first, in two bytes each: these flags, and the score plus 2.
RECENT = const(12)
RESULT_WON = const(0x8000)
RESULT_ASSISTED = const(0x4000)
RESULT_SCORE = const(0x3FFF)  # 1 for a game with no score, and 0 for no game
STATS_SIZE = const(TABLES_SIZE + 2 * RECENT)

_MOST = 0xFFFFFFFF  # a count that gets here stays here


class Stats:
    """Only making one, and `table`, allocate."""

    def __init__(self, sections: "Sections", game: str, mode: int) -> None:
        self.section = sections.get(game, STATS_TAG + mode, STATS_SIZE)

    def table(self, assisted: bool) -> "list[int]":
        return [self.get(assisted, field) for field in range(FIELDS)]

    def get(self, assisted: bool, field: int) -> int:
        return read_number(self.section.data, 4 * (assisted * FIELDS + field), 4)

    def put(self, assisted: bool, field: int, number: int) -> None:
        write_number(self.section.data, 4 * (assisted * FIELDS + field), 4, min(number, _MOST))
        self.section.length = STATS_SIZE

    def add(self, assisted: bool, field: int, number: int) -> None:
        self.put(assisted, field, self.get(assisted, field) + number)

    def result(self, age: int) -> int:
        return read_number(self.section.data, TABLES_SIZE + 2 * age, 2)

    def count(self, assisted: bool, won: bool) -> None:
        data = self.section.data
        for at in range(STATS_SIZE - 1, TABLES_SIZE + 1, -1):
            data[at] = data[at - 2]
        write_number(data, TABLES_SIZE, 2, won * RESULT_WON | assisted * RESULT_ASSISTED | 1)
        self.add(assisted, PLAYED, 1)
        self.add(assisted, WON, won)
        self.put(assisted, STREAK, self.get(assisted, STREAK) + 1 if won else 0)

    def rank(self, assisted: bool, score: int, deal: int, low_is_good: bool) -> bool:
        """Enter the score of the game that was counted last. True if it beats an earlier best."""
        result = self.result(0) & ~RESULT_SCORE | min(score + 2, RESULT_SCORE)
        write_number(self.section.data, TABLES_SIZE, 2, result)
        if self.get(assisted, SCORED) < _MOST and self.get(assisted, SUM) + score <= _MOST:
            self.add(assisted, SCORED, 1)  # both or neither, to keep the average
            self.add(assisted, SUM, score)
        for line in range(BEST, FIELDS, 2):
            other = self.get(assisted, line)
            if not self.get(assisted, line + 1) or (score < other if low_is_good else score > other):
                for field in range(FIELDS - 1, line + 1, -1):
                    self.put(assisted, field, self.get(assisted, field - 2))
                self.put(assisted, line, score)
                self.put(assisted, line + 1, deal)
                return line == BEST and self.get(assisted, SCORED) > 1
        return False
