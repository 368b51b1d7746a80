"""Letters a game's name, to stand in place of the logo."""

from packer.art.paint import Painter
from packer.art.pixels import INK, LETTERS, Pixels, blank, edged, overlay
from packer.art.source import Sheet

_GOLD, _SHADE = map(LETTERS.index, "yd")


def lettered(name: str, font: Sheet, large: bool, width: int, height: int) -> Pixels:
    """As large as fits, in gold with a shadow and an outline."""
    glyphs = Painter(font, large).tiles()
    letters = [glyphs[min(max(ord(letter) - 32, 0), len(glyphs) - 1)] for letter in name]
    letters = [_trimmed(letter) for letter in letters]
    rows = [b"\0".join(parts)[: width - 3] for parts in zip(*letters, strict=True)]
    across = max(1, min(3, (width - 3) // len(rows[0])))
    down = max(2, across)
    shape = [bytes(pixel for pixel in row for _ in range(across)) for row in rows for _ in range(down)]
    drawn = [at for at, row in enumerate(shape) if any(row)] or [0]
    shape = shape[drawn[0] : drawn[-1] + 1][: height - 3]
    shadow = [bytes(_SHADE * pixel for pixel in row) for row in shape]
    face = [bytes(_GOLD * pixel for pixel in row) for row in shape]
    word = overlay(overlay(blank(len(shape[0]) + 1, len(shape) + 1), shadow, 1, 1), face, 0, 0)
    word = edged(word, INK)
    return overlay(blank(width, height), word, (width - len(word[0])) // 2, (height - len(word)) // 2)


def _trimmed(glyph: Pixels) -> Pixels:
    """Without the clear columns at its sides. A space keeps two."""
    used = [x for x in range(len(glyph[0])) if any(row[x] for row in glyph)] or [0, 1]
    return [row[used[0] : used[-1] + 1] for row in glyph]
