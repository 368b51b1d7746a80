"""Rectangles of palette indexes, and what can be done to them."""

#: Rows from the top, one byte a pixel.
Pixels = list[bytes]

#: The letter that draws each palette index.
LETTERS = ".#nsopwcbvrfdyge"
CLEAR, INK = 0, 1


def blank(width: int, height: int) -> Pixels:
    return [bytes(width)] * height


def overlay(under: Pixels, over: Pixels, x: int, y: int) -> Pixels:
    """`under` with the opaque pixels of `over` on it at (x, y), where it must fit."""
    rows = list(under)
    for at, top in enumerate(over, y):
        row, end = rows[at], x + len(top)
        if CLEAR in top and any(row):
            top = bytes([new or old for new, old in zip(top, row[x:end], strict=True)])
        rows[at] = row[:x] + top + row[end:]
    return rows


def edged(pixels: Pixels, colour: int) -> Pixels:
    """One pixel bigger on every side, with `colour` wherever a clear pixel is beside an opaque one."""
    width = len(pixels[0]) + 2
    rows = blank(width, 2) + [b"\0" + row + b"\0" for row in pixels] + blank(width, 2)
    return [
        bytes(
            [
                here or (colour if up or down or left or right else CLEAR)
                for here, up, down, left, right in zip(
                    row, above, below, b"\0" + row[:-1], row[1:] + b"\0", strict=True
                )
            ]
        )
        for above, row, below in zip(rows, rows[1:], rows[2:], strict=False)
    ]


def enlarged(pixels: Pixels) -> Pixels:
    """Half as big again: each pair of pixels a, b becomes a, m, b, first down and then across.

    Every drawn pixel survives and no colour is invented. An odd last row or column stays single.
    """
    return _transposed(_widened(_transposed(_widened(pixels))))


def _transposed(pixels: Pixels) -> Pixels:
    return [bytes(column) for column in zip(*pixels, strict=True)]


def _widened(pixels: Pixels) -> Pixels:
    width = len(pixels[0])
    # Repeating the border makes a backdrop's edge count as a broad area, not as a thin line.
    rows = [row[:1] + row + row[-1:] for row in (pixels[0], *pixels, pixels[-1])]
    wide = []
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        out = bytearray()
        for x in range(1, width, 2):
            a, b = row[x], row[x + 1]
            out.extend((a, a if a == b else _between(above, row, below, x), b))
        if width % 2:
            out.append(row[-1])
        wide.append(bytes(out))
    return wide


def _between(above: bytes, row: bytes, below: bytes, x: int) -> int:
    """The colour to put between row[x] and row[x + 1]. The choice is the same in a mirror."""
    a, b = row[x], row[x + 1]
    if INK in (a, b):
        ink, other = (x, x + 1) if a == INK else (x + 1, x)
        # An outline stays one pixel thin, unless that would open a gap where it steps sideways.
        for side in (above, below):
            if side[other] == INK != side[ink] and (row[other], side is above) < (side[ink], side is below):
                return INK
        return INK if row[2 * ink - other] == INK and row[other] != row[2 * other - ink] else row[other]
    # Otherwise the broader colour grows, so that lines and highlights keep an even weight.
    a_broad, b_broad = row[x - 1] == a, row[x + 2] == b
    if a_broad != b_broad and CLEAR not in (a, b):
        return a if a_broad else b
    return max(a, b)
