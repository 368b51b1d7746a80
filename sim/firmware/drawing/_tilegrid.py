"""displayio's TileGrid."""

from array import array

from .. import _check
from .._chip import chip
from ._bitmap import Bitmap, Image, Palette
from ._layer import Area, Layer, scratch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._display import BusDisplay


class TileGrid(Layer):
    __slots__ = (
        "_all_changed",
        "_area",
        "_columns",
        "_dirty",
        "_drawn",
        "_erased",
        "_flip_x",
        "_flip_y",
        "_has_moved",
        "_palette",
        "_parent_unseen",
        "_rows",
        "_sheet",
        "_sheet_tiles",
        "_tile_height",
        "_tile_width",
        "_tiles",
        "_transposed",
        "__weakref__",
    )

    def __init__(
        self,
        bitmap: Image,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        if not isinstance(bitmap, Image):
            _check.instance(bitmap, Bitmap, "bitmap")
        _check.instance(pixel_shader, Palette, "pixel_shader")
        self._start(_check.short(x, "x"), _check.short(y, "y"))
        self._sheet = bitmap
        self._palette = pixel_shader
        self._columns = _check.at_least(width, 1, "width")
        self._rows = _check.at_least(height, 1, "height")
        self._tile_width = _check.at_least(tile_width, 0, "tile_width") or bitmap._columns
        self._tile_height = _check.at_least(tile_height, 0, "tile_height") or bitmap._rows
        if bitmap._columns % (self._tile_width or 1):
            raise ValueError("Tile width must exactly divide bitmap width")
        if bitmap._rows % (self._tile_height or 1):
            raise ValueError("Tile height must exactly divide bitmap height")
        self._sheet_tiles = bitmap._columns * bitmap._rows // (self._tile_width * self._tile_height or 1)
        _check.integer(default_tile, "default_tile")
        self._tiles: bytearray | array[int]
        if self._sheet_tiles > 255 and chip.version[0] >= 10:
            self._tiles = array("H", [default_tile & 0xFFFF] * (width * height))
        else:
            self._tiles = bytearray(bytes((default_tile & 255,)) * (width * height))
        self._flip_x = self._flip_y = self._transposed = False
        self._parent_unseen = False
        self._erased = False  # hidden, and a refresh has seen that
        self._all_changed = False
        self._area = Area()  # on the screen now
        self._drawn = Area()  # on the screen at the last refresh
        self._dirty = Area()  # the written cells, in the grid's own pixels
        self._moved()

    def __getitem__(self, index: "int | tuple[int, int]") -> int:
        return self._tiles[_check.cell(index, self._columns, self._rows)]

    def __setitem__(self, index: "int | tuple[int, int]", value: int) -> None:
        if not (isinstance(index, int) and 0 <= index < len(self._tiles)):
            index = _check.cell(index, self._columns, self._rows)
        if not (isinstance(value, int) and 0 <= value <= 255):
            value = _check.between(value, 0, 255 if chip.version[0] < 10 else 65535, "tile")
        if value >= self._sheet_tiles:
            raise ValueError("Tile index out of bounds")
        self._tiles[index] = value
        chip.tiles_written += 1
        x = index % self._columns * self._tile_width
        y = index // self._columns * self._tile_height
        self._dirty.cover(x, y, x + self._tile_width, y + self._tile_height)

    @property
    def width(self) -> int:
        return self._columns

    @property
    def height(self) -> int:
        return self._rows

    @property
    def tile_width(self) -> int:
        return self._tile_width

    @property
    def tile_height(self) -> int:
        return self._tile_height

    @property
    def hidden(self) -> bool:
        return self._unseen

    @hidden.setter
    def hidden(self, hidden: bool) -> None:
        self._unseen = bool(hidden)
        self._erased = False
        if not hidden:
            self._all_changed = True

    @property
    def flip_x(self) -> bool:
        return self._flip_x

    @flip_x.setter
    def flip_x(self, flip: bool) -> None:
        if bool(flip) != self._flip_x:
            self._flip_x = bool(flip)
            self._all_changed = True

    @property
    def flip_y(self) -> bool:
        return self._flip_y

    @flip_y.setter
    def flip_y(self, flip: bool) -> None:
        if bool(flip) != self._flip_y:
            self._flip_y = bool(flip)
            self._all_changed = True

    @property
    def transpose_xy(self) -> bool:
        return self._transposed

    @transpose_xy.setter
    def transpose_xy(self, transposed: bool) -> None:
        if bool(transposed) != self._transposed:
            self._transposed = bool(transposed)
            self._moved()

    @property
    def pixel_shader(self) -> Palette:
        return self._palette

    @pixel_shader.setter
    def pixel_shader(self, palette: Palette) -> None:
        _check.instance(palette, Palette, "pixel_shader")
        self._palette = palette
        self._all_changed = True

    @property
    def bitmap(self) -> Image:
        return self._sheet

    @bitmap.setter
    def bitmap(self, bitmap: Bitmap) -> None:
        _check.instance(bitmap, Bitmap, "bitmap")
        if bitmap._columns != self._sheet._columns or bitmap._rows != self._sheet._rows:
            raise ValueError("New bitmap must be same size as old bitmap")
        self._sheet = bitmap
        self._all_changed = True

    def _moved(self) -> None:
        self._has_moved = True
        self._to_screen(self._area, 0, 0, self._columns * self._tile_width, self._rows * self._tile_height)

    def _to_screen(self, area: Area, x1: int, y1: int, x2: int, y2: int) -> None:
        if self._transposed:
            x1, y1 = y1, x1
            x2, y2 = y2, x2
        area.x1 = self._origin_x + (self._left + x1) * self._zoom
        area.y1 = self._origin_y + (self._top + y1) * self._zoom
        area.x2 = self._origin_x + (self._left + x2) * self._zoom
        area.y2 = self._origin_y + (self._top + y2) * self._zoom

    def _hide_with_parent(self, hidden: bool) -> None:
        self._parent_unseen = hidden
        self.hidden = self._unseen
        self._all_changed = self._all_changed or not hidden

    def _add_drawn_area(self, area: Area) -> None:
        area.include(self._drawn)

    def _send_changes(self, display: "BusDisplay") -> None:
        if self._unseen or self._parent_unseen:
            if not self._erased:
                self._erased = True
                display._send(self._drawn)
            return
        if self._has_moved and self._drawn.size():
            scratch.copy(self._drawn)
            scratch.include(self._area)
            # The firmware leaves the scale out of this comparison.
            if scratch.size() <= 2 * len(self._tiles) * self._tile_width * self._tile_height:
                display._send(scratch)
            else:
                display._send(self._drawn)
                display._send(self._area)
            return
        if self._sheet._dirty.size():
            if self._sheet_tiles == 1:
                self._dirty.copy(self._sheet._dirty)
            else:
                self._all_changed = True
        if self._all_changed or self._palette._changed or not self._drawn.size():
            display._send(self._area)
        elif self._dirty.size():
            dirty = self._dirty
            if self._flip_x:
                edge = self._columns * self._tile_width
                dirty.x1, dirty.x2 = edge - dirty.x2, edge - dirty.x1
            if self._flip_y:
                edge = self._rows * self._tile_height
                dirty.y1, dirty.y2 = edge - dirty.y2, edge - dirty.y1
            self._to_screen(scratch, dirty.x1, dirty.y1, dirty.x2, dirty.y2)
            display._send(scratch)

    def _finish_refresh(self) -> None:
        if not self._drawn.size():
            self._drawn.copy(self._area)
        elif self._unseen or self._parent_unseen:
            self._drawn.clear()
        elif self._has_moved:
            self._drawn.copy(self._area)
        self._has_moved = self._all_changed = self._palette._changed = False
        self._dirty.clear()
        self._sheet._dirty.clear()
