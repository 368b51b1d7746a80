"""What a screen is made of. A thing only records what it is told, and a renderer draws what has changed."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from engine.ui.sheet import Sheet

# The kinds of thing.
LAYER = const(0)
BOX = const(1)
GRID = const(2)
TEXT = const(3)
GUEST = const(4)

# The ways in which one changes. The layers that hold it get CONTENTS, and ARRANGED too.
CONTENTS = const(1)
ARRANGED = const(2)  # things have been added or removed
PLACED = const(4)  # moved, shown or hidden
COLOURED = const(8)

ALL_ROWS = const(0xFFFF)


class Thing:
    """One that is of no other kind holds a guest: a displayio object of a screen's own."""

    kind = GUEST

    def __init__(self, parent: "Layer | None", x: int, y: int) -> None:
        self.left = x  # in screen pixels, from its layer's corner
        self.top = y
        self.shown = True
        self.changed = 0
        self.drawn: Any = None  # the renderer's object for it
        self.parent = parent
        if parent is not None:
            parent.things.append(self)
            parent.touch(ARRANGED)

    def touch(self, how: int) -> None:
        self.changed |= how
        how = how & ARRANGED | CONTENTS
        layer = self.parent
        while layer is not None and layer.changed & how != how:
            layer.changed |= how
            layer = layer.parent

    def forget(self) -> None:
        """Let go of the renderer's object, so that one is made afresh."""
        if self.kind != GUEST:
            self.drawn = None

    def place(self, x: int, y: int) -> None:
        if x != self.left or y != self.top:
            self.left = x
            self.top = y
            self.touch(PLACED)

    @property
    def x(self) -> int:
        return self.left

    @x.setter
    def x(self, x: int) -> None:
        self.place(x, self.top)

    @property
    def y(self) -> int:
        return self.top

    @y.setter
    def y(self, y: int) -> None:
        self.place(self.left, y)

    @property
    def hidden(self) -> bool:
        return not self.shown

    @hidden.setter
    def hidden(self, hidden: bool) -> None:
        if self.shown == bool(hidden):
            self.shown = not hidden
            self.touch(PLACED)


class Layer(Thing):
    """Things that move and hide together. Later ones lie on top."""

    kind = LAYER
    scale = 1  # set it while the layer is empty, and put only things of one cell in it
    in_one_piece = False  # must its changes all appear in the same frame?

    def __init__(self, parent: "Layer | None", x: int = 0) -> None:
        super().__init__(parent, x, 0)
        self.things: list[Any] = []

    def __len__(self) -> int:
        return len(self.things)

    def forget(self) -> None:
        self.drawn = None
        for thing in self.things:
            thing.forget()

    def append(self, thing: object) -> None:
        """A thing from another layer, or any object that a `displayio.Group` takes."""
        if not isinstance(thing, Thing):
            Thing(self, 0, 0).drawn = thing
        elif thing.parent is not None:
            raise ValueError("Layer already in a group")
        else:
            thing.parent = self
            self.things.append(thing)
            self.touch(ARRANGED)

    def remove(self, thing: object) -> None:
        self.pop([held.drawn if held.kind == GUEST else held for held in self.things].index(thing))

    def pop(self, index: int = -1) -> object:
        thing = self.things.pop(index)
        thing.parent = None
        thing.forget()
        self.touch(ARRANGED)
        return thing.drawn if thing.kind == GUEST else thing


class Box(Thing):
    kind = BOX

    def __init__(self, parent: Layer, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width < 1 or height < 1:
            raise ValueError("A box needs a width and a height")
        super().__init__(parent, x, y)
        self.width = width
        self.height = height
        self.colour = colour


class Grid(Thing):
    kind = GRID

    def __init__(
        self, parent: "Layer | None", sheet: "Sheet", x: int, y: int, columns: int, rows: int, tile: int
    ) -> None:
        if parent is not None and parent.scale != 1 and columns * rows != 1:
            raise ValueError("A scaled layer holds only single cells")
        if tile >= sheet.count:
            raise ValueError("Tile index out of bounds")
        super().__init__(parent, x, y)
        self.sheet = sheet
        self.columns = columns
        self.cells = bytearray(bytes((tile,)) * (columns * rows))
        self.stale = 0  # a bit for each row that may differ from what is drawn; row 16 shares row 0's

    @property
    def grid(self) -> "Grid":
        return self

    def __getitem__(self, index: "int | tuple[int, int]") -> int:
        return self.cells[self._cell(index)]

    def __setitem__(self, index: "int | tuple[int, int]", tile: int) -> None:
        self.put(self._cell(index), tile)

    def _cell(self, index: "int | tuple[int, int]") -> int:
        if isinstance(index, int):
            return index
        if not 0 <= index[0] < self.columns:
            raise IndexError("index out of bounds")
        return index[1] * self.columns + index[0]

    def put(self, index: int, tile: int) -> None:
        if index < 0:
            raise IndexError("index out of bounds")
        if tile >= self.sheet.count:
            raise ValueError("Tile index out of bounds")
        self.cells[index] = tile
        self.touch_row(index // self.columns)

    def touch_row(self, row: int) -> None:
        self.stale |= 1 << (row & 15)
        if not self.changed:
            self.touch(CONTENTS)
