"""One title's statistics: a table for each of its two modes, clean and assisted."""

from struct import pack_into, unpack_from

from micropython import const

# A table's fields.
PLAYED = const(0)
WON = const(1)
STREAK = const(2)
SCORED = const(3)  # games that have a score
SUM = const(4)  # of those scores
BEST = const(5)  # pairs of score and deal number, best first; deal 0 is an empty line
FIELDS = const(11)
COUNTED_MODES = const(2)  # a game's further modes have no statistics
STATS_SIZE = const(176)  # four tables, of four bytes a field

_MOST = 0xFFFFFFFF  # a count that gets here stays here


class Stats:
    def __init__(self) -> None:
        self._tables = [[0] * FIELDS for _ in range(4)]

    def table(self, mode: int, assisted: bool) -> "list[int]":
        return self._tables[mode * 2 + assisted]

    def count(self, mode: int, assisted: bool, won: bool) -> None:
        table = self.table(mode, assisted)
        table[PLAYED] = min(table[PLAYED] + 1, _MOST)
        table[WON] = min(table[WON] + won, _MOST)
        table[STREAK] = min(table[STREAK] + 1, _MOST) if won else 0
        if assisted:  # or a hint just before a loss would protect the clean streak
            self._tables[mode * 2][STREAK] = 0

    def rank(self, mode: int, assisted: bool, score: int, deal: int, low_is_good: bool) -> bool:
        """Enter a score. True if it beats an earlier best."""
        table = self.table(mode, assisted)
        if table[SCORED] < _MOST and table[SUM] + score <= _MOST:  # both or neither, to keep the average
            table[SCORED] += 1
            table[SUM] += score
        for line in range(BEST, FIELDS, 2):
            if not table[line + 1] or (score < table[line] if low_is_good else score > table[line]):
                for field in range(FIELDS - 1, line + 1, -1):
                    table[field] = table[field - 2]
                table[line] = score
                table[line + 1] = deal
                return line == BEST and table[SCORED] > 1
        return False

    def pack_into(self, payload: bytearray, at: int) -> None:
        for table in self._tables:
            for field in table:
                pack_into("<I", payload, at, field)
                at += 4

    def unpack(self, payload: bytes, at: int) -> None:
        for index in range(4):
            self._tables[index][:] = list(unpack_from("<11I", payload, at + index * FIELDS * 4))
