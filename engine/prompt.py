"""The bottom line, which always says what the buttons do now."""

from engine.canvas import GOLD, INK, RED, WHITE, reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.canvas import Canvas


class Prompt:
    def __init__(self, canvas: "Canvas", names: "tuple[bytes, ...]") -> None:
        self.names = names  # of A, B, Start and Select on this board
        y = canvas.height - 8
        canvas.box(canvas.root, 0, y, 160, 8, INK)
        self._keys = canvas.text(canvas.root, 1, y, 32, GOLD)
        self._verbs = canvas.text(canvas.root, 1, y, 32, WHITE)
        self._alert = canvas.layer(canvas.root, True)
        canvas.box(self._alert, 0, y, 160, 8, RED)
        self._warning = canvas.text(self._alert, 1, y, 32, WHITE)
        self._shown = [b""] * 4

    def show(self, a: bytes = b"", b: bytes = b"", select: bytes = b"", start: bytes = b"") -> None:
        """Start is left out when the line is full."""
        shown = self._shown
        if shown[0] == a and shown[1] == b and shown[2] == start and shown[3] == select:
            return
        shown[0] = a
        shown[1] = b
        shown[2] = start
        shown[3] = select
        at = 0
        for key in b"\0\1\3\2":
            name = self.names[key]
            if shown[key] and at + len(name) + len(shown[key]) < 32:
                verb_at = self._keys.write(at, name) + 1
                self._verbs.blank(at, verb_at)
                at = self._verbs.write(verb_at, b"%  ", shown[key])
                self._keys.blank(verb_at - 1, at)
        self._keys.blank(at, 32)
        self._verbs.blank(at, 32)

    def warn(self, words: bytes) -> None:
        """Cover the line with a warning, or uncover it with no words."""
        if words:
            self._warning.centre(words)
        reveal(self._alert, bool(words))
        reveal(self._keys.grid, not words)
        reveal(self._verbs.grid, not words)
