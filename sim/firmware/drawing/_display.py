"""A display. It decides which areas to send; a panel, where there is one, paints them."""

from .._chip import chip
from ._group import TERMINAL, Group
from ._layer import Area

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sim.cost import Meter
    from sim.panel import Panel


def _checked(rotation: int) -> int:
    if rotation % 90:
        raise ValueError("Display rotation must be in 90 degree increments")
    return rotation % 360


class BusDisplay:
    __slots__ = (
        "_all_changed",
        "_brightness",
        "_dims",
        "_meter",
        "_panel",
        "_pixels_sent",
        "_root",
        "_rotation",
        "_screen",
        "_tiles_written",
        "auto_refresh",
    )

    def __init__(self, width: int, height: int, rotation: int, dims: bool) -> None:
        self._rotation = _checked(rotation)
        self._dims = dims
        self._screen = Area()
        self._screen.set(0, 0, width, height)
        self._brightness = 1.0
        self._root: Group | None = None
        self._panel: Panel | None = None
        self._meter: Meter | None = None
        self._pixels_sent = 0  # by the last refresh
        self._tiles_written = 0  # between the last two refreshes
        self._all_changed = True
        self._reset()

    def _reset(self) -> None:
        self.auto_refresh = True
        self.root_group = TERMINAL

    @property
    def width(self) -> int:
        return self._screen.x2

    @property
    def height(self) -> int:
        return self._screen.y2

    @property
    def rotation(self) -> int:
        return self._rotation

    @rotation.setter
    def rotation(self, rotation: int) -> None:
        """The picture is always shown upright."""
        if (_checked(rotation) - self._rotation) % 180:
            self._screen.set(0, 0, self.height, self.width)
        self._rotation = rotation % 360

    @property
    def brightness(self) -> float:
        return self._brightness

    @brightness.setter
    def brightness(self, brightness: float) -> None:
        if not 0 <= brightness <= 1:
            raise ValueError("brightness must be 0-1")
        if not self._dims:
            raise RuntimeError("Brightness not adjustable")
        self._brightness = brightness

    @property
    def root_group(self) -> "Group | None":
        return self._root

    @root_group.setter
    def root_group(self, group: "Group | None") -> None:
        if group is self._root:
            return
        if group is not None:
            if not isinstance(group, Group):
                raise ValueError("Must be a Group subclass.")
            if group._in_group:
                raise ValueError("Group already used")
            group._in_group = True
            group._place(0, 0, 1)
        if self._root is not None:
            self._root._in_group = False
        self._root = group
        self._all_changed = True

    def refresh(
        self, *, target_frames_per_second: "int | None" = None, minimum_frames_per_second: int = 0
    ) -> bool:
        if target_frames_per_second is not None or minimum_frames_per_second:
            raise NotImplementedError("paced refreshes are not simulated")
        self._draw()
        return True

    def _begin(self) -> None:
        self._pixels_sent = 0
        self._tiles_written = chip.tiles_written
        chip.tiles_written = 0

    def _draw(self) -> None:
        self._begin()
        if self._all_changed:
            self._send(self._screen)
        elif self._root is not None:
            self._root._send_changes(self)
        if self._panel is not None:
            self._panel.paint(self._root)
        if self._meter is not None:
            self._meter.refresh(self._root)
        if self._root is not None:
            self._root._finish_refresh()
        self._all_changed = False

    def _send(self, area: Area) -> None:
        width = min(area.x2, self._screen.x2) - max(area.x1, 0)
        height = min(area.y2, self._screen.y2) - max(area.y1, 0)
        if width > 0 and height > 0:
            self._pixels_sent += width * height
            if self._panel is not None:
                self._panel.mark(max(area.x1, 0), max(area.y1, 0), width, height)
            if self._meter is not None:
                self._meter.mark(max(area.x1, 0), max(area.y1, 0), width, height)
