"""Draws the canvas with displayio, which every board has, and which pays for each pixel of each layer.

What moves, appears or disappears is drawn at once, and so is a single cell. The cells and colours of larger
grids wait for a frame that has room, so that a cursor never waits for its caption. Costs are in pixels.
"""

from displayio import Group, Palette, TileGrid
from micropython import const
from vectorio import Rectangle

from engine.ui.things import ADDED, ALL_ROWS, ARRANGED, BOX, COLOURED, CONTENTS, GUEST, LAYER, PLACED, TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from engine.ui.things import Grid, Layer

_ROOM = const(3000)  # in a frame in which the game has been at work too
_ROOM_WHEN_BEHIND = const(4200)
_SLOW = const(7000)  # a frame with this much is late whatever is done, so it may as well draw everything
_LONG = const(19_200)  # this much, or a third of the screen, would be half drawn for too long
_ALL = const(1_000_000)
_RUN = const(2700)  # the most that a grid draws in one refresh: a line of large text
_GAP = const(6)  # the longest step from one changed cell to the next in a run
_REFRESH = const(250)  # what a refresh costs by itself
_OUT_OF_SIGHT = const(1000)


class DisplayioRenderer:
    native = False

    def __init__(self, display: "BusDisplay", root: "Layer", colours: bytes) -> None:
        self._display = display
        self._root = root
        self._screen = display.width * display.height
        self._palette: Any = Palette(16)  # the stubs say that a colour may be None
        for colour in range(16):
            self._palette[colour] = colours[3 * colour : 3 * colour + 3]
        self._palette.make_transparent(0)
        self._spent = self._screen  # by this frame so far
        self._room = 0  # for what can wait; -1 once the rest has been brought up to date
        self._next_room = _ROOM
        self._waiting = 0  # in the rows that have changed
        root.drawn = Group(x=root.left)

    def arrange(self) -> None:
        self._arrange(self._root)

    def will_be_slow(self, steered: bool = False) -> bool:
        if self._root.changed and not self._room:
            self._room = -1
            self._waiting = 0
            self._update_all(True)
            if steered:
                self._spent += self._spent or _REFRESH  # a cursor is drawn where it was too
                self._next_room = min(_ROOM, self._screen // 12)  # small letters are many cells
            elif self._waiting >= min(max(_SLOW, self._screen // 3), _LONG):
                self._spent = max(self._spent, _SLOW)
        return self._spent >= _SLOW

    def refresh(self, finish: bool) -> None:
        root = self._root
        finish = self.will_be_slow() or finish
        if self._spent >= self._screen * 3 // 4:  # layers that overlap are drawn once for each
            self._refresh_whole()
        elif root.changed:
            self._catch_up(_ALL if finish else self._next_room)
        else:
            self._display.refresh()
        self._spent = self._room = 0
        # The room grows while anything waits, so that an animation cannot keep it waiting for ever.
        self._next_room = max(_ROOM_WHEN_BEHIND, self._next_room + 100) if root.changed else _ROOM

    def _catch_up(self, room: int) -> None:
        """A grid has one changed area a refresh, so cells that are far apart need a refresh each."""
        self._room = room
        self._update_all(True)
        while True:
            self._display.refresh()
            spent = self._spent = self._spent + _REFRESH
            if not self._root.changed or spent >= room:
                return
            self._update_all(True)
            if self._spent == spent:
                return

    def _refresh_whole(self) -> None:
        """Draw each pixel once. Left to itself, the firmware draws each changed layer's area."""
        self._update_all(False)
        self._display.root_group = None  # type: ignore[assignment]
        self._display.root_group = self._root.drawn
        # The firmware would note each hidden grid as drawn, and spend the next frame erasing it.
        _shift_hidden(self._root, True, _OUT_OF_SIGHT)
        self._display.refresh()
        _shift_hidden(self._root, True, -_OUT_OF_SIGHT)

    def _arrange(self, layer: "Layer") -> None:
        """Refill its group from the first difference on."""
        layer.changed = layer.changed & ~ARRANGED | CONTENTS
        group = layer.drawn
        same = 0
        for thing in layer.things:
            if same == len(group) or group[same] is not thing.drawn:
                break
            same += 1
        if same < len(group):
            self._spent += self._screen * 2 // 3  # the firmware redraws one rectangle round all that go
        while same < len(group):
            if isinstance(group.pop(), Group):
                self._spent += self._screen  # it would leave the group's rectangles on the screen
        for thing in layer.things:
            if thing.drawn is None:
                thing.changed |= PLACED | ARRANGED
                thing.drawn = self._make(thing)
            if thing.changed & ARRANGED and thing.kind == LAYER:
                self._arrange(thing)
            same -= 1
            if same < 0:
                group.append(thing.drawn)
                thing.changed |= ADDED

    def _make(self, thing: "Any") -> "Group | Rectangle | TileGrid":  # noqa: ANN401
        if thing.kind == LAYER:
            return Group(scale=thing.scale)
        if thing.kind == GUEST:
            group = Group()
            group.append(thing.source)
            return group
        if thing.kind == BOX:
            return Rectangle(
                pixel_shader=self._palette, width=thing.width, height=thing.height, x=thing.left, y=thing.top
            )
        inks = self._palette
        if thing.kind == TEXT:
            inks = Palette(2)
            thing.changed |= COLOURED
            if not thing.paper:
                inks.make_transparent(0)
        elif thing.paper:
            inks = Palette(16)
            for colour in range(16):
                inks[colour] = self._palette[colour or thing.paper]
        thing.stale = ALL_ROWS * any(thing.cells)
        sheet = thing.sheet
        return TileGrid(
            sheet.bitmap,
            pixel_shader=inks,
            width=thing.columns,
            height=len(thing.cells) // thing.columns,
            tile_width=sheet.width,
            tile_height=sheet.height,
        )

    def _update_all(self, seen: bool) -> None:
        self._root.changed = self._update(self._root.things, seen, False)

    def _update(self, things: "list[Any]", seen: bool, placed: bool) -> int:
        """`seen`: is their layer on the screen, or was it? `placed`: has it moved, appeared or gone?

        Returns CONTENTS if some change still waits. Only this calls itself, since the stack is short.
        """
        waiting = 0
        for thing in things:
            if not (thing.changed or placed):
                continue
            drawn = thing.drawn
            is_seen = seen and thing.shown
            is_placed = placed or thing.changed >= ADDED
            # The firmware redraws after each assignment, even if the value stays the same.
            if thing.changed & PLACED:
                thing.changed ^= PLACED
                if drawn.x != thing.left or drawn.y != thing.top:
                    drawn.x = thing.left
                    drawn.y = thing.top
                    is_placed = True
                if drawn.hidden == thing.shown:
                    drawn.hidden = not thing.shown
                    is_seen = seen
                    is_placed = True
            if thing.kind != LAYER:
                self._draw(thing, is_seen, is_placed)
            elif is_placed or not (is_seen and thing.in_one_piece):
                thing.changed = self._update(thing.things, is_seen, is_placed)
            elif self._has_room(_RUN):
                self._spent += _RUN
                thing.changed = self._update(thing.things, False, False)
            waiting |= thing.changed
        return waiting and CONTENTS

    def _draw(self, thing: "Any", seen: bool, placed: bool) -> None:  # noqa: ANN401
        if thing.kind == BOX:
            if thing.drawn.color_index != thing.colour:
                thing.drawn.color_index = thing.colour
                placed = True
            if seen and placed:
                self._spent += thing.width * thing.height
            thing.changed = 0
        elif thing.kind == GUEST:
            self._spent += _SLOW * seen
            thing.changed = 0
        else:
            self._draw_grid(thing, seen, placed)

    def _has_room(self, cost: int) -> bool:
        return self._spent + cost <= self._room or self._room > 0 and not self._spent

    def _draw_grid(self, grid: "Any", seen: bool, placed: bool) -> None:  # noqa: ANN401
        drawn = grid.drawn
        coloured = grid.changed & COLOURED
        if seen and (placed or coloured or grid.stale):
            count = len(grid.cells)
            cell = grid.sheet.width * grid.sheet.height
            # A change of colour cannot be drawn in runs, so once it has waited it may overrun the room.
            if (
                placed
                or count == 1
                or coloured
                and self._has_room(_RUN if self._room > _ROOM else cell * count)
            ):
                self._spent += cell * count
            else:
                if self._room < 0:
                    for row in range(count // grid.columns):
                        self._waiting += cell * grid.columns * (grid.stale >> (row & 15) & 1)
                if not coloured and self._has_room(min(_RUN, cell * count)):
                    self._spent += cell * _copy_run(grid, _RUN // cell or 1)
                grid.changed = coloured or grid.stale and CONTENTS
                return
        if coloured:
            drawn.pixel_shader[0] = self._palette[grid.paper]
            drawn.pixel_shader[1] = self._palette[grid.colour]
        if grid.stale:
            is_new = grid.changed & ARRANGED  # and so blank. Asking the firmware for a cell is slow.
            at = 0
            for tile in grid.cells:
                if tile != (0 if is_new else drawn[at]):
                    drawn[at] = tile
                at += 1  # noqa: SIM113  (`enumerate` allocates)
        grid.changed = grid.stale = 0


def _copy_run(grid: "Grid", most: int) -> int:
    """Copy the first changed cell, those near it in its row, and those below. Return how many it spans."""
    drawn = grid.drawn
    cells = grid.cells
    columns = grid.columns
    stale = grid.stale
    grid.stale = left = right = bottom = 0
    top = -1
    for row in range(len(cells) // columns):
        bit = stale & 1 << (row & 15)
        if bit and top >= 0 and (row > bottom + 1 or (row - top + 1) * (right - left + 1) > most):
            grid.stale |= bit
        elif bit:
            at = row * columns
            for column in range(columns):
                if drawn[at] != cells[at]:
                    if top < 0:
                        left = right = column
                        top = row
                    if row == top and column <= right + _GAP and column < left + most:
                        right = column
                    if left <= column <= right:
                        drawn[at] = cells[at]
                        bottom = row
                    else:
                        grid.stale |= bit
                at += 1
    return 0 if top < 0 else (bottom - top + 1) * (right - left + 1)


def _shift_hidden(layer: "Layer", shown: bool, by: int) -> None:
    for thing in layer.things:
        if thing.kind == LAYER:
            _shift_hidden(thing, shown and thing.shown, by)
        elif not (shown and thing.shown) and BOX < thing.kind < GUEST:
            thing.drawn.y += by
