"""The LCD: it keeps its pixels, and changes only the areas that the display sends."""

import functools
from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

import pygame

from sim.firmware.drawing._bitmap import TRANSPARENT, Image, Palette
from sim.firmware.drawing._group import Group
from sim.firmware.drawing._layer import Area, Layer
from sim.firmware.drawing._tilegrid import TileGrid
from sim.importer import StandIns

#: Stands for a transparent pixel. No RGB565 colour widens to it.
_CLEAR = 0x010101
_CLEAR_RGB = (1, 1, 1)


def rgb565(color: int) -> tuple[int, int, int]:
    """The colour that a 16-bit panel shows, with its channels widened so that white stays white."""
    red, green, blue = color >> 16 & 0xF8, color >> 8 & 0xFC, color & 0xF8
    return red | red >> 5, green | green >> 6, blue | blue >> 5


def _surface(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))


def rect_of(area: Area) -> pygame.Rect:
    return pygame.Rect(area.x1, area.y1, area.x2 - area.x1, area.y2 - area.y1)


@functools.cache
def _unpacker(bits: int, place: int) -> bytes:
    return bytes(byte >> (8 - bits - place * bits) & ((1 << bits) - 1) for byte in range(256))


def _colored(bitmap: Image, palette: Palette) -> pygame.Surface:
    """The whole bitmap in a palette's colours. A value that the palette lacks is transparent."""
    clear = _CLEAR_RGB
    colors = [clear if entry & TRANSPARENT else rgb565(entry) for entry in palette._colors]
    size = (bitmap._stride * 8 // bitmap._bits, bitmap._rows)
    if bitmap._bits == 16:
        values = memoryview(bitmap._data).cast("H")
        data = b"".join(bytes(colors[value] if value < len(colors) else clear) for value in values)
        image = pygame.image.frombytes(data, size, "RGB")
    else:
        per_byte = 8 // bitmap._bits
        indices = bytearray(len(bitmap._data) * per_byte)
        for place in range(per_byte):
            indices[place::per_byte] = bitmap._data.translate(_unpacker(bitmap._bits, place))
        image = pygame.image.frombuffer(indices, size, "P")
        image.set_palette((colors + [clear] * 256)[:256])
    return _keyed(image, (bitmap._columns, bitmap._rows))


def _atlas(bitmap: Any) -> pygame.Surface:  # noqa: ANN401
    """The same for a picogame bitmap, whose colours have their bytes swapped for the wire."""
    pixels = bytes(bitmap._pixels()[: bitmap._stride * bitmap._rows])
    if pixels.translate(None, bytes(range(len(bitmap._palette)))):
        raise ValueError("a pixel is beyond its palette, which can crash a board")
    colors = [(color >> 8 | color << 8) & 0xFFFF for color in bitmap._palette]
    palette = [rgb565(color >> 11 << 19 | (color >> 5 & 63) << 10 | (color & 31) << 3) for color in colors]
    if bitmap._clear is not None:
        palette[bitmap._clear] = _CLEAR_RGB
    image = pygame.image.frombuffer(pixels, (bitmap._stride, bitmap._rows), "P")
    image.set_palette(palette)
    return _keyed(image, (bitmap._columns * bitmap._frames, bitmap._rows))


def _keyed(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    sheet = _surface(size)
    sheet.blit(image, (0, 0))
    sheet.set_colorkey(_CLEAR)
    return sheet


def _paint_tiles(
    grid: Any,  # noqa: ANN401  (a TileGrid or a Tilemap)
    sheet: pygame.Surface,
    size: tuple[int, int],
    target: pygame.Surface,
    corner: tuple[int, int],
    part: pygame.Rect,
) -> None:
    width, height = size
    across = sheet.width // width
    blits = []
    for row in range(part.top // height, (part.bottom - 1) // height + 1):
        for column in range(part.left // width, (part.right - 1) // width + 1):
            tile = grid._tiles[row * grid._columns + column]
            source = (tile % across * width, tile // across * height, width, height)
            blits.append((sheet, (corner[0] + column * width, corner[1] + row * height), source))
    target.blits(blits, doreturn=False)


class Panel:
    def __init__(self, stand_ins: StandIns) -> None:
        self._stand_ins = stand_ins
        self._chip = stand_ins["_chip"].chip
        self._displayio = stand_ins["displayio"]
        self.pixels = _surface((self._chip.board.width, self._chip.board.height))
        self.paints = 0
        self._console = ""  # as last painted
        self._scene = self.pixels.copy()
        self._marked: list[pygame.Rect] = []
        self._sheets: WeakKeyDictionary[Image, WeakKeyDictionary[Palette, tuple[object, pygame.Surface]]]
        self._sheets = WeakKeyDictionary()
        self._atlases: WeakKeyDictionary[Any, tuple[object, pygame.Surface]] = WeakKeyDictionary()

    def mark(self, x: int, y: int, width: int, height: int) -> None:
        self._marked.append(pygame.Rect(x, y, width, height))

    def paint(self, root: Group | None) -> None:
        if root is self._displayio.CIRCUITPYTHON_TERMINAL:
            if self._marked or self._console != self._chip.console:
                self.paints += 1
                self._paint_console()
            self._marked.clear()
        else:
            self._paint_marked(self._paint_layer, [] if root is None else [root])

    def paint_scene(self, items: list[Any]) -> None:
        """The visible sprites and tile maps of a picogame scene, from the bottom up."""
        self._paint_marked(self._paint_item, items)

    def _paint_marked(self, paint: Callable[[Any], None], layers: list[Any]) -> None:
        if self._marked:
            self.paints += 1
            self._scene.set_clip(self._marked[0].unionall(self._marked))
            self._scene.fill(0)
            for layer in layers:
                paint(layer)
            self.pixels.blits([(self._scene, area, area) for area in self._marked], doreturn=False)
            self._marked.clear()

    def _paint_item(self, item: Any) -> None:  # noqa: ANN401
        left, top, right, bottom = item._box()
        area = pygame.Rect(left, top, right - left, bottom - top)
        if not (shown := area.clip(self._scene.get_clip())):
            return
        bitmap = item._bitmap
        looks = (getattr(bitmap._source, "_edition", 0), bytes(bitmap._palette))
        if bitmap not in self._atlases or self._atlases[bitmap][0] != looks:
            self._atlases[bitmap] = (looks, _atlas(bitmap))
        sheet, size = self._atlases[bitmap][1], (bitmap._columns, bitmap._rows)
        if hasattr(item, "frame"):
            frame = sheet.subsurface((item.frame % bitmap._frames * size[0], 0), size)
            self._scene.blit(pygame.transform.scale(frame, area.size), area)
        else:
            _paint_tiles(item, sheet, size, self._scene, area.topleft, shown.move(-left, -top))

    def _paint_layer(self, layer: Layer | Any) -> None:  # noqa: ANN401  (each machine has types of its own)
        if layer._unseen:
            return
        if isinstance(layer, self._displayio.Group):
            for child in layer._layers:
                self._paint_layer(child)
            return
        any_layer: Any = layer
        area = rect_of(any_layer._area)
        shown = area.clip(self._scene.get_clip())
        if not shown:
            return
        if isinstance(layer, self._displayio.TileGrid):
            self._paint_grid(layer, area, shown)
            return
        # The firmware paints a shape black where its colour is transparent or missing.
        colors = any_layer._palette._colors
        color = colors[any_layer._color] if any_layer._color < len(colors) else 0
        paint = 0 if color & TRANSPARENT else rgb565(color)
        if not hasattr(layer, "_covers"):
            self._scene.fill(paint, shown)
            return
        left, top = area.x - any_layer._corner(0), area.y - any_layer._corner(1)
        for y in range(shown.top, shown.bottom):
            for x in range(shown.left, shown.right):
                if any_layer._covers(x - left, y - top):
                    self._scene.set_at((x, y), paint)

    def _paint_grid(self, grid: TileGrid, area: pygame.Rect, shown: pygame.Rect) -> None:
        if grid._zoom == 1 and not (grid._flip_x or grid._flip_y or grid._transposed):
            self._paint_tiles(grid, self._scene, area.topleft, shown.move(-area.x, -area.y))
            return
        self._scene.blit(self.picture_of(grid), area)

    def picture_of(self, grid: TileGrid) -> pygame.Surface:
        """The whole grid as it is shown, with a colour key for its transparent pixels."""
        image = _surface((grid._columns * grid._tile_width, grid._rows * grid._tile_height))
        image.fill(_CLEAR)
        self._paint_tiles(grid, image, (0, 0), image.get_rect())
        image = pygame.transform.flip(image, grid._flip_x, grid._flip_y)
        if grid._transposed:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        image = pygame.transform.scale(image, rect_of(grid._area).size)
        image.set_colorkey(_CLEAR)
        return image

    def _paint_tiles(
        self, grid: TileGrid, target: pygame.Surface, corner: tuple[int, int], part: pygame.Rect
    ) -> None:
        sheet = self._sheet(grid._sheet, grid._palette)
        _paint_tiles(grid, sheet, (grid._tile_width, grid._tile_height), target, corner, part)

    def _sheet(self, bitmap: Image, palette: Palette) -> pygame.Surface:
        if bitmap not in self._sheets:
            self._sheets[bitmap] = WeakKeyDictionary()
        by_palette = self._sheets[bitmap]
        editions = (bitmap._edition, palette._edition)
        if palette not in by_palette or by_palette[palette][0] != editions:
            by_palette[palette] = (editions, _colored(bitmap, palette))
        return by_palette[palette][1]

    def _paint_console(self) -> None:
        """The end of what was printed, wrapped under a line that the firmware keeps for its status bar."""
        self._console = self._chip.console
        self.pixels.fill(0)
        if not self._chip.console:
            return
        ink = self._displayio.Palette(2)
        ink[1] = 0xFFFFFF
        font = _colored(self._stand_ins["terminalio"].FONT.bitmap, ink)
        columns, rows = self.pixels.width // 6, self.pixels.height // 12 - 1
        lines = [
            line[start : start + columns]
            for line in self._chip.console.split("\n")
            for start in range(0, len(line) or 1, columns)
        ]
        for row, line in enumerate(lines[-rows:], 1):
            for column, letter in enumerate(line):
                self.pixels.blit(font, (column * 6, row * 12), ((ord(letter) - 32) * 6, 0, 6, 12))
