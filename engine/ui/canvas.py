"""Makes what screens draw with, at the size that suits the display.

Screens work in layout pixels: 160 across and `Canvas.height` down, which is at least 120. A display
240 wide or more gets art drawn half as large again. One that is wider still has the 160 in its middle,
and reaches from `Canvas.left` to `Canvas.right`.
"""

from collections import namedtuple

from bitmaptools import readinto
from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const
from vectorio import Rectangle

from engine.ui.effort import EFFORT, SLOW
from engine.ui.sprite import Sprite
from engine.ui.text import Text

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    Layer = Group
    Grid = TileGrid
    Box = Rectangle

Sheet = namedtuple("Sheet", ("source", "width", "height"))
Reel = Sheet

# The palette, as in assets/palette.txt.
CLEAR = const(0)
INK = const(1)
NIGHT = const(2)
SLATE = const(3)
STONE = const(4)
PALE = const(5)
WHITE = const(6)
SKY = const(7)
BLUE = const(8)
PURPLE = const(9)
RED = const(10)
PINK = const(11)
WOOD = const(12)
GOLD = const(13)
GREEN = const(14)
MOSS = const(15)

_OFF_SCREEN = const(1000)


def put(grid: TileGrid, index: int, tile: int) -> None:
    """The firmware redraws a cell that is written, even with the tile that it already has."""
    if grid[index] != tile:
        grid[index] = tile
        EFFORT[0] += 4


def reveal(layer: "Layer", shown: bool) -> None:
    """The firmware redraws a layer that is shown, even if it was not hidden."""
    if layer.hidden == shown:
        layer.hidden = not shown
        EFFORT[0] += 4


def _shift_hidden(group: "Any", hidden: bool, by: int) -> None:  # noqa: ANN401  (its layers differ in type)
    for index in range(len(group)):
        layer = group[index]
        kind = type(layer)
        if kind is Group:
            _shift_hidden(layer, hidden or layer.hidden, by)
        elif kind is TileGrid and (hidden or layer.hidden):
            layer.y += by


