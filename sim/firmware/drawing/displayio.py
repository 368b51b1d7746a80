"""Bitmaps, palettes, tile grids and groups. They track what changed by the firmware's rules."""

from struct import unpack_from as _unpack_from

from .._chip import chip as _chip
from . import _bitmap, _group, _tilegrid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

Bitmap = _bitmap.Bitmap
Palette = _bitmap.Palette
TileGrid = _tilegrid.TileGrid
Group = _group.Group
CIRCUITPYTHON_TERMINAL = _group.TERMINAL


class OnDiskBitmap(_bitmap.Image):
    """A BMP file with a palette and no compression. Here it is read at once."""

    __slots__ = ("pixel_shader",)

    def __init__(self, file: "str | BinaryIO") -> None:
        assert _chip.drive
        data = (_chip.drive.open(file, "rb") if isinstance(file, str) else file).read()
        if data[:2] != b"BM":
            raise ValueError("Invalid file")
        start, header, width, height, _, bits, packing, _, _, _, count = _unpack_from(
            "<IIiiHHIIiiI", data, 10
        )
        if bits > 8 or packing or height < 0:
            raise NotImplementedError("only a plain BMP file of up to 256 colours is simulated")
        _bitmap.Image.__init__(self, width, height, 1 << bits)
        self.pixel_shader = Palette(count or 1 << bits)
        for index in range(len(self.pixel_shader)):
            self.pixel_shader[index] = _unpack_from("<I", data, 14 + header + 4 * index)[0] & 0xFFFFFF
        for y in range(height):  # its rows are padded as ours are, and the last comes first
            at = start + (height - 1 - y) * self._stride
            self._data[y * self._stride : (y + 1) * self._stride] = data[at : at + self._stride]


def release_displays() -> None:
    _chip.release_display()
