"""Bitmaps, palettes, tile grids and groups. They track what changed by the firmware's rules."""

from .._chip import chip as _chip
from . import _bitmap, _group, _tilegrid

Bitmap = _bitmap.Bitmap
Palette = _bitmap.Palette
TileGrid = _tilegrid.TileGrid
Group = _group.Group
CIRCUITPYTHON_TERMINAL = _group.TERMINAL


def release_displays() -> None:
    _chip.release_display()
