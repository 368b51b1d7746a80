"""Text that changes in play: a grid with one tile a character.

Words are `bytes`. In them `%` stands for the next value, a number or more words, and `&` for a number
set to the right of four columns. With no value left, either stands for itself. The font draws pictures
for some signs: see assets/font.txt.

The build leaves each `phrase` on the drive, and puts a large negative number in its place. So only this
module may look inside words.
"""

from micropython import const

from engine.ui.things import TEXT, Grid

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.ui.sheet import Sheet
    from engine.ui.things import Layer

    Value = int | bytes | None

_NEWLINE = const(10)
_SPACE = const(32)  # the font's first character
_LETTERS = const(95)
_VALUE = const(37)
_COLUMN_OF_NUMBERS = const(38)
_MINUS = const(45)
_ZERO = const(48)
_PAST_THE_END = const(10_000)
_FIRST_PHRASE = const(-0x10000)

_BUFFERS = (bytearray(320), bytearray(48))  # for words, and for words within them
try:
    _stored = open("engine/words.bin", "rb")  # noqa: SIM115  (opening it in play would allocate)
except OSError:
    pass  # the sources hold their own words


class Text(Grid):
    kind = TEXT

    def __init__(
        self, parent: "Layer", font: "Sheet", x: int, y: int, columns: int, rows: int, colour: int, paper: int
    ) -> None:
        Grid.__init__(self, parent, font, x, y, columns, rows)
        self.colour = colour
        self.paper = paper

    @property
    def size(self) -> int:
        return len(self.cells)

    def show(self, words: bytes, a: "Value" = None, b: "Value" = None, c: "Value" = None) -> None:
        """Replace all the text."""
        self.blank(self.write(0, words, a, b, c), _PAST_THE_END)

    def centre(self, words: bytes, a: "Value" = None, b: "Value" = None) -> None:
        """Replace a one-line text, centred."""
        start = max(0, (self.columns - self.length(words, a, b)) // 2)
        self.blank(0, start)
        self.blank(self.write(start, words, a, b), _PAST_THE_END)

    def line(self, row: int, words: bytes, a: "Value" = None, b: "Value" = None, c: "Value" = None) -> None:
        """Replace one line."""
        start = row * self.columns
        self.blank(self.write(start, words, a, b, c), start + self.columns)

    def length(self, words: bytes, a: "Value" = None, b: "Value" = None) -> int:
        return self.write(_PAST_THE_END, words, a, b) - _PAST_THE_END

    def write(
        self,
        at: int,
        words: "int | bytes",
        a: "Value" = None,
        b: "Value" = None,
        c: "Value" = None,
        depth: int = 0,
    ) -> int:
        """Write from cell `at`, new lines under it, and return the cell after. Cells past the end count."""
        if __debug__:  # which the build leaves out  # noqa: SIM102
            if isinstance(words, str):
                raise TypeError('Write words for the screen as phrase(b"...")')
        cells = self.cells
        size = len(cells)
        line = at
        touched = 0  # the end of the row that it last changed
        if isinstance(words, int):
            _stored.seek(_FIRST_PHRASE - words)
            _stored.readinto(_BUFFERS[depth])
            words = _BUFFERS[depth]  # type: ignore[assignment]
        for char in words:  # type: ignore[union-attr]
            if char > _COLUMN_OF_NUMBERS or char >= _SPACE and (char < _VALUE or a is None):
                char -= _SPACE
                if at < size and cells[at] != char:
                    if char >= _LETTERS:
                        raise ValueError("Not ASCII")
                    cells[at] = char
                    if at >= touched:
                        touched = self.touch_cell(at)
                at += 1
            elif char == _NEWLINE:
                touched = 0
                line += self.columns
                self.blank(at, line - line % self.columns)
                at = line
            elif char and a is not None:
                if isinstance(a, int) and a > _FIRST_PHRASE:
                    at = self.number(at, a, char != _VALUE)
                else:
                    at = self.write(at, a, None, None, None, 1)
                a = b
                b = c
            else:
                break
        return at

    def blank(self, start: int, end: int) -> None:
        cells = self.cells
        size = len(cells)
        touched = 0
        for at in range(start, end if end < size else size):
            if cells[at]:
                cells[at] = 0
                if at >= touched:
                    touched = self.touch_cell(at)

    def number(self, at: int, number: int, right: bool = False) -> int:
        """Write from cell `at`, or to the right of four cells from there, and return the cell after."""
        negative = number < 0
        if negative:
            number = -number
        if right:
            start = at + max(0, 3 - negative - (number > 9) - (number > 99) - (number > 999))
            self.blank(at, start)
            at = start
        if negative:
            at = self._put(at, _MINUS)
        unit = 1
        while unit <= number // 10:
            unit *= 10
        while unit:
            at = self._put(at, _ZERO + number // unit % 10)
            unit //= 10
        return at

    def _put(self, at: int, char: int) -> int:
        if at < len(self.cells) and self.cells[at] != char - _SPACE:
            self.put(at, char - _SPACE)
        return at + 1
