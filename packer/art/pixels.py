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
    """Half as big again: each pair of pixels a, b becomes a, m, b, first across and then down.

    Every drawn pixel survives, no colour is invented, outlines stay closed, and a symmetrical drawing of
    even width stays symmetrical. An odd last row or column stays single.
    """
    return _transposed(_widened(_transposed(_widened(pixels, False)), True))


def _transposed(pixels: Pixels) -> Pixels:
    return [bytes(column) for column in zip(*pixels, strict=True)]


def _widened(pixels: Pixels, transposed: bool) -> Pixels:
    width = len(pixels[0])
    rows = [b"\0" + row + b"\0" for row in (pixels[0], *pixels, pixels[-1])]
    wide = []
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        out = bytearray()
        for x in range(1, width, 2):
            a, b = row[x], row[x + 1]
            if a == b:
                middle = a
            elif INK in (a, b):
                middle = _beside_ink(above, row, below, x, transposed)
            else:
                middle = _broader(row, x)
            out.extend((a, middle, b))
        if width % 2:
            out.append(row[width])
        wide.append(bytes(out))
    return wide


def _beside_ink(above: bytes, row: bytes, below: bytes, x: int, transposed: bool) -> int:
    """An outline stays one pixel thin, unless that would open a gap where it steps sideways."""
    ink, other = (x, x + 1) if row[x] == INK else (x + 1, x)
    for side in (above, below):
        if side[other] == INK and side[ink] != INK:
            # One of the step's two pixels must grow: the one beside the lower index, else the upper one.
            upper = ink < other if transposed else side is below
            if row[other] < side[ink] or (row[other] == side[ink] and upper):
                return INK
    return row[other]


def _broader(row: bytes, x: int) -> int:
    """Of row[x] and row[x + 1], the colour that goes on beyond the pair, so that highlights stay thin."""
    a, b = row[x], row[x + 1]
    a_goes_on, b_goes_on = row[x - 1] == a, row[x + 2] == b
    if a_goes_on != b_goes_on and CLEAR not in (a, b):
        return a if a_goes_on else b
    return max(a, b)
