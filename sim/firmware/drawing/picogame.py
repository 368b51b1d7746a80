"""The parts of picogame that the game uses. A scene finds what to redraw by the firmware's rules."""

from .. import _check
from .._chip import chip as _chip
from . import _bitmap, _display, _layer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

RGB565 = 0
PAL8 = 1
FAST_DISPLAY_SUPPORTED = not _chip.samd

_MOST_CHANGES = 64
_MOST_AREAS = 6


def rgb565(r: int, g: int, b: int) -> int:
    color = (r & 0xF8) << 8 | (g & 0xFC) << 3 | (b & 0xFF) >> 3
    return color >> 8 | (color & 255) << 8


class Bitmap:
    __slots__ = ("_clear", "_columns", "_frames", "_palette", "_rows", "_source", "_stride", "__weakref__")

    def __init__(
        self,
        data: "Any",  # noqa: ANN401  (a buffer, as a displayio.Bitmap is on a board)
        width: int,
        height: int,
        *,
        format: int = RGB565,
        palette: "Any" = None,  # noqa: ANN401
        frames: int = 1,
        stride: int = 0,
        transparent: "int | None" = None,
    ) -> None:
        if format != PAL8:
            raise NotImplementedError("only PAL8 is simulated")
        if palette is None:
            raise ValueError("Invalid palette")
        self._source = data
        self._columns = _check.between(width, 1, 65535, "width")
        self._rows = _check.between(height, 1, 65535, "height")
        self._frames = _check.between(frames, 1, 255, "frames")
        self._stride = _check.at_least(stride or width * frames, width * frames, "stride")
        self._palette = palette
        self._clear = transparent
        if len(self._pixels()) < self._stride * height:
            raise ValueError("buffer too small")

    def _pixels(self) -> "Any":  # noqa: ANN401
        return self._source._data if isinstance(self._source, _bitmap.Bitmap) else self._source


