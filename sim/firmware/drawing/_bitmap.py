"""displayio's Bitmap and Palette."""

from array import array

from .. import _check
from ._layer import Area

TRANSPARENT = 1 << 24


class Image:
    """What a TileGrid can show."""

    __slots__ = ("_bits", "_columns", "_data", "_dirty", "_edition", "_rows", "_stride", "__weakref__")

    def __init__(self, width: int, height: int, value_count: int) -> None:
        self._columns = _check.between(width, 0, 32767, "width")
        self._rows = _check.between(height, 0, 32767, "height")
        _check.between(value_count, 1, 65536, "value_count")
        self._bits = 1
        while (value_count - 1) >> self._bits:
            self._bits *= 2
        self._stride = (width * self._bits + 31) // 32 * 4
        # Rows are whole 32-bit words, and the first pixel is in a byte's high bits.
        self._data = bytearray(self._stride * height)
        self._dirty = Area()
        self._edition = 0  # counts changes, for the desktop's cache
        self._touch(0, 0, width, height)

    @property
    def width(self) -> int:
        return self._columns

    @property
    def height(self) -> int:
        return self._rows

    def _put(self, x: int, y: int, value: int) -> None:
        bit = x * self._bits
        at = y * self._stride + (bit >> 3)
        if self._bits == 16:
            self._data[at] = value & 255
            self._data[at + 1] = value >> 8 & 255
        else:
            shift = 8 - self._bits - (bit & 7)
            mask = (1 << self._bits) - 1
            self._data[at] = self._data[at] & ~(mask << shift) | (value & mask) << shift

    def _touch(self, x1: int, y1: int, x2: int, y2: int) -> None:
        self._dirty.cover(x1, y1, x2, y2)
        self._edition += 1


class Bitmap(Image):
    __slots__ = ()

    @property
    def bits_per_value(self) -> int:
        return self._bits

    def __getitem__(self, index: "int | tuple[int, int]") -> int:
        cell = _check.cell(index, self._columns, self._rows)
        bit = cell % self._columns * self._bits
        at = cell // self._columns * self._stride + (bit >> 3)
        if self._bits == 16:
            return self._data[at] | self._data[at + 1] << 8
        return self._data[at] >> (8 - self._bits - (bit & 7)) & ((1 << self._bits) - 1)

    def __setitem__(self, index: "int | tuple[int, int]", value: int) -> None:
        cell = _check.cell(index, self._columns, self._rows)
        x = cell % self._columns
        y = cell // self._columns
        self._put(x, y, _check.between(value, 0, (1 << self._bits) - 1, "value"))
        self._touch(x, y, x + 1, y + 1)

    def fill(self, value: int) -> None:
        value = _check.between(value, 0, (1 << self._bits) - 1, "value")
        pair = value * (0xFFFF // ((1 << self._bits) - 1))
        for at in range(0, len(self._data), 2):
            self._data[at] = pair & 255
            self._data[at + 1] = pair >> 8
        self._touch(0, 0, self._columns, self._rows)


class Palette:
    __slots__ = ("_changed", "_colors", "_edition", "__weakref__")

    def __init__(self, color_count: int, *, dither: bool = False) -> None:
        if dither:
            raise NotImplementedError("dithering is not simulated")
        self._colors = array("i", [0] * _check.between(color_count, 1, 32767, "color_count"))
        self._changed = False
        self._edition = 0

    def __len__(self) -> int:
        return len(self._colors)

    def __getitem__(self, index: int) -> int:
        return self._colors[_check.position(index, len(self._colors), "Palette")] & 0xFFFFFF

    def __setitem__(self, index: int, value: "int | bytes | bytearray | tuple[int, ...] | list[int]") -> None:
        index = _check.position(index, len(self._colors), "Palette")
        if isinstance(value, int):
            if not 0 <= value <= 0xFFFFFF:
                raise TypeError("color must be between 0x000000 and 0xffffff")
        elif not isinstance(value, _SEQUENCES):
            raise TypeError("color buffer must be a buffer, tuple, list, or int")
        elif 3 <= len(value) <= 4:
            value = (value[0] & 255) << 16 | (value[1] & 255) << 8 | value[2] & 255
        else:
            raise ValueError("color buffer must be 3 bytes (RGB) or 4 bytes (RGB + pad byte)")
        if value != self._colors[index] & 0xFFFFFF:
            self._store(index, self._colors[index] & TRANSPARENT | value)

    def make_transparent(self, palette_index: int) -> None:
        self._store(palette_index, self._entry(palette_index) | TRANSPARENT)

    def make_opaque(self, palette_index: int) -> None:
        self._store(palette_index, self._entry(palette_index) & 0xFFFFFF)

    def is_transparent(self, palette_index: int) -> bool:
        return self._entry(palette_index) >= TRANSPARENT

    def _entry(self, index: int) -> int:
        return self._colors[_check.between(index, 0, len(self._colors) - 1, "palette_index")]

    def _store(self, index: int, entry: int) -> None:
        self._colors[index] = entry
        self._changed = True
        self._edition += 1


_SEQUENCES = (bytes, bytearray, tuple, list)
