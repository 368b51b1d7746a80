"""Packed art: sets of tiles, held in memory or left on the drive."""

from bitmaptools import readinto
from displayio import Bitmap
from micropython import const

_HEADER = const(4)  # a tile's width and height, the number of tiles, and the bits in a pixel


class Sheet:
    """Tiles side by side in a bitmap. `width` and `height` are those of one, in screen pixels."""

    def __init__(self, bitmap: Bitmap, width: int, count: int) -> None:
        self.bitmap = bitmap
        self.width = width
        self.height = bitmap.height
        self.count = count


def read_sheet(path: str, least_bits: int) -> Sheet:
    with open(path, "rb") as file:
        width, height, count, bits = file.read(_HEADER)
        bitmap = Bitmap(width * count, height, 1 << max(bits, least_bits))
        readinto(bitmap, file, bits)
    return Sheet(bitmap, width, count)


class Reel:
    """Tiles one after another in a file, which stays open."""

    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")  # noqa: SIM115
        self.width, self.height = self._file.read(2)

    def blank(self, bits: int) -> Sheet:
        """A sheet with room for one tile."""
        return Sheet(Bitmap(self.width, self.height, 1 << bits), self.width, 1)

    def read(self, tile: int, bitmap: Bitmap) -> None:
        self._file.seek(_HEADER + tile * (self.width + 1 >> 1) * self.height)
        readinto(bitmap, self._file, 4)
