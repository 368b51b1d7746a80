"""Text that changes in play: one tile a character, written only where it differs.

Words are `bytes`. In them `%` stands for the next value, a number or more words, and `&` for a number
set to the right of four columns. The font draws pictures for some signs: see assets/font.txt.

The build leaves most words on the drive, and puts a negative number in their place. So only this module
may look inside them (see flipkeep/linker/words.py).
"""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import TileGrid

    Value = int | bytes

_NEWLINE = const(10)
_SPACE = const(32)  # the font's first character
_VALUE = const(37)
_COLUMN_OF_NUMBERS = const(38)
_ZERO_TILE = const(16)

_BUFFERS = (bytearray(320), bytearray(48))  # for words, and for words within them
try:
    _stored = open("/engine/words.bin", "rb")  # noqa: SIM115  (opening it in play would allocate)
except OSError:
    pass  # the sources hold their own words


class Text:
    def __init__(self, grid: "TileGrid", columns: int, rows: int) -> None:
        self.grid = grid
        self.columns = columns
        self.size = columns * rows
        self._used = 0  # every cell from here on is blank

    def show(self, words: bytes, a: "Value" = 0, b: "Value" = 0, c: "Value" = 0) -> None:
        """Replace all the text."""
        self.blank(self.write(0, words, a, b, c), self.size)

    def centre(self, words: bytes, a: "Value" = 0, b: "Value" = 0) -> None:
        """Replace a one-line text, centred."""
        start = max(0, (self.columns - self.length(words, a, b)) // 2)
        self.blank(0, start)
        self.blank(self.write(start, words, a, b), self.size)

    def line(self, row: int, words: bytes, a: "Value" = 0, b: "Value" = 0, c: "Value" = 0) -> None:
        """Replace one line."""
        start = row * self.columns
        self.blank(self.write(start, words, a, b, c), start + self.columns)

    def length(self, words: bytes, a: "Value" = 0, b: "Value" = 0) -> int:
        return self.write(self.size, words, a, b) - self.size

    def write(
        self, at: int, words: "Value", a: "Value" = 0, b: "Value" = 0, c: "Value" = 0, depth: int = 0
    ) -> int:
        """Write from cell `at`, new lines under it, and return the cell after. Cells past the end count."""
        grid = self.grid
        size = self.size
        line = at
        if isinstance(words, int):
            _stored.seek(~words)
            _stored.readinto(_BUFFERS[depth])
        for char in _BUFFERS[depth] if isinstance(words, int) else words:
            if char > _COLUMN_OF_NUMBERS or _SPACE <= char < _VALUE:
                char -= _SPACE
                if at < size and grid[at] != char:
                    grid[at] = char
                at += 1
            elif char == _NEWLINE:
                line += self.columns
                self.blank(at, line - line % self.columns)
                at = line
            elif char:
                if isinstance(a, int) and a >= 0:
                    at = self.number(at, a, char != _VALUE)
                else:
                    at = self.write(at, a, 0, 0, 0, 1)
                a = b
                b = c
            else:
                break
        if at > self._used:
            self._used = min(at, size)
        return at

    def blank(self, start: int, end: int) -> None:
        if end >= self._used:
            end = self._used
            if start >= end:
                return
            self._used = start
        grid = self.grid
        for at in range(start, end):
            if grid[at]:
                grid[at] = 0

    def number(self, at: int, number: int, right: bool = False) -> int:
        """Write from cell `at`, or to the right of four cells from there, and return the cell after."""
        if right:
            start = at + 3 - (number > 9) - (number > 99) - (number > 999)
            self.blank(at, start)
            at = start
        unit = 1
        while unit * 10 <= number:
            unit *= 10
        while unit:
            tile = _ZERO_TILE + number // unit % 10
            if at < self.size and self.grid[at] != tile:
                self.grid[at] = tile
                self._used = max(self._used, at + 1)
            at += 1
            unit //= 10
        return at
