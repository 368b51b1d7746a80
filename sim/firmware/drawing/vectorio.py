"""Filled shapes. A group's scale moves one but does not enlarge it, as in the firmware."""

from .. import _check
from . import _bitmap, _group, _layer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._display import BusDisplay


class _Filled(_group.Shape):
    __slots__ = ("_area", "_changed", "_color", "_columns", "_palette", "_rows", "_trail")
    _columns: int
    _rows: int

    def _fill(self, pixel_shader: _bitmap.Palette, x: int, y: int, color_index: int) -> None:
        self._color = _check.integer(color_index, "color_index") & 0xFFFF
        self._start(_check.between(x, -32768, 32767, "x"), _check.between(y, -32768, 32767, "y"))
        self._area = _layer.Area()  # on the screen now
        self._trail = _layer.Area()  # everywhere else it has been since the last refresh
        self.pixel_shader = pixel_shader

    def _move(self, x: int, y: int) -> None:
        _layer.Layer._move(self, _check.between(x, -32768, 32767, "x"), _check.between(y, -32768, 32767, "y"))

    # The setters below redraw the shape even when the value stays the same.

    @property
    def color_index(self) -> int:
        return self._color

    @color_index.setter
    def color_index(self, index: int) -> None:
        self._color = _check.integer(index, "color_index") & 0xFFFF
        self._moved()

    @property
    def hidden(self) -> bool:
        return self._unseen

    @hidden.setter
    def hidden(self, hidden: bool) -> None:
        self._unseen = bool(hidden)
        self._moved()

    @property
    def pixel_shader(self) -> _bitmap.Palette:
        return self._palette

    @pixel_shader.setter
    def pixel_shader(self, palette: _bitmap.Palette) -> None:
        _check.instance(palette, _bitmap.Palette, "pixel_shader")
        self._palette = palette
        self._moved()

    def _corner(self, axis: int) -> int:
        """Where its bounds start, from its own x or y."""
        return 0

    def _moved(self) -> None:
        area = self._area
        x = self._origin_x + self._left * self._zoom + self._corner(0)
        y = self._origin_y + self._top * self._zoom + self._corner(1)
        if x != area.x1 or y != area.y1 or x + self._columns != area.x2 or y + self._rows != area.y2:
            self._trail.include(area)
            area.set(x, y, x + self._columns, y + self._rows)
        self._changed = True

    def _hide_with_parent(self, hidden: bool) -> None:
        self._changed = True

    def _add_drawn_area(self, area: _layer.Area) -> None:
        area.include(self._trail)
        area.include(self._area)

    def _send_changes(self, display: "BusDisplay") -> None:
        if not (self._changed or self._palette._changed):
            return
        area = self._area
        trail = self._trail
        both = _layer.scratch
        both.copy(trail)
        both.include(area)
        shared_x = min(area.x2, trail.x2) - max(area.x1, trail.x1)
        shared_y = min(area.y2, trail.y2) - max(area.y1, trail.y1)
        wasted = both.size() - area.size() - trail.size() + shared_x * shared_y
        # Across a gap the firmware's unsigned sum overflows, so it never joins areas that do not touch.
        if shared_x >= 0 and shared_y >= 0 and wasted <= min(area.size(), trail.size()):
            display._send(both)
        else:
            display._send(trail)
            display._send(area)
        self._changed = True

    def _finish_refresh(self) -> None:
        if self._changed:
            self._trail.clear()
            self._changed = self._palette._changed = False


class Rectangle(_Filled):
    __slots__ = ()

    def __init__(
        self,
        *,
        pixel_shader: _bitmap.Palette,
        width: int,
        height: int,
        x: int = 0,
        y: int = 0,
        color_index: int = 0,
    ) -> None:
        self._columns = _check.at_least(width, 1, "width")
        self._rows = _check.at_least(height, 1, "height")
        self._fill(pixel_shader, x, y, color_index)

    @property
    def width(self) -> int:
        return self._columns

    @width.setter
    def width(self, width: int) -> None:
        self._columns = abs(_check.short(width, "width"))
        self._moved()

    @property
    def height(self) -> int:
        return self._rows

    @height.setter
    def height(self, height: int) -> None:
        self._rows = abs(_check.short(height, "height"))
        self._moved()


class Circle(_Filled):
    __slots__ = ()

    def __init__(
        self, *, pixel_shader: _bitmap.Palette, radius: int, x: int = 0, y: int = 0, color_index: int = 0
    ) -> None:
        self._columns = self._rows = 2 * _check.at_least(radius, 1, "radius") + 1
        self._fill(pixel_shader, x, y, color_index)

    @property
    def radius(self) -> int:
        return self._rows // 2

    @radius.setter
    def radius(self, radius: int) -> None:
        self._columns = self._rows = 2 * abs(_check.short(radius, "radius")) + 1
        self._moved()

    def _corner(self, axis: int) -> int:
        return -self.radius

    def _covers(self, x: int, y: int) -> bool:
        return x * x + y * y <= self.radius * self.radius


class Polygon(_Filled):
    __slots__ = ("_points",)

    def __init__(
        self,
        *,
        pixel_shader: _bitmap.Palette,
        points: "list[tuple[int, int]]",
        x: int = 0,
        y: int = 0,
        color_index: int = 0,
    ) -> None:
        self._take(points)
        self._fill(pixel_shader, x, y, color_index)

    @property
    def points(self) -> "list[tuple[int, int]]":
        return list(self._points)

    @points.setter
    def points(self, points: "list[tuple[int, int]]") -> None:
        self._take(points)
        self._moved()

    def _take(self, points: "list[tuple[int, int]]") -> None:
        if len(points) < 3:
            raise TypeError("Polygon needs at least 3 points")
        self._points = [(_check.short(x, "x"), _check.short(y, "y")) for x, y in points]
        self._columns = max([x for x, _ in points]) - self._corner(0) + 1
        self._rows = max([y for _, y in points]) - self._corner(1) + 1

    def _corner(self, axis: int) -> int:
        return min([point[axis] for point in self._points])

    def _covers(self, x: int, y: int) -> bool:
        """Whether its edges wind round the pixel."""
        turns = 0
        x1, y1 = self._points[-1]
        for x2, y2 in self._points:
            side = (x - x1) * (y2 - y1) - (y - y1) * (x2 - x1)
            turns += (y1 <= y < y2 and side < 0) - (y2 <= y < y1 and side > 0)
            x1, y1 = x2, y2
        return turns != 0
