"""The bottom line, which always says what the buttons do now, and whether there is unsaved play."""

from micropython import const

from engine.ui.canvas import GOLD, INK, RED, STONE, WHITE, put, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import TileGrid

    from engine.ui.canvas import Canvas

# The mark at its end. These are the font's tiles.
SAVED = const(0)
UNSAVED = const(95)
SAVING = const(96)

_COLUMNS = const(30)
_ORDER = b"\0\1\3\2"  # A, B, Select, Start


class Prompt:
    """The verbs are one line of text. Each key's name is a small text of its own that lies on top."""

    def __init__(self, canvas: "Canvas", names: "tuple[bytes, ...]") -> None:
        self.names = names  # of A, B, Start and Select on this board
        self.stale = False  # is `draw` due?
        self.notice = b""  # a warning that the frame loop is to show, until the next press
        self._canvas = canvas
        y = canvas.height - 9
        self._bar = canvas.box(canvas.root, 0, y, 160, 9, INK)
        self._verbs = canvas.text(canvas.root, 3, y, _COLUMNS, WHITE, 1, INK)
        self._keys: list[TileGrid] = []
        for name in names:
            key = canvas.text(canvas.root, 0, y, len(name), GOLD, 1, INK)
            key.show(name)
            key.grid.hidden = True
            if self._keys:
                key.grid.pixel_shader = self._keys[0].pixel_shader  # one palette is enough for all four
            self._keys.append(key.grid)
        self._mark = canvas.text(canvas.root, canvas.right - 6, y, 1, STONE).grid
        self._shown = [b""] * 4  # by key, as in `names`
        self._warning = b""

    def show(self, a: bytes = b"", b: bytes = b"", select: bytes = b"", start: bytes = b"") -> None:
        """The frame loop draws it, in the first frame that has room."""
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
        self._canvas.paper(self._verbs.grid, colour if words else INK)
        self._canvas.colour(self._verbs.grid, WHITE if colour == INK or not words else INK)
        if words:
            self._verbs.centre(words)
            for key in self._keys:
                reveal(key, False)

    def mark(self, state: int) -> None:
        self._canvas.colour(self._mark, GOLD if state == SAVING else STONE)
        put(self._mark, 0, state)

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
        letter = self._canvas.font[1]
        at = 0
        for key in _ORDER:
            verb = self._shown[key]
            if verb:
                self._keys[key].x = verbs.grid.x + at * letter - (0 if space else letter * 2 // 5)
                verb_at = at + len(self.names[key]) + space
                verbs.blank(at, verb_at)
                at = verbs.write(verb_at, verb) + gap
                verbs.blank(at - gap, at)
            reveal(self._keys[key], bool(verb))
        verbs.blank(at, _COLUMNS)
