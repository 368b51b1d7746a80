"""Draws the canvas with picogame, the firmware's native renderer, at about the speed of the wire.

A scene is a flat list, with no layers and no rectangles. So each thing is given its place on the screen,
a single cell is a sprite, and all else is a tile map.

A game that changes much has spent most of its frame on that, so the pixels follow in the next one or two.
Only a cursor never waits.
"""

from array import array

import picogame
from micropython import const
from picogame import PAL8, Bitmap, Scene, Sprite, Tilemap, rgb565

from engine.ui.things import ALL_ROWS, ARRANGED, BOX, COLOURED, CONTENTS, GRID, LAYER, PLACED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from engine.ui.things import Grid, Layer

_STRIP_ROWS = const(2)
_ROOM = const(11_500)  # pixels, in a frame that is only for drawing
_ALL = const(1_000_000)
_NO_TILE = const(255)  # the firmware skips a tile that the sheet lacks, and that is how a tile map hides


class PicogameRenderer:
    native = True

    def __init__(self, display: "BusDisplay", root: "Layer", colours: bytes) -> None:
        display.root_group = None  # type: ignore[assignment]
        try:
            self._target: "Any" = picogame.Display(display)
        except (AttributeError, NotImplementedError):  # this board lacks the faster way
            self._target = display
        self._root = root
        self._screen = display.width * display.height
        self._most = min(_ROOM, self._screen * 2 // 5)  # small screens have the slower wires
        self._room = 0  # pixels that this frame can still send
        self._waited = 0  # pixels that the last frame left
        self._steered = False
        self._palette = array("H", [0] * 16)
        for colour in range(1, 16):
            self._palette[colour] = rgb565(*colours[3 * colour : 3 * colour + 3])
        self._strips = (
            bytearray(2 * _STRIP_ROWS * display.width),
            bytearray(2 * _STRIP_ROWS * display.width),
        )
        self._line = bytes(display.width)  # a box is this one tile, in each of its rows
        self._scene = Scene(self._target, *self._strips)

    def arrange(self) -> None:
        """A scene grows only at the top, so it is made afresh."""
        scene = self._scene = Scene(self._target, *self._strips)
        self._room = _ALL
        things: list[Any] = []
        _gather(self._root, things)
        for thing in things:
            if thing.drawn is None:
                thing.drawn = self._make_box(thing) if thing.kind == BOX else self._make_grid(thing)
                thing.changed = PLACED | ARRANGED
        for thing in things:
            scene.add(thing.drawn[0])
        self._update(self._root, self._root.left, 0, True, 0)

    def will_be_slow(self, steered: bool) -> bool:
        self._steered = steered
        return False

    def refresh(self, finish: bool) -> None:
        root = self._root
        if root.changed and (finish or self._room >= 0):
            little = self._screen // 12
            weight = 0 if finish or self._room else _weigh(root, 0)
            waited = self._waited
            self._waited = weight
            if weight <= little or weight > 2 * self._screen:  # another screen is late anyway
                self._room = _ALL
            elif self._steered:
                self._room = little
            elif weight <= waited + little:
                self._room = self._most
            else:
                return
            self._update(root, root.left, 0, True, 0)
            if self._room < 0:  # sending it takes all of a frame
                root.changed = CONTENTS
                return
        if not root.changed:
            self._waited = 0
        self._room = 0
        self._scene.refresh()

    def _make_box(self, box: "Any") -> "tuple[Tilemap, array[int]]":  # noqa: ANN401
        inks = array("H", (self._palette[box.colour],))
        line = self._line if box.width <= len(self._line) else bytes(box.width)
        return Tilemap(Bitmap(line, box.width, 1, format=PAL8, palette=inks), 1, box.height), inks

    def _make_grid(self, grid: "Any") -> "tuple[Sprite | Tilemap, array[int]]":  # noqa: ANN401
        sheet = grid.sheet
        cells = grid.cells
        inks = self._palette
        clear: int | None = 0
        if grid.kind != GRID:
            inks = array("H", (inks[grid.paper], inks[grid.colour]))
            clear = None if grid.paper else 0
        bitmap = Bitmap(
            sheet.bitmap,
            sheet.width,
            sheet.height,
            format=PAL8,
            palette=inks,
            frames=sheet.count,
            stride=sheet.bitmap.width + 3 & -4,  # displayio's rows are whole words
            transparent=clear,
        )
        grid.stale = ALL_ROWS * any(cells)
        if len(cells) > 1:
            if grid.parent.scale != 1:
                raise ValueError("A scaled layer holds only single cells")
            return Tilemap(bitmap, grid.columns, len(cells) // grid.columns), inks
        sprite = Sprite(bitmap)
        sprite.scale = grid.parent.scale
        return sprite, inks

    def _update(self, layer: "Layer", x: int, y: int, shown: bool, inherited: int) -> None:
        """`x` and `y` are the layer's corner on the screen. `inherited` is PLACED if the layer has been."""
        layer.changed = 0
        scale = layer.scale
        for thing in layer.things:
            how = thing.changed | inherited
            if not how:
                continue
            passed_on = how & PLACED
            if self._room < _ALL and shown and not inherited and (passed_on or thing.in_one_piece):
                weight = _weigh(thing, 0)
                if weight > self._room < self._most:  # nothing is too large for a frame of its own
                    layer.touch(CONTENTS)
                    continue
                self._room -= weight
                self._waited -= weight
                passed_on |= CONTENTS
            left = x + thing.left * scale
            top = y + thing.top * scale
            if thing.drawn is None:  # a layer
                self._update(thing, left, top, shown and thing.shown, passed_on)
            else:
                self._draw(thing, how, left, top, shown and thing.shown)

    def _draw(self, thing: "Any", how: int, x: int, y: int, shown: bool) -> None:  # noqa: ANN401
        thing.changed = 0
        drawn, inks = thing.drawn
        is_box = thing.kind == BOX
        if how & COLOURED:
            inks[-1] = self._palette[thing.colour]
            if not is_box:
                inks[0] = self._palette[thing.paper]
        if is_box or len(thing.cells) > 1:
            if shown or how & ARRANGED:
                drawn.move(x, y)
            blank = how & ARRANGED  # a new one is
            if shown == (drawn.get_tile(0, 0) == _NO_TILE):
                blank = True
                drawn.fill(0 if shown else _NO_TILE)
                if not is_box:
                    thing.stale = ALL_ROWS
            if not shown:
                return
            if how & COLOURED:
                _touch(drawn, 0, 0)
                _touch(drawn, drawn.cols - 1, drawn.rows - 1)
            if not is_box and thing.stale:
                _copy_rows(thing, drawn, blank)
            return
        drawn.move(x, y)
        drawn.visible = shown
        if thing.stale or how & COLOURED:
            thing.stale = 0
            drawn.frame = thing.cells[0]
            drawn.touch()


def _gather(layer: "Layer", things: "list[Any]") -> None:
    """All but the layers, from the bottom up."""
    layer.changed |= CONTENTS
    for thing in layer.things:
        if thing.kind == LAYER:
            _gather(thing, things)
        else:
            things.append(thing)


def _weigh(thing: "Any", inherited: int) -> int:  # noqa: ANN401
    """About how many pixels its changes cover."""
    how = thing.changed | inherited
    weight = 0
    if not (thing.shown or thing.changed & PLACED):
        return 0
    if thing.kind == LAYER:
        how &= PLACED
        for each in thing.things:
            if how or each.changed:
                weight += _weigh(each, how)
    elif thing.kind == BOX:
        weight = thing.width * thing.height
    else:
        rows = len(thing.cells) // thing.columns
        if not how & (PLACED | COLOURED):
            stale = thing.stale & (1 << min(rows, 16)) - 1
            rows = 0
            while stale:
                stale &= stale - 1
                rows += 1
        weight = rows * thing.columns * thing.sheet.width * thing.sheet.height
    return weight


def _copy_rows(grid: "Grid", tiles: Tilemap, blank: int) -> None:
    cells = grid.cells
    columns = grid.columns
    for row in range(tiles.rows):
        if grid.stale >> (row & 15) & 1:
            start = row * columns
            for column in range(columns):
                if not blank or cells[start + column]:
                    tiles.set_tile(column, row, cells[start + column])
    grid.stale = 0


def _touch(tiles: Tilemap, column: int, row: int) -> None:
    """A scene does not notice a change of palette. It redraws all that lies between changed tiles."""
    tile = tiles.get_tile(column, row)
    tiles.set_tile(column, row, tile ^ 1)
    tiles.set_tile(column, row, tile)
