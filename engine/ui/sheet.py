"""Packed art: sets of tiles, held in memory or left on the drive."""

from bitmaptools import blit, readinto
from displayio import Bitmap
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from io import BufferedReader

_HEADER = const(4)  # a tile's width and height, the number of tiles, and the bits in a pixel
_place = bytearray(3)


class Sheet:
    """Tiles side by side in a bitmap. `width` and `height` are those of one, in screen pixels."""

    def __init__(self, bitmap: Bitmap, width: int, count: int) -> None:
        self.bitmap = bitmap
        self.width = width
        self.height = bitmap.height
        self.count = count


def _find(file: "BufferedReader", name: str) -> int:
    """Go to a sheet's header, by the index at the archive's end."""
    file.seek(-2, 2)
    low, high = file.read(2)
    file.seek(-2 - low - (high << 8), 2)
    index = file.read(low + (high << 8))
    key = f"/{name}/".encode()
    at = index.find(key)
    if at < 0:
        raise OSError("No such art: " + name)
    at += len(key)
    return file.seek(int(index[at : index.find(b"/", at)]))


def read_sheet(file: "BufferedReader", name: str, least_bits: int) -> Sheet:
    _find(file, name + ".bin")
    width, height, count, bits = file.read(_HEADER)
    bitmap = Bitmap(width * count, height, 1 << max(bits, least_bits))
    readinto(bitmap, file, bits)
    return Sheet(bitmap, width, count)


class Reel:
    """Tiles that stay in the archive. A table after the header has the place of each band of each one."""

    _band: "Bitmap | None" = None  # as a rule, a tile is one band

    def __init__(self, file: "BufferedReader", name: str) -> None:
        self._file = file
        self._table = _find(file, name + ".reel") + _HEADER
        self.width, self.height, _, rows = file.read(_HEADER)
        if rows < self.height:
            self._band = Bitmap(self.width, rows, 16)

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
        bands = self.height // band.height
        for index in range(bands):
            file.seek(self._table + 3 * (tile * bands + index))
            file.readinto(_place)
            file.seek(_place[0] | _place[1] << 8 | _place[2] << 16)
            readinto(band, file, 4)
            if bands > 1:
                blit(bitmap, band, 0, index * band.height)
