"""The bottom line, which always says what the buttons do now."""

from micropython import const

from engine.ui.canvas import GOLD, INK, RED, WHITE, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.ui.canvas import Canvas

_SHORT_NAME = const(2)
_ORDER = b"\0\1\3\2"  # A, B, Select, Start


class Prompt:
    """The verbs are one line of text. Each key's name is a small text of its own that lies on top."""

    def __init__(self, canvas: "Canvas", names: "tuple[bytes, ...]") -> None:
        self.names = names  # of A, B, Start and Select on this board
        self.stale = False  # is `draw` due?
        self._canvas = canvas
        y = canvas.height - 9
        self._bar = canvas.box(canvas.root, 0, y, 160, 9, INK)
        line = canvas.layer(canvas.root)
        line.in_one_piece = True
        columns = 31 if canvas.tile == 8 else 33  # the large font is narrower
        self._verbs = canvas.text(line, 80 - columns * 5 // 2 - (canvas.tile > 8), y, columns, WHITE, 1, INK)
        self._keys = [canvas.text(line, 0, y, len(name), GOLD) for name in names]
        for key in self._keys:
            key.hidden = True
        self._shown = [b""] * 4  # by key, as in `names`
        self._warning = b""

    def show(self, a: bytes = b"", b: bytes = b"", select: bytes = b"", start: bytes = b"") -> None:
        """The frame loop calls `draw`, once however often this is called."""
        shown = self._shown
        if shown[0] != a or shown[1] != b or shown[2] != start or shown[3] != select:
            shown[0] = a
            shown[1] = b
            shown[2] = start
            shown[3] = select
            self.stale = not self._warning

    def warn(self, words: bytes, colour: int = RED) -> None:
        """Put a warning in the line's place, or take it away with no words."""
        if words == self._warning:
            return
        self._warning = words
        self.stale = not words
        self._canvas.paper(self._verbs, colour if words else INK)
        self._canvas.colour(self._verbs, WHITE if colour == INK or not words else INK)
        if words:
            self._verbs.centre(words)
            for key in self._keys:
                reveal(key, False)

    def rename(self, names: "tuple[bytes, ...]") -> None:
        self.names = names
        self.stale = True

    def draw(self) -> None:
        """Labels are always a space apart. To fit, Start's name is cut, and then the last is left out."""
        self.stale = False
        verbs = self._verbs
        spare = verbs.columns + 1
        count = 0
        for key in _ORDER:
            if self._shown[key]:
                spare -= len(self.names[key]) + verbs.length(self._shown[key]) + 2
                count += 1
        gap = 2 if spare >= count - 1 else 1
        at = 0
        for key in _ORDER:
            verb = self._shown[key]
            name = self._keys[key]
            width = len(self.names[key])
            if spare < 0 and width > _SHORT_NAME + 1:
                width = _SHORT_NAME
            fits = bool(verb) and (spare >= 0 or at + width + 1 + verbs.length(verb) <= verbs.columns)
            if fits:
                name.write(0, self.names[key])
                name.blank(width, name.columns)
                name.x = verbs.x + at * self._canvas.font.width
                verbs.blank(at, at + width + 1)
                at = verbs.write(at + width + 1, verb) + gap
                verbs.blank(at - gap, at)
            reveal(name, fits)
        verbs.blank(at, verbs.columns)
