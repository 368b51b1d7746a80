"""displayio's Group."""

from .. import _check
from ._layer import Area, Layer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._display import BusDisplay


class Group(Layer):
    __slots__ = ("_layers", "_magnify", "_parent_unseen", "_read_only", "_vacated")

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self._start(_check.short(x, "x"), _check.short(y, "y"))
        self._magnify = _check.between(scale, 1, 32767, "scale")
        self._layers: list[Layer] = []
        self._parent_unseen = False
        self._read_only = False
        self._vacated = Area()  # where removed layers were

    def _move(self, x: int, y: int) -> None:
        self._check_writable()
        Layer._move(self, x, y)

    @property
    def scale(self) -> int:
        return self._magnify

    @scale.setter
    def scale(self, scale: int) -> None:
        if _check.at_least(scale, 1, "scale") != self._magnify:
            self._check_writable()
            self._magnify = scale
            self._moved()

    @property
    def hidden(self) -> bool:
        return self._unseen

    @hidden.setter
    def hidden(self, hidden: bool) -> None:
        if bool(hidden) != self._unseen:
            self._check_writable()
            self._unseen = bool(hidden)
            if not self._parent_unseen:
                for layer in self._layers:
                    layer._hide_with_parent(self._unseen)

    def append(self, layer: Layer) -> None:
        self._adopt(layer)
        self._layers.append(layer)

    def insert(self, index: int, layer: Layer) -> None:
        if index != len(self._layers):
            index = _check.position(index, len(self._layers), "Group")
        self._adopt(layer)
        self._layers.insert(index, layer)

    def index(self, layer: Layer) -> int:
        if layer not in self._layers:
            raise ValueError("object not in sequence")
        return self._layers.index(layer)

    def pop(self, i: int = -1) -> Layer:
        i = _check.position(i, len(self._layers), "Group")
        self._let_go(self._layers[i])
        return self._layers.pop(i)

    def remove(self, layer: Layer) -> None:
        Group.pop(self, Group.index(self, layer))

    def __len__(self) -> int:
        return len(self._layers)

    def __getitem__(self, index: int) -> Layer:
        return self._layers[_check.position(index, len(self._layers), "Group")]

    def __setitem__(self, index: int, value: Layer) -> None:
        index = _check.position(index, len(self._layers), "Group")
        self._adopt(value)
        self._let_go(self._layers[index])
        self._layers[index] = value

    def __delitem__(self, index: int) -> None:
        Group.pop(self, index)

    def _check_writable(self) -> None:
        if self._read_only:
            raise RuntimeError("Read-only")

    def _adopt(self, layer: Layer) -> None:
        self._check_writable()
        if not isinstance(layer, Layer):
            raise ValueError("Layer must be a Group or TileGrid subclass")
        if layer._in_group:
            raise ValueError("Layer already in a group")
        layer._in_group = True
        self._place_layer(layer)
        layer._hide_with_parent(self._unseen or self._parent_unseen)

    def _let_go(self, layer: Layer) -> None:
        self._check_writable()
        layer._add_drawn_area(self._vacated)
        layer._in_group = False
        layer._place(0, 0, 1)

    def _place_layer(self, layer: Layer) -> None:
        zoom = self._zoom
        layer._place(
            self._origin_x + self._left * zoom, self._origin_y + self._top * zoom, zoom * self._magnify
        )

    def _moved(self) -> None:
        for layer in self._layers:
            self._place_layer(layer)

    def _hide_with_parent(self, hidden: bool) -> None:
        if hidden != self._parent_unseen:
            self._parent_unseen = hidden
            if not self._unseen:
                for layer in self._layers:
                    layer._hide_with_parent(hidden)

    def _add_drawn_area(self, area: Area) -> None:
        # The firmware does not look at the shapes in a removed group, so they can stay on the screen.
        for layer in self._layers:
            if not isinstance(layer, Shape):
                layer._add_drawn_area(area)
        area.include(self._vacated)

    def _send_changes(self, display: "BusDisplay") -> None:
        display._send(self._vacated)
        for layer in self._layers:
            layer._send_changes(display)

    def _finish_refresh(self) -> None:
        self._vacated.clear()
        for layer in self._layers:
            layer._finish_refresh()


class Shape(Layer):
    """A layer from vectorio."""

    __slots__ = ()


#: The console. The desktop's panel draws its text.
TERMINAL = Group()
TERMINAL._read_only = True
