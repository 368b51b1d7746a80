"""Text that changes in play: one tile a character, written only where it differs.

Words are `bytes`. In them `%` stands for the next value, a number or more words, and `&` for a number
set to the right of four columns. The font draws pictures for some signs: see assets/font.txt.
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


class Text:
    def __init__(self, grid: "TileGrid", columns: int, rows: int) -> None:
        self.grid = grid
        self.columns = columns
        self.size = columns * rows

    def show(self, words: bytes, a: "Value" = 0, b: "Value" = 0, c: "Value" = 0) -> None:
        """Replace all the text."""
        self.blank(self.write(0, words, a, b, c), self.size)

    def centre(self, words: bytes, a: "Value" = 0, b: "Value" = 0) -> None:
        """Replace a one-line text, centred."""
        start = max(0, (self.columns + self.size - self.write(self.size, words, a, b)) // 2)
        self.blank(0, start)
        self.blank(self.write(start, words, a, b), self.size)

    def line(self, row: int, words: bytes, a: "Value" = 0, b: "Value" = 0, c: "Value" = 0) -> None:
        """Replace one line."""
        start = row * self.columns
        self.blank(self.write(start, words, a, b, c), start + self.columns)

    def write(self, at: int, words: bytes, a: "Value" = 0, b: "Value" = 0, c: "Value" = 0) -> int:
        """Write from cell `at`, new lines under it, and return the cell after. Cells past the end count."""
        grid = self.grid
        size = self.size
        line = at
        for char in words:
            if char == _NEWLINE:
                line += self.columns
                self.blank(at, line - line % self.columns)
                at = line
            elif char == _VALUE or char == _COLUMN_OF_NUMBERS:
                at = self._number(at, a, char != _VALUE) if isinstance(a, int) else self.write(at, a)
                a = b
                b = c
            else:
                if at < size and grid[at] != char - _SPACE:
                    grid[at] = char - _SPACE
                at += 1
        return at

    def blank(self, start: int, end: int) -> None:
        grid = self.grid
        for at in range(start, min(end, self.size)):
            if grid[at]:
                grid[at] = 0

    def _number(self, at: int, number: int, right: bool) -> int:
        digits = 1
        while number >= 10**digits:
            digits += 1
        end = at + (max(digits, 4) if right else digits)
        self.blank(at, end - digits)
        for at in range(end - 1, end - digits - 1, -1):
            tile = _ZERO_TILE + number % 10
            if at < self.size and self.grid[at] != tile:
                self.grid[at] = tile
            number //= 10
        return end
