"""Makes what screens draw with, at the size that suits the display, and has a renderer draw it.

Screens work in layout pixels: 160 across and `Canvas.height` down, which is at least 120. A display
240 wide or more gets art drawn half as large again. One that is wider still has the 160 in its middle,
and reaches from `Canvas.left` to `Canvas.right`.
"""

from gc import mem_alloc, mem_free  # type: ignore[attr-defined]

from micropython import const

from engine.modules import forget_module, loaded_as
from engine.ui.art_size import LARGE_HEIGHT, LARGE_WIDTH
from engine.ui.sheet import Reel, Sheet, read_sheet
from engine.ui.sprite import Sprite
from engine.ui.text import Text
from engine.ui.things import ARRANGED, COLOURED, GUEST, LAYER, Box, Grid, Layer

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from engine.ui.displayio_renderer import DisplayioRenderer
    from engine.ui.picogame_renderer import PicogameRenderer
    from engine.ui.things import Thing

    __all__ = ["Box", "Grid", "Layer", "Reel", "Sheet"]  # screens take these types from here too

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

RENDERERS = ("engine.ui.displayio_renderer", "engine.ui.picogame_renderer")
# The least heap in which picogame is used, with small art and with large. It needs a byte for each pixel.
_NATIVE_HEAP = const(140_000)
_NATIVE_HEAP_LARGE = const(143_000)


def put(grid: Grid, index: int, tile: int) -> None:
    if grid.cells[index] != tile:
        grid.put(index, tile)


def reveal(thing: "Thing", shown: bool) -> None:
    thing.hidden = not shown


def _has_guests(layer: Layer) -> bool:
    for thing in layer.things:  # noqa: SIM110  (a generator is slower)
        if thing.kind == GUEST or thing.kind == LAYER and _has_guests(thing):
            return True
    return False


