"""Makes what screens draw with, at the size that suits the display.

Screens work in layout pixels: 160 across and `Canvas.height` down, which is at least 120. A display
240 wide gets art drawn half as large again, and one 320 wide gets every pixel doubled.
"""

from bitmaptools import readinto
from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const

from engine.ui.text import Text

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    Sheet = tuple[Bitmap, int, int]  # the tiles side by side, and the width and height of one

# The palette, as in assets/palette.txt.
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
GOLD = const(13)
GREEN = const(14)
MOSS = const(15)

POINTER_ICON = const(15)  # of assets/icons.txt


def put(grid: TileGrid, index: int, tile: int) -> None:
    """The firmware redraws a cell that is written, even with the tile that it already has."""
    if grid[index] != tile:
        grid[index] = tile


def reveal(layer: "Group | TileGrid", shown: bool) -> None:
    """The firmware redraws a layer that is shown, even if it was not hidden."""
    if layer.hidden == shown:
        layer.hidden = not shown


class Canvas:
    def __init__(self, display: "BusDisplay") -> None:
        scale = max(1, min(display.width // 160, display.height // 120))
        self.tile = 12 if scale == 1 and display.width >= 240 and display.height >= 180 else 8
        self.height = display.height * 8 // (self.tile * scale)
        self.root = Group(scale=scale)
        self.palette = Palette(16)
        self._inks: list[Palette] = []  # for text and boxes, by colour
        with open("/engine/art/palette.bin", "rb") as file:
            for colour in range(16):
                ink = Palette(2)
                self.palette[colour] = ink[1] = file.read(3)
                ink.make_transparent(0)
                self._inks.append(ink)
        self.palette.make_transparent(0)
        self.font = self.sheet("font")
        self.icons = self.sheet("icons")

    def sheet(self, name: str) -> "Sheet":
        with open(f"/engine/art/{self.tile}/{name}.bin", "rb") as file:
            width, height, count, bits = file.read(4)
            bitmap = Bitmap(width * count, height, 1 << bits)
            readinto(bitmap, file, bits)
        return bitmap, width, height

    def pixels(self, length: int) -> int:
        return length * self.tile >> 3

    def move(self, layer: "Group | TileGrid", x: int, y: int) -> None:
        layer.x = x * self.tile >> 3
        layer.y = y * self.tile >> 3

    def colour(self, grid: TileGrid, colour: int) -> None:
        """Recolour a box, or a text's grid."""
        if grid.pixel_shader is not self._inks[colour]:
            grid.pixel_shader = self._inks[colour]

    # These allocate, so screens call them only while they load.

    def layer(self, parent: Group, hidden: bool = False) -> Group:
        group = Group()
        group.hidden = hidden
        parent.append(group)
        return group

    def box(self, parent: Group, x: int, y: int, width: int, height: int, colour: int) -> TileGrid:
        """One row of pixels, repeated. A `vectorio` shape would ignore the root's scale."""
        row = Bitmap(self.pixels(x + width) - self.pixels(x), 1, 2)
        row.fill(1)
        box = self.tiles(parent, (row, row.width, 1), x, y, 0, 1, self.pixels(y + height) - self.pixels(y))
        self.colour(box, colour)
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

    def text(self, parent: Group, x: int, y: int, columns: int, colour: int, rows: int = 1) -> Text:
        """A character takes 5 by 8 layout pixels."""
        text = Text(self.tiles(parent, self.font, x, y, 0, columns, rows), columns, rows)
        text.grid.x += (self.pixels(columns * 5) - columns * self.font[1]) // 2  # the large font is narrower
        self.colour(text.grid, colour)
        return text
