"""The bottom line, which always says what the buttons do now."""

from micropython import const

from engine.ui.canvas import GOLD, INK, RED, WHITE, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.ui.canvas import Canvas
    from engine.ui.text import Text

_COLUMNS = const(30)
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
        self._verbs = canvas.text(line, 3, y, _COLUMNS, WHITE, 1, INK)
        self._keys: list[Text] = []
        for name in names:
            key = canvas.text(line, 0, y, len(name), GOLD, 1, INK)
            key.show(name)
            key.hidden = True
            self._keys.append(key)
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

    def draw(self) -> None:
        self.stale = False
        verbs = self._verbs
        spare = _COLUMNS + 1
        count = 0
        for key in _ORDER:
            if self._shown[key]:
                spare -= len(self.names[key]) + verbs.length(self._shown[key]) + 1
                count += 1
        # In a full line a name stands in the middle of the one space that there is between two verbs.
        space = spare >= count
        gap = 2 if spare >= 2 * count - 1 else 1
        letter = self._canvas.font.width
        at = 0
        for key in _ORDER:
            verb = self._shown[key]
            if verb:
                self._keys[key].x = verbs.x + at * letter - (0 if space else letter * 2 // 5)
                verb_at = at + len(self.names[key]) + space
                verbs.blank(at, verb_at)
                at = verbs.write(verb_at, verb) + gap
                verbs.blank(at - gap, at)
            reveal(self._keys[key], bool(verb))
        verbs.blank(at, _COLUMNS)
