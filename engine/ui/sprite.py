"""One tile that can be swapped for another, without its whole sheet being in memory."""

from bitmaptools import blit, readinto
from micropython import const

from engine.ui.effort import EFFORT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

    from displayio import Bitmap, TileGrid

_HEADER = const(4)


class Sprite:
    """`Canvas.sprite` makes it. Move and hide it through its `grid`."""

    def __init__(self, grid: "TileGrid", bitmap: "Bitmap", file: "BinaryIO | None", effort: int) -> None:
        self.grid = grid
        self.bitmap = bitmap
        self.tile = -1  # set it to this again after drawing on the bitmap, and `show` reads afresh
        self._file = file  # None if the bitmap is a whole sheet
        self._effort = effort

    def show(self, tile: int) -> None:
        if tile == self.tile:
            return
        self.tile = tile
        EFFORT[0] += self._effort
        if self._file is None:
            self.grid[0] = tile
        else:
            bitmap = self.bitmap
            self._file.seek(_HEADER + tile * (bitmap.width + 1 >> 1) * bitmap.height)
            readinto(bitmap, self._file, 4)

    def stamp(self, other: "Sprite", x: int = 0, y: int = 0) -> None:
        width = other.grid.tile_width
        left = other.grid[0] * width
        blit(self.bitmap, other.bitmap, x, y, x1=left, x2=left + width, skip_source_index=0)
        self.tile = -1
