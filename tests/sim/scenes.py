"""Scenes for any `displayio`. Each generator yields its root group once for each frame to compare."""

import io

import bitmaptools
import displayio
import fontio
import vectorio
from adafruit_display_text.label import Label
from adafruit_displayio_layout.layouts.grid_layout import GridLayout

WIDTH, HEIGHT = 56, 40


def _palette(rng, count, transparent=True):
    palette = displayio.Palette(count)
    for index in range(count):
        palette[index] = rng.getrandbits(24)
    if transparent:
        palette.make_transparent(rng.randrange(count))
    return palette


def _grid(rng):
    """A tile grid and the number of tiles in its sheet."""
    colors = rng.choice((2, 4, 16, 40, 300))
    tile_width, tile_height, across, down = (rng.randint(1, most) for most in (7, 7, 3, 3))
    sheet = displayio.Bitmap(tile_width * across, tile_height * down, colors)
    for index in range(sheet.width * sheet.height):
        sheet[index] = rng.randrange(colors)
    grid = displayio.TileGrid(
        sheet,
        pixel_shader=_palette(rng, colors),
        width=rng.randint(1, 5),
        height=rng.randint(1, 4),
        tile_width=tile_width,
        tile_height=tile_height,
        x=rng.randint(-5, 30),
        y=rng.randint(-5, 20),
    )
    for index in range(grid.width * grid.height):
        grid[index] = rng.randrange(across * down)
    return grid, across * down


def _change_grid(rng, grid, tiles):
    change = rng.choice(("tile", "tile", "tile", "x", "y", "hidden", "flip", "color", "pixel", "palette"))
    colors = len(grid.pixel_shader)
    if change == "tile":
        grid[rng.randrange(grid.width), rng.randrange(grid.height)] = rng.randrange(tiles)
    elif change in ("x", "y"):
        setattr(grid, change, rng.randint(-5, 25))
    elif change == "hidden":
        grid.hidden = not grid.hidden
    elif change == "flip":
        setattr(grid, rng.choice(("flip_x", "flip_y", "transpose_xy")), rng.random() < 0.7)
    elif change == "color":
        grid.pixel_shader[rng.randrange(colors)] = rng.getrandbits(24)
    elif change == "pixel" and (tiles > 1 or grid.width == grid.height == 1):
        # A lone tile that repeats goes stale in the firmware, which test_refresh.py covers.
        grid.bitmap[rng.randrange(grid.bitmap.width * grid.bitmap.height)] = rng.randrange(colors)
    else:
        grid.pixel_shader = _palette(rng, colors)


def changing(rng):
    """Grids and rectangles in nested groups, changed a little before each frame."""
    root, outer, inner = displayio.Group(), displayio.Group(x=3, y=2), displayio.Group(x=-2, y=1)
    groups = (root, outer, inner)
    grids = [_grid(rng) for _ in range(5)]
    colors = _palette(rng, 4, transparent=False)
    shapes = [vectorio.Rectangle(pixel_shader=colors, width=20, height=9, x=9 * n, y=7 * n) for n in range(3)]
    for shape, group in zip(shapes, groups, strict=True):
        group.append(shape)
    root.append(outer)
    outer.append(inner)
    homes = [rng.choice(groups) for _ in grids]
    for (grid, _), home in zip(grids, homes, strict=True):
        home.append(grid)
    for _ in range(10):
        yield root
        for _ in range(3):
            _change_grid(rng, *rng.choice(grids))
        name = rng.choice(("x", "y", "width", "height", "color_index", "hidden"))
        setattr(rng.choice(shapes), name, rng.randint(1, 3 if name == "color_index" else 30))
        rng.choice(shapes).hidden = False
        group, choice = rng.choice(groups[1:]), rng.randrange(8)
        if choice == 0:
            group.scale = rng.randint(1, 3)
        elif choice == 1:
            group.x, group.y = rng.randint(-4, 8), rng.randint(-4, 8)
        elif choice == 2:
            outer.hidden = not outer.hidden
        elif choice == 3 and not outer.hidden:
            which = rng.randrange(len(grids))
            homes[which].remove(grids[which][0])
            homes[which] = group
            group.insert(0, grids[which][0])


def packed(rng):
    """Bitmaps read from random bytes, in every packing."""
    root = displayio.Group()
    for index, bits in enumerate((1, 2, 4, 8, 16, 24, 32, 1, 2, 4)):
        colors = rng.choice((2, 4, 16, 256)) if index < 7 else 1 << bits
        bitmap = displayio.Bitmap(rng.randint(1, 11), 5, colors)
        size = 1 if bits == 24 else rng.choice((1, 2, 4))
        flags = (rng.random() < 0.5 for _ in range(3))
        bitmaptools.readinto(bitmap, io.BytesIO(rng.randbytes(240)), bits, size, *flags)
        x, y = index % 5 * 11, index // 5 * 6
        root.append(displayio.TileGrid(bitmap, pixel_shader=_palette(rng, colors), x=x, y=y))
    yield root


class _Font:
    def __init__(self, rng):
        self._sheet = displayio.Bitmap(4 * 16, 6, 2)
        for index in range(4 * 16 * 6):
            self._sheet[index] = rng.getrandbits(1)

    def get_bounding_box(self):
        return 4, 6

    def get_glyph(self, code):
        return fontio.Glyph(self._sheet, code % 16, 4, 6, 0, 0, 5, 0)


def menu(rng):
    """Adafruit's own Label and GridLayout."""
    font = _Font(rng)
    layout = GridLayout(2, 1, 50, 36, (2, 2), cell_padding=1, divider_lines=True)
    labels = [
        Label(font, text="Play", color=rng.getrandbits(24)),
        Label(font, text="a\nbc", background_color=0x204060, padding_left=2),
        Label(font, text="Up", scale=2),
    ]
    for index, label in enumerate(labels):
        layout.add_content(label, (index % 2, index // 2), (1, 1))
    yield layout
    labels[0].text = "Go"
    labels[1].color = 0xFF8000
    yield layout
    labels[2].hidden = True
    labels[1].background_color = None
    yield layout