class Sprite:
    __slots__ = ("_bitmap", "_left", "_seen", "_top", "_touches", "frame", "scale", "visible")

    def __init__(self, bitmap: Bitmap) -> None:
        _check.instance(bitmap, Bitmap, "bitmap")
        self._bitmap = bitmap
        self._left = self._top = self._touches = self.frame = 0
        self.scale = 1.0
        self.visible = True
        self._seen: tuple[Any, ...] = ((0, 0, 0, 0), False)

    def move(self, x: float, y: float) -> None:
        self._left = int(x // 1)
        self._top = int(y // 1)

    def touch(self) -> None:
        self._touches += 1

    def _box(self) -> "tuple[int, int, int, int]":
        width, height = int(self._bitmap._columns * self.scale), int(self._bitmap._rows * self.scale)
        return self._left, self._top, self._left + width, self._top + height

    def _take_changes(self) -> "list[tuple[int, int, int, int]]":
        before, self._seen = self._seen, (self._box(), self.visible, self.frame, self._touches)
        return [] if before == self._seen else [look[0] for look in (before, self._seen) if look[1]]


class Tilemap:
    __slots__ = ("_bitmap", "_columns", "_dirty", "_left", "_rows", "_tiles", "_top")

    def __init__(self, tileset: Bitmap, cols: int, rows: int) -> None:
        _check.instance(tileset, Bitmap, "tileset")
        self._bitmap = tileset
        self._columns = _check.between(cols, 1, 1024, "cols")
        self._rows = _check.between(rows, 1, 1024, "rows")
        self._tiles = bytearray(cols * rows)
        self._left = self._top = 0
        self._dirty = _layer.Area()

    @property
    def cols(self) -> int:
        return self._columns

    @property
    def rows(self) -> int:
        return self._rows

    def get_tile(self, tx: int, ty: int) -> int:
        inside = 0 <= tx < self._columns and 0 <= ty < self._rows
        return self._tiles[ty * self._columns + tx] if inside else 0

    def set_tile(self, tx: int, ty: int, value: int) -> None:
        if 0 <= tx < self._columns and 0 <= ty < self._rows and self.get_tile(tx, ty) != value & 255:
            self._tiles[ty * self._columns + tx] = value & 255
            _chip.tiles_written += 1
            x = self._left + tx * self._bitmap._columns
            y = self._top + ty * self._bitmap._rows
            self._dirty.cover(x, y, x + self._bitmap._columns, y + self._bitmap._rows)

    def fill(self, value: int) -> None:
        self._tiles[:] = bytes((value & 255,)) * len(self._tiles)
        self._dirty.cover(*self._box())

    def move(self, x: int, y: int) -> None:
        if (_check.integer(x, "x"), _check.integer(y, "y")) != (self._left, self._top):
            self._dirty.cover(*self._box())
            self._left = x
            self._top = y
            self._dirty.cover(*self._box())

    def _box(self) -> "tuple[int, int, int, int]":
        width, height = self._columns * self._bitmap._columns, self._rows * self._bitmap._rows
        return self._left, self._top, self._left + width, self._top + height

    def _take_changes(self) -> "list[tuple[int, int, int, int]]":
        dirty = self._dirty
        changes = [(dirty.x1, dirty.y1, dirty.x2, dirty.y2)] if dirty.x1 != dirty.x2 else []
        dirty.clear()
        return changes


class Display:
    __slots__ = ("_display",)

    def __init__(self, display: _display.BusDisplay) -> None:
        if not FAST_DISPLAY_SUPPORTED:
            raise NotImplementedError("Operation or feature not supported")
        _check.instance(display, _display.BusDisplay, "display")
        self._display = display


class Scene:
    __slots__ = ("_display", "_fast", "_items", "_whole")

    def __init__(
        self,
        display: "Display | _display.BusDisplay",
        buffer_a: "bytearray | None" = None,
        buffer_b: "bytearray | None" = None,
    ) -> None:
        self._fast = isinstance(display, Display)
        self._display = display._display if isinstance(display, Display) else display
        _check.instance(self._display, _display.BusDisplay, "display")
        if buffer_a is None or buffer_b is None:
            raise TypeError("object with buffer protocol required")
        if min(len(buffer_a), len(buffer_b)) // 2 < self._display.width:
            raise ValueError("buffer too small")
        self._items: list[Sprite | Tilemap] = []
        self._whole = True

    def add(self, item: "Sprite | Tilemap") -> "Sprite | Tilemap":
        if not isinstance(item, (Sprite, Tilemap)):  # noqa: UP038  (MicroPython has no unions)
            raise TypeError("item must be a picogame layer")
        self._items.append(item)
        self._whole = True
        return item

    def refresh(self) -> "list[int] | None":
        display = self._display
        if display.auto_refresh:
            raise RuntimeError("picogame requires auto_refresh = False")
        changes = [area for item in self._items for area in item._take_changes()]
        if self._whole or len(changes) > _MOST_CHANGES:
            changes = [(0, 0, display.width, display.height)]
        self._whole = False
        areas = [_clipped(area, (0, 0, display.width, display.height)) for area in _merged(changes)]
        areas = [area for area in areas if _size(area)]
        display._begin()
        for area in areas:
            _layer.scratch.set(*area)
            display._send(_layer.scratch)
        shown = [item for item in self._items if isinstance(item, Tilemap) or item.visible]
        if display._panel is not None:
            display._panel.paint_scene(shown)
        if display._meter is not None:
            pixels = sum(
                _size(_clipped(item._box(), area)) for area in areas for item in shown if not _is_empty(item)
            )
            display._meter.native_refresh({"native_items": len(self._items), "native_tile_pixels": pixels})
        if not areas:
            return None
        return [(min, min, max, max)[side](area[side] for area in areas) for side in range(4)]


def _is_empty(item: "Sprite | Tilemap") -> bool:
    return isinstance(item, Tilemap) and min(item._tiles) >= item._bitmap._frames


def _size(area: "tuple[int, ...]") -> int:
    return max(0, area[2] - area[0]) * max(0, area[3] - area[1])


def _clipped(a: "tuple[int, ...]", b: "tuple[int, ...]") -> "tuple[int, int, int, int]":
    return max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])


def _joined(a: "tuple[int, ...]", b: "tuple[int, ...]") -> "tuple[int, int, int, int]":
    return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])


def _merged(areas: "list[tuple[int, int, int, int]]") -> "list[tuple[int, int, int, int]]":
    """Joins those that overlap, and then, while there are too many, the two that waste least."""
    while True:
        pairs = [(a, b) for at, a in enumerate(areas) for b in areas[at + 1 :]]
        overlapping = [(a, b) for a, b in pairs if _size(_clipped(a, b))]
        if overlapping:
            a, b = overlapping[0]
        elif len(areas) > _MOST_AREAS:
            a, b = min(pairs, key=lambda pair: _size(_joined(*pair)) - _size(pair[0]) - _size(pair[1]))
        else:
            return areas
        areas.remove(b)
        areas[areas.index(a)] = _joined(a, b)
