"""What a screen is made of. A thing only records what it is told, and a renderer draws what has changed."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Self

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
ADDED = const(16)  # to a group of displayio's

ALL_ROWS = const(0xFFFF)


class Thing:
    kind: int
    in_one_piece = True  # must its changes all appear in the same frame?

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
        self.drawn = None

    @property
    def x(self) -> int:
        return self.left

    @x.setter
    def x(self, x: int) -> None:
        if x != self.left:
            self.left = x
            self.touch(PLACED)

    @property
    def y(self) -> int:
        return self.top

    @y.setter
    def y(self, y: int) -> None:
        if y != self.top:
            self.top = y
            self.touch(PLACED)

    @property
    def hidden(self) -> bool:
        return not self.shown

    @hidden.setter
    def hidden(self, hidden: bool) -> None:
        if self.shown != (not hidden):
            self.shown = not hidden
            self.touch(PLACED)


class Layer(Thing):
    """Things that move and hide together. Later ones lie on top."""

    kind = LAYER
    scale = 1  # or 2 or 4, which both renderers draw alike. Set it while empty, and add only single cells.
    in_one_piece = False

    def __init__(self, parent: "Layer | None", x: int = 0) -> None:
        Thing.__init__(self, parent, x, 0)
        self.things: list[Any] = []

    def __len__(self) -> int:
        return len(self.things)

    def forget(self) -> None:
        self.drawn = None
        for thing in self.things:
            thing.forget()

    def append(self, thing: "Any") -> None:  # noqa: ANN401
        """A thing, which leaves the layer that it was in, or any object that a `displayio.Group` takes."""
        if isinstance(thing, Thing):
            if thing.parent is not None:
                thing.parent.remove(thing)
            thing.parent = self
            self.things.append(thing)
            self.touch(ARRANGED)
        else:
            Guest(self, thing)

    def remove(self, thing: "Any") -> None:  # noqa: ANN401
        for held in self.things:
            if held.kind == GUEST and held.source is thing:
                thing = held
        self.things.remove(thing)
        thing.parent = None
        thing.forget()
        self.touch(ARRANGED)


class Box(Thing):
    kind = BOX

    def __init__(self, parent: Layer, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width < 1 or height < 1:
            raise ValueError("Empty box")
        Thing.__init__(self, parent, x, y)
        self.width = width
        self.height = height
        self.colour = colour


class Grid(Thing):
    kind = GRID
    paper = 0  # the one colour behind all of it, if that is known when it is made, which is quicker to draw

    def __init__(
        self, parent: "Layer | None", sheet: "Sheet", x: int, y: int, columns: int, rows: int
    ) -> None:
        Thing.__init__(self, parent, x, y)
        self.sheet = sheet
        self.columns = columns
        self.cells = bytearray(columns * rows)
        self.stale = 0  # a bit for each row that may differ from what is drawn; row 16 shares row 0's

    @property
    def grid(self) -> "Self":
        return self

    def __getitem__(self, index: "int | tuple[int, int]") -> int:
        return self.cells[index if isinstance(index, int) else index[1] * self.columns + index[0]]

    def __setitem__(self, index: "int | tuple[int, int]", tile: int) -> None:
        self.put(index if isinstance(index, int) else index[1] * self.columns + index[0], tile)

    def put(self, index: int, tile: int) -> None:
        if index < 0 or tile >= self.sheet.count:
            raise ValueError("No such cell or tile")
        self.cells[index] = tile
        self.touch_cell(index)

    def touch_cell(self, index: int) -> int:
        """Return the cell after its row, since those before that need no touch of their own."""
        columns = self.columns
        row = index // columns
        if not self.stale >> (row & 15) & 1:  # on a board, setting an attribute of a thing is slow
            self.stale |= 1 << (row & 15)
        if not self.changed:
            self.touch(CONTENTS)
        return (row + 1) * columns


class Guest(Thing):
    """A displayio object of a screen's own, such as a Label. It is drawn as a group that holds only that."""

    kind = GUEST

    def __init__(self, parent: Layer, source: object) -> None:
        Thing.__init__(self, parent, 0, 0)
        self.source = source

    def forget(self) -> None:
        if self.drawn is not None:
            self.drawn.pop()  # it can be in only one group
        self.drawn = None