class Canvas:
    def __init__(self, display: "BusDisplay") -> None:
        self._display = display
        self.tile = 12 if display.width >= 240 and display.height >= 180 else 8
        self.height = display.height * 8 // self.tile
        margin = (display.width - self.pixels(160)) // 2
        self.left = -margin * 8 // self.tile  # of the screen; 0 on all but a wide one
        self.right = 160 - self.left
        self.root = Group(x=margin)
        display.root_group = self.root
        self.behind = False
        self.renderer_name = "displayio"
        self.whole = False  # is the whole screen to be drawn?
        self.palette: Any = Palette(16)  # the stubs say that a colour may be None
        with open("/engine/art/palette.bin", "rb") as file:
            for colour in range(16):
                self.palette[colour] = file.read(3)
        self.palette.make_transparent(CLEAR)
        self.font = self.sheet("font")
        self.icons = self.sheet("icons")

    def pixels(self, length: int) -> int:
        return length * self.tile >> 3

    def move(self, layer: "Layer", x: int, y: int) -> None:
        layer.x = x * self.tile >> 3
        layer.y = y * self.tile >> 3

    def colour(self, grid: "Any", colour: int) -> None:  # noqa: ANN401  (a box, or a text's grid)
        """Recolour a box, or the letters of a text's grid."""
        if isinstance(grid, Rectangle):
            if grid.color_index != colour:
                grid.color_index = colour
            return
        if grid.pixel_shader is self.palette:  # not made by `text`
            grid.pixel_shader = self._inks(colour, CLEAR)
        grid.pixel_shader[1] = self.palette[colour]

    def paper(self, grid: "Any", colour: int) -> None:  # noqa: ANN401
        """Recolour what is behind the letters of a text's grid that was made with a `paper`."""
        grid.pixel_shader[0] = self.palette[colour]

    def will_be_slow(self) -> bool:
        return self.whole or EFFORT[0] >= SLOW

    def refresh(self) -> None:
        EFFORT[0] = 0
        if self.whole:
            self.refresh_whole()
        else:
            self._display.refresh()

    def finish(self) -> None:
        self.refresh()

    def prepare(self) -> None:
        pass

    def use_less_memory(self) -> None:
        pass

    def clear(self, layer: Group) -> None:
        self.whole = True
        while len(layer):
            thing = layer.pop()
            if isinstance(thing, Group):
                self.clear(thing)

    def redraw(self) -> None:
        """Draw the whole screen, once. Left to itself, the firmware draws each changed layer's area."""
        self.whole = True
        EFFORT[0] = SLOW

    def refresh_whole(self) -> None:
        """The frame loop calls this in place of a refresh, while `whole` is set."""
        self.whole = False
        display = self._display
        display.root_group = None  # type: ignore[assignment]
        display.root_group = self.root
        # The firmware would note each hidden grid as drawn, and spend the next frame erasing it.
        _shift_hidden(self.root, False, _OFF_SCREEN)
        display.refresh()
        _shift_hidden(self.root, False, -_OFF_SCREEN)

    # These allocate, so screens call them only while they load.

    def sheet(self, name: str) -> "Sheet":
        """Every tile, in memory: for grids of several tiles."""
        with open(f"/engine/art/{self.tile}/{name}.bin", "rb") as file:
            width, height, count, bits = file.read(4)
            bitmap = Bitmap(width * count, height, 1 << bits)
            readinto(bitmap, file, bits)
        return Sheet(bitmap, width, height)

    def reel(self, name: str) -> "Reel":
        """Every tile, left on the drive: for sprites."""
        file = open(f"/engine/art/{self.tile}/{name}.reel", "rb")  # noqa: SIM115  (sprites go on reading it)
        width, height = file.read(2)
        return Sheet(file, width, height)

    def layer(self, parent: Group, hidden: bool = False) -> Group:
        group = Group()
        group.hidden = hidden
        parent.append(group)
        return group

    def box(self, parent: Group, x: int, y: int, width: int, height: int, colour: int) -> Rectangle:
        """One that spans the layout's 160 pixels reaches both edges of a wide screen too."""
        if x == 0 and width == 160:
            x = self.left
            width = self.right - x
        left = self.pixels(x)
        top = self.pixels(y)
        box = Rectangle(
            pixel_shader=self.palette,
            width=self.pixels(x + width) - left,
            height=self.pixels(y + height) - top,
            x=left,
            y=top,
        )
        box.color_index = colour
        parent.append(box)
        return box

    def tiles(
        self, parent: Group, sheet: "Sheet", x: int, y: int, tile: int = 0, columns: int = 1, rows: int = 1
    ) -> TileGrid:
        grid = TileGrid(
            sheet[0],
            pixel_shader=self.palette,
            width=columns,
            height=rows,
            tile_width=sheet[1],
            tile_height=sheet[2],
            default_tile=tile,
        )
        self.move(grid, x, y)
        parent.append(grid)
        return grid

    def sprite(self, parent: Group, art: "Reel | Sheet", x: int, y: int, tile: int = 0) -> Sprite:
        source, width, height = art
        effort = width * height * 2 // (self.tile * self.tile)
        if isinstance(source, Bitmap):
            sprite = Sprite(self.tiles(parent, (source, width, height), x, y), source, None, effort)
        else:
            bitmap = Bitmap(width, height, 16)
            sprite = Sprite(self.tiles(parent, (bitmap, width, height), x, y), bitmap, source, effort)
        sprite.show(tile)
        return sprite

    def text(
        self, parent: Group, x: int, y: int, columns: int, colour: int, rows: int = 1, paper: int = CLEAR
    ) -> Text:
        """A character takes 5 by 8 layout pixels. On a `paper` colour it is quicker to draw than on none."""
        grid = self.tiles(parent, self.font, x, y, 0, columns, rows)
        grid.x += (self.pixels(columns * 5) - columns * self.font[1]) // 2  # the large font is narrower
        grid.pixel_shader = self._inks(colour, paper)
        return Text(grid, columns, rows)

    def _inks(self, colour: int, paper: int) -> Palette:
        inks = Palette(2)
        inks[0] = self.palette[paper]
        inks[1] = self.palette[colour]
        if paper == CLEAR:
            inks.make_transparent(0)
        return inks
