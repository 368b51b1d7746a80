"""The bottom line, which always says what the buttons do now."""

from micropython import const

from engine.ui.canvas import GOLD, INK, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.ui.canvas import Canvas

_ALL = const(15)  # a bit for each key


class Prompt:
    def __init__(self, canvas: "Canvas", names: "tuple[bytes, ...]") -> None:
        self.names = names  # of A, B, Start and Select on this board
        self._canvas = canvas
        y = canvas.height - 8
        self._bar = canvas.box(canvas.root, 0, y, 160, 8, INK)
        self._keys = canvas.text(canvas.root, 1, y, 32, GOLD)
        self._verbs = canvas.text(canvas.root, 1, y, 32, WHITE)
        self._shown = [b""] * 4  # by key, as in `names`
        self._ends = bytearray(4)  # the cell after each one's verb
        self._warning = b""

    def show(self, a: bytes = b"", b: bytes = b"", select: bytes = b"", start: bytes = b"") -> None:
        """Start is left out when the line is full."""
        shown = self._shown
        stale = (shown[0] != a) | (shown[1] != b) << 1 | (shown[2] != start) << 2 | (shown[3] != select) << 3
        if stale:
            shown[0] = a
            shown[1] = b
            shown[2] = start
            shown[3] = select
            if not self._warning:
                self._draw(stale)

    def warn(self, words: bytes, colour: int = RED) -> None:
        """Put a warning in the line's place, or take it away with no words."""
        if words != self._warning:
            self._warning = words
            self._canvas.colour(self._bar, colour if words else INK)
            self._keys.show(b"")
            self._verbs.show(words)
            if not words:
                self._draw(_ALL)

    def _draw(self, stale: int) -> None:
        keys = self._keys
        verbs = self._verbs
        at = 0  # a key whose verb is the same needs no writing, unless one before it has changed in length
        for key in b"\0\1\3\2":
            if stale >> key & 1:
                name = self.names[key]
                verb = self._shown[key]
                if verb and (key != 2 or at + len(name) + verbs.length(verb) < 32):
                    verb_at = keys.write(at, name) + 1
                    verbs.blank(at, verb_at)
                    at = verbs.write(verb_at, verb) + 2
                    verbs.blank(at - 2, at)
                    keys.blank(verb_at - 1, at)
                if at != self._ends[key]:
                    self._ends[key] = at
                    stale = _ALL
            at = self._ends[key]
        keys.blank(at, 32)
        verbs.blank(at, 32)
