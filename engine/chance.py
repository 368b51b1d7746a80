"""Random numbers that are the same on every board and the desktop, and never need a big int.

A deal number keeps its deal for good, so nothing here may change its output.
"""


class Chance:
    """A 16-bit "small fast counting" generator (SFC16)."""

    def __init__(self, seed: int = 0) -> None:
        self._a = self._b = self._c = self._count = 0
        self.seed(seed)

    def seed(self, number: int) -> None:
        """Start the sequence of `number`, which is below 2**30."""
        self._a = number & 0xFFFF
        self._b = number >> 16
        self._c = 0x464B
        self._count = 1
        for _ in range(12):  # until neighbouring numbers have nothing in common
            self.below(1)

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1, for a small `limit`."""
        b = self._b
        c = self._c
        drawn = (self._a + b + self._count) & 0xFFFF
        self._count = (self._count + 1) & 0xFFFF
        self._a = b ^ b >> 5
        self._b = (c + (c << 3)) & 0xFFFF
        self._c = ((c << 6 | c >> 10) + drawn) & 0xFFFF
        return drawn % limit

    def shuffle(self, cards: bytearray, start: int, count: int) -> None:
        """Shuffle `count` bytes from `start`, in place."""
        for placed in range(1, count):
            here = start + placed
            there = start + self.below(placed + 1)
            cards[here], cards[there] = cards[there], cards[here]
