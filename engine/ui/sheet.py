"""Packed art: sets of tiles, held in memory or left on the drive."""

from bitmaptools import blit, readinto
from displayio import Bitmap
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from io import BufferedReader

_HEADER = const(4)  # a tile's width and height, the number of tiles, and the bits in a pixel
_PARTS = const(16)  # of the index


class Sheet:
    """Tiles side by side in a bitmap. `width` and `height` are those of one, in screen pixels."""

    def __init__(self, bitmap: Bitmap, width: int, count: int) -> None:
        self.bitmap = bitmap
        self.width = width
        self.height = bitmap.height
        self.count = count


def _find(file: "BufferedReader", name: str, form: str) -> int:
    """Go to a sheet's header. The sum of its name says which part of the archive's index lists it."""
    key = f"/{name}.{form}".encode()
    file.seek(-4 - 2 * (sum(key) % _PARTS), 2)
    part = file.read(4)  # how far from the archive's end it stops, and then how far it starts
    start = part[2] | part[3] << 8
    file.seek(-start, 2)
    part = file.read(start - (part[0] | part[1] << 8))
    at = part.find(key)
    if at < 0:
        raise OSError(f"No such art: {name}.{form}")
    at += len(key)
    return file.seek(part[at] | part[at + 1] << 8 | part[at + 2] << 16)


def read_sheet(file: "BufferedReader", name: str, least_bits: int) -> Sheet:
    _find(file, name, "bin")
    width, height, count, bits = file.read(_HEADER)
    bitmap = Bitmap(width * count, height, 1 << max(bits, least_bits))
    readinto(bitmap, file, bits)
    return Sheet(bitmap, width, count)


class Reel:
    """Tiles that stay in the archive. A table after the header has the place of each band of each one."""

    _band: "Bitmap | None" = None  # as a rule, a tile is one band
    _places = bytearray(3)

    def __init__(self, file: "BufferedReader", name: str) -> None:
        self._file = file
        self._table = _find(file, name, "reel") + _HEADER
        self.width, self.height, _, rows = file.read(_HEADER)
        if rows < self.height:
            self._band = Bitmap(self.width, rows, 16)
            self._places = bytearray(3 * self.height // rows)

    def blank(self, bits: int) -> Sheet:
        """A sheet with room for one tile."""
        return Sheet(Bitmap(self.width, self.height, 1 << bits), self.width, 1)

    def read(self, tile: int, bitmap: Bitmap) -> None:
        file = self._file
        if __debug__:  # which the build leaves out
            file.seek(self._table - 2)
            if not 0 <= tile < file.read(1)[0]:
                raise IndexError(f"This reel has no tile {tile}")
        band = bitmap if self._band is None else self._band
        places = self._places
        file.seek(self._table + tile * len(places))
        file.readinto(places)
        for at in range(0, len(places), 3):
            file.seek(places[at] | places[at + 1] << 8 | places[at + 2] << 16)
            readinto(band, file, 4)
            if band is not bitmap:
                blit(bitmap, band, 0, at // 3 * band.height)
