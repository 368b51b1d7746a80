"""Reading packed pixels into a bitmap, copying pixels between bitmaps, and drawing on one."""

from .. import _check
from . import _bitmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO


def readinto(
    bitmap: _bitmap.Bitmap,
    file: "BinaryIO",
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    _check.instance(bitmap, _bitmap.Bitmap, "bitmap")
    bits = bits_per_pixel
    if element_size not in (1, 2, 4):
        raise ValueError(f"invalid element_size {element_size}, must be, 1, 2, or 4")
    if bits == 24 and element_size != 1:
        raise ValueError(f"invalid element size {element_size} for bits_per_pixel {bits}")
    if bits not in (1, 2, 4, 8, 16, 24, 32):
        raise ValueError(f"invalid bits_per_pixel {bits}, must be, 1, 2, 4, 8, 16, 24, or 32")
    width, height = bitmap._columns, bitmap._rows
    size = (width * bits + element_size * 8 - 1) // (element_size * 8) * element_size
    # At the bitmap's own depth whole bytes can be copied, once their first pixel is in the high bits.
    turned = _TURNED[bits] if bits == bitmap._bits < 8 and not reverse_pixels_in_element else b""
    if size not in _rows:
        _rows[size] = bytearray(size)
    row = _rows[size]
    if not hasattr(file, "readinto") or hasattr(file, "encoding"):
        raise TypeError("file must be a file opened in byte mode")
    bitmap._touch(0, 0, width, height)
    for line in range(height):
        if file.readinto(row) != size:
            raise EOFError
        if swap_bytes_in_element:
            _swap_bytes(row, element_size)
        y = height - 1 - line if reverse_rows else line
        if turned:
            data = bitmap._data
            at = y * bitmap._stride
            for byte in row:
                data[at] = turned[byte]
                at += 1
        elif bits == bitmap._bits:
            bitmap._data[y * bitmap._stride : y * bitmap._stride + size] = row
        elif bitmap._bits == 8 > bits and not reverse_pixels_in_element:
            data = bitmap._data
            at = y * bitmap._stride
            mask = (1 << bits) - 1
            for x in range(width):
                data[at + x] = row[x * bits >> 3] >> (x * bits & 7) & mask
        else:
            for x in range(width):
                bitmap._put(x, y, _pixel(row, x * bits, bits, reverse_pixels_in_element))


def _swap_bytes(row: bytearray, element_size: int) -> None:
    row[:] = bytes(row[at ^ (element_size - 1)] for at in range(len(row)))


def _turned(byte: int, bits: int) -> int:
    turned = 0
    for shift in range(0, 8, bits):
        turned = turned << bits | byte >> shift & ((1 << bits) - 1)
    return turned


_TURNED = {bits: bytes(_turned(byte, bits) for byte in range(256)) for bits in (1, 2, 4)}
_rows: "dict[int, bytearray]" = {}  # by size, and kept: the firmware reads a sprite without allocating


def _pixel(row: bytearray, bit: int, bits: int, high_first: bool) -> int:
    """As much of a pixel as the deepest bitmap keeps: its low 16 bits."""
    at = bit >> 3
    if bits <= 8:
        return row[at] >> (8 - bits - (bit & 7) if high_first else bit & 7) & ((1 << bits) - 1)
    if bits == 24:
        return row[at + 1] << 8 | row[at + 2]
    return row[at] | row[at + 1] << 8


def blit(
    dest_bitmap: _bitmap.Bitmap,
    source_bitmap: _bitmap.Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: "int | None" = None,
    y2: "int | None" = None,
    skip_source_index: "int | None" = None,
    skip_dest_index: "int | None" = None,
) -> None:
    _check.instance(dest_bitmap, _bitmap.Bitmap, "dest_bitmap")
    _check.instance(source_bitmap, _bitmap.Bitmap, "source_bitmap")
    _check.between(x, 0, dest_bitmap._columns, "x")
    _check.between(y, 0, dest_bitmap._rows, "y")
    columns = source_bitmap._columns
    rows = source_bitmap._rows
    _check.between(x1, 0, columns, "x1")
    _check.between(y1, 0, rows, "y1")
    width = _check.between(columns if x2 is None else x2, x1, columns, "x2") - x1
    height = _check.between(rows if y2 is None else y2, y1, rows, "y2") - y1
    bits = source_bitmap._bits
    if dest_bitmap._bits < bits:
        raise ValueError("source palette too large")
    if dest_bitmap is source_bitmap:
        raise NotImplementedError("a blit within one bitmap is not simulated")
    width = min(width, dest_bitmap._columns - x)
    height = min(height, dest_bitmap._rows - y)
    dest_bitmap._touch(x, y, x + width, y + height)
    data = source_bitmap._data
    for down in range(height):
        row = (y1 + down) * source_bitmap._stride * 8 + x1 * bits
        for across in range(width):
            value = _pixel(data, row + across * bits, bits, True)
            if value != skip_source_index and (
                skip_dest_index is None
                or dest_bitmap[(y + down) * dest_bitmap._columns + x + across] != skip_dest_index
            ):
                dest_bitmap._put(x + across, y + down, value)


def _plot(bitmap: _bitmap.Bitmap, x: int, y: int, value: int) -> None:
    if 0 <= x < bitmap._columns and 0 <= y < bitmap._rows:
        bitmap._put(x, y, value)
        bitmap._touch(x, y, x + 1, y + 1)


def _colour(bitmap: _bitmap.Bitmap, value: int) -> int:
    _check.instance(bitmap, _bitmap.Bitmap, "dest_bitmap")
    return _check.between(value, 0, (1 << bitmap._bits) - 1, "value")


def fill_region(dest_bitmap: _bitmap.Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _colour(dest_bitmap, value)
    for y in range(min(y1, y2), max(y1, y2)):
        for x in range(min(x1, x2), max(x1, x2)):
            _plot(dest_bitmap, x, y, value)


def draw_line(dest_bitmap: _bitmap.Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _colour(dest_bitmap, value)
    steps = max(abs(x2 - x1), abs(y2 - y1), 1)
    for step in range(steps + 1):
        _plot(dest_bitmap, x1 + round((x2 - x1) * step / steps), y1 + round((y2 - y1) * step / steps), value)


def replace_color(dest_bitmap: _bitmap.Bitmap, old_color: int, new_color: int) -> None:
    _colour(dest_bitmap, new_color)
    for cell in range(dest_bitmap._columns * dest_bitmap._rows):
        if dest_bitmap[cell] == old_color:
            dest_bitmap[cell] = new_color


def rotozoom(
    dest_bitmap: _bitmap.Bitmap,
    source_bitmap: _bitmap.Bitmap,
    *,
    ox: "int | None" = None,
    oy: "int | None" = None,
    px: "int | None" = None,
    py: "int | None" = None,
    angle: float = 0.0,
    scale: float = 1.0,
    skip_index: "int | None" = None,
) -> None:
    """Without the firmware's four corners to clip by."""
    from math import cos, sin

    ox, oy = dest_bitmap.width // 2 if ox is None else ox, dest_bitmap.height // 2 if oy is None else oy
    px, py = source_bitmap.width // 2 if px is None else px, source_bitmap.height // 2 if py is None else py
    for y in range(dest_bitmap.height if scale > 0 else 0):
        for x in range(dest_bitmap.width):
            u = px + ((x - ox) * cos(angle) + (y - oy) * sin(angle)) / scale
            v = py + ((y - oy) * cos(angle) - (x - ox) * sin(angle)) / scale
            inside = 0 <= u < source_bitmap.width and 0 <= v < source_bitmap.height
            if inside and source_bitmap[int(u), int(v)] != skip_index:
                _plot(dest_bitmap, x, y, source_bitmap[int(u), int(v)])