class Canvas:
    _renderer: "DisplayioRenderer | PicogameRenderer"

    def __init__(self, display: "BusDisplay") -> None:
        self._display = display
        large = display.width >= LARGE_WIDTH and display.height >= LARGE_HEIGHT
        self.tile = 12 if large else 8
        self._art = open(f"engine/art/{self.tile}.bin", "rb")  # noqa: SIM115  (reels read it in play)
        self.height = display.height * 8 // self.tile
        margin = (display.width - self.pixels(160)) // 2
        self.left = -margin * 8 // self.tile  # of the screen; 0 on all but a wide one
        self.right = 160 - self.left
        self.root = Layer(None, margin)
        self.behind = False  # has anything been put off until the next frame?
        try:
            from picogame import Tilemap

            has_picogame = hasattr(Tilemap, "set_tile")  # builds from before its release differ
        except ImportError:
            has_picogame = False
        # It draws only on a display's bus, and cannot turn the picture.
        suits = has_picogame and not (hasattr(display, "framebuffer") or display.rotation)
        heap = mem_free() + mem_alloc() if suits else 0
        # `native` is false while it saves memory too.
        self._suits = self.native = heap >= (_NATIVE_HEAP_LARGE if large else _NATIVE_HEAP)
        # For Diagnostics. It becomes "both" once a scene has been too large for picogame.
        self.renderer_name = "picogame" if self.native else "displayio"
        self._ahead: dict[str, Sheet] = {}
        self.font = self.sheet("font")
        self._icons: Sheet | None = None
        self._start_renderer(self.native)

    @property
    def icons(self) -> Sheet:
        """Read when a scene first asks, since many need none or only one."""
        self._icons = self._icons or self.sheet("icons")
        return self._icons

    def pixels(self, length: int) -> int:
        return length * self.tile >> 3

    def move(self, thing: "Thing", x: int, y: int) -> None:
        thing.x = x * self.tile >> 3
        thing.y = y * self.tile >> 3

    def colour(self, thing: "Box | Text", colour: int) -> None:
        """Recolour a box, or a text's letters."""
        if thing.colour != colour:
            thing.colour = colour
            thing.touch(COLOURED)

    def paper(self, text: Text, colour: int) -> None:
        """Recolour what is behind the letters of a text that was made with a `paper`."""
        if text.paper != colour:
            text.paper = colour
            text.touch(COLOURED)

    # For the frame loop and the loader.

    def will_be_slow(self, steered: bool = False) -> bool:
        """Will the next refresh take much longer than a frame? A cursor that was `steered` comes first."""
        self.prepare()
        return self._renderer.will_be_slow(steered)

    def is_busy(self, steered: bool) -> bool:
        """Should what can wait, such as the prompt, be written in the next frame?

        A cursor comes first. So does any change with picogame, whose frames are otherwise never late.
        """
        return steered or self.native and not self.behind

    def refresh(self, finish: bool = False) -> None:
        """With `finish`, nothing is put off."""
        self.prepare()
        self._renderer.refresh(finish)
        self.behind = self.root.changed != 0

    def prepare(self) -> None:
        """Have the renderer make its objects for new things, and let go of those for things removed."""
        if self.root.changed & ARRANGED:
            native = self.native and not _has_guests(self.root)
            if native != self._renderer.native:
                self.root.forget()
                forget_module(loaded_as(RENDERERS[not native]))
                self._start_renderer(native)
            self._renderer.arrange()

    def end_scene(self, stage: Layer) -> None:
        """The renderer is not changed yet, since a new one would be made in the midst of a full heap."""
        self.clear(stage)
        if self.native or not self._renderer.native:  # or it has run out of memory in giving way to displayio
            self._renderer.arrange()

    def begin_scene(self, saving: bool) -> None:
        """While it is `saving` memory, displayio draws, from art that is half the size or less."""
        self._icons = None
        if saving or self._suits != self.native:
            self._ahead = {}
        if self._suits and saving == self.native:
            # First, since it may run out of memory.
            self.font.bitmap = read_sheet(self._art, "font", 1 if saving else 8).bitmap
            self.native = not saving
            self.renderer_name = "both"
        if self.native != self._renderer.native:
            self.root.touch(ARRANGED)
            self.prepare()

    def read_ahead(self, names: "tuple[str, ...]") -> None:
        """Any that the last scene read are kept, since a large one may not find room again."""
        self._ahead = {name: sheet for name, sheet in self._ahead.items() if name in names}
        for name in names:
            self._ahead[name] = self.sheet(name)

    def _start_renderer(self, native: bool) -> None:
        with open("engine/art/palette.bin", "rb") as file:
            colours = file.read()
        if native:
            from engine.ui.picogame_renderer import PicogameRenderer

            self._renderer = PicogameRenderer(self._display, self.root, colours)
        else:
            from engine.ui.displayio_renderer import DisplayioRenderer

            self._renderer = DisplayioRenderer(self._display, self.root, colours)

    # These allocate, so screens call them only while they load.

    def sheet(self, name: str) -> Sheet:
        """Every tile, in memory: for grids of several tiles."""
        return self._ahead.get(name) or read_sheet(self._art, name, 8 if self.native else 1)

    def reel(self, name: str) -> Reel:
        """Every tile, left on the drive: for sprites."""
        return Reel(self._art, name)

    def layer(self, parent: Layer, hidden: bool = False) -> Layer:
        layer = Layer(parent)
        layer.shown = not hidden
        return layer

    def clear(self, layer: Layer) -> None:
        """Empty a layer and those within it, so that a stale pointer to one thing keeps no others."""
        for thing in layer.things:
            thing.parent = None
            if thing.kind == LAYER:
                self.clear(thing)
            thing.forget()
        layer.things.clear()  # a new list might find no room
        layer.touch(ARRANGED)

    def box(self, parent: Layer, x: int, y: int, width: int, height: int, colour: int) -> Box:
        """One that spans the layout's 160 pixels reaches both edges of a wide screen too."""
        if x == 0 and width == 160:
            x = self.left
            width = self.right - x
        left = self.pixels(x)
        top = self.pixels(y)
        return Box(parent, left, top, self.pixels(x + width) - left, self.pixels(y + height) - top, colour)

    def tiles(
        self, parent: Layer, sheet: Sheet, x: int, y: int, tile: int = 0, columns: int = 1, rows: int = 1
    ) -> Grid:
        grid = Grid(parent, sheet, self.pixels(x), self.pixels(y), columns, rows)
        grid.put(0, tile)  # which checks it
        grid.cells = bytearray(bytes((tile,)) * (columns * rows))
        return grid

    def sprite(self, parent: "Layer | None", art: "Reel | Sheet", x: int, y: int, tile: int = 0) -> Sprite:
        """One that is only to be stamped on others needs no parent."""
        if isinstance(art, Sheet):
            sprite = Sprite(parent, art, self.pixels(x), self.pixels(y), None)
        else:
            sheet = art.blank(8 if self.native and parent is not None else 4)
            sprite = Sprite(parent, sheet, self.pixels(x), self.pixels(y), art)
        sprite.show(tile)
        return sprite

    def text(
        self, parent: Layer, x: int, y: int, columns: int, colour: int, rows: int = 1, paper: int = CLEAR
    ) -> Text:
        """A character takes 5 by 8 layout pixels. On a `paper` colour it is quicker to draw than on none."""
        spare = self.pixels(columns * 5) - columns * self.font.width  # the large font is narrower
        return Text(
            parent, self.font, self.pixels(x) + spare // 2, self.pixels(y), columns, rows, colour, paper
        )
