"""What tile grids, groups and shapes have in common: a place on the screen and areas to redraw."""

from .. import _check

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._display import BusDisplay


class Area:
    """From (x1, y1) up to but not including (x2, y2). Changed in place, so that nothing allocates."""

    __slots__ = ("x1", "x2", "y1", "y2")

    def __init__(self) -> None:
        self.x1 = self.y1 = self.x2 = self.y2 = 0

    def set(self, x1: int, y1: int, x2: int, y2: int) -> None:
        self.x1 = x1
        self.y1 = y1
        self.x2 = x2
        self.y2 = y2

    def clear(self) -> None:
        self.x2 = self.x1

    def copy(self, other: "Area") -> None:
        self.set(other.x1, other.y1, other.x2, other.y2)

    def size(self) -> int:
        return (self.x2 - self.x1) * (self.y2 - self.y1)

    def cover(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """Grows to enclose that rectangle too."""
        if not self.size():
            self.set(x1, y1, x2, y2)
        elif x1 != x2 and y1 != y2:
            self.x1 = min(self.x1, x1)
            self.y1 = min(self.y1, y1)
            self.x2 = max(self.x2, x2)
            self.y2 = max(self.y2, y2)

    def include(self, other: "Area") -> None:
        self.cover(other.x1, other.y1, other.x2, other.y2)


#: For a result that is used at once.
scratch = Area()


class Layer:
    # Adafruit's widgets subclass Group, so these names avoid theirs (_x, _width, _scale...).
    __slots__ = ("_in_group", "_left", "_origin_x", "_origin_y", "_top", "_unseen", "_zoom")

    def _start(self, x: int, y: int) -> None:
        self._left = x
        self._top = y
        self._origin_x = self._origin_y = 0
        self._zoom = 1
        self._unseen = False
        self._in_group = False

    @property
    def x(self) -> int:
        return self._left

    @x.setter
    def x(self, x: int) -> None:
        self._move(x, self._top)

    @property
    def y(self) -> int:
        return self._top

    @y.setter
    def y(self, y: int) -> None:
        self._move(self._left, y)

    def _move(self, x: int, y: int) -> None:
        x = _check.short(x, "x")
        y = _check.short(y, "y")
        if x != self._left or y != self._top:
            self._left = x
            self._top = y
            self._moved()

    def _place(self, x: int, y: int, zoom: int) -> None:
        """Takes the parent's position on the screen and its scale."""
        self._origin_x = x
        self._origin_y = y
        self._zoom = zoom
        self._moved()

    def _moved(self) -> None:
        raise NotImplementedError

    def _hide_with_parent(self, hidden: bool) -> None:
        raise NotImplementedError

    def _add_drawn_area(self, area: Area) -> None:
        """Grows `area` by what must be redrawn if this layer goes."""
        raise NotImplementedError

    def _send_changes(self, display: "BusDisplay") -> None:
        raise NotImplementedError

    def _finish_refresh(self) -> None:
        raise NotImplementedError
