"""Fixed scenes that show what the firmware's drawing costs. Copy this file to a board as code.py.

It prints each step's name and microseconds. tools/fit_costs.py turns those into the model's prices, and
tests/sim/test_cost.py holds the model to them. It uses nothing of the game's.
"""

import time

import bitmaptools
import board
from displayio import Bitmap, Group, Palette, TileGrid
from vectorio import Rectangle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    Steps = Iterator[tuple[str, Callable[[], object]]]

display: "Any" = board.DISPLAY  # type: ignore[attr-defined]
WIDTH, HEIGHT = display.width, display.height
TILE = 12
EMPTY, SOLID, SPARSE, DISC = range(4)
_seed = 1


def below(limit: int) -> int:
    global _seed
    _seed = _seed * 75 % 65537
    return _seed % limit


def make_sheet(colours: int) -> Bitmap:
    sheet = Bitmap(4 * TILE, TILE, colours)
    for y in range(TILE):
        for x in range(TILE):
            colour = 1 + (x + y) % (colours - 1)
            sheet[SOLID * TILE + x, y] = colour
            sheet[SPARSE * TILE + x, y] = colour * (below(4) == 0)
            sheet[DISC * TILE + x, y] = colour * ((2 * x - 11) ** 2 + (2 * y - 11) ** 2 < 130)
    return sheet


def make_palette(colours: int, clear: bool) -> Palette:
    palette = Palette(colours)
    for index in range(colours):
        palette[index] = 0x102030 * (index % 5 + 1)
    if clear:
        palette.make_transparent(0)
    return palette


ART, FONT = make_sheet(16), make_sheet(2)
COLOURS, INK, PAPER = make_palette(16, True), make_palette(2, True), make_palette(2, False)


def grid(
    columns: int, rows: int, tile: int, x: int = 0, y: int = 0, text: "Palette | None" = None
) -> TileGrid:
    return TileGrid(
        ART if text is None else FONT,
        pixel_shader=COLOURS if text is None else text,
        width=columns,
        height=rows,
        tile_width=TILE,
        tile_height=TILE,
        default_tile=tile,
        x=x,
        y=y,
    )


def sheet_of(tile: int) -> TileGrid:
    return grid(WIDTH // TILE + 1, HEIGHT // TILE + 1, tile)


def box(width: int = WIDTH, height: int = HEIGHT, x: int = 0, y: int = 0) -> Rectangle:
    made = Rectangle(pixel_shader=COLOURS, width=width, height=height, x=x, y=y)
    made.color_index = 1 + below(15)
    return made


def group(layers: "list[Any]", hidden: bool = False, scale: int = 1) -> Group:
    made = Group(scale=scale)
    made.hidden = hidden
    for layer in layers:
        made.append(layer)
    return made


def unseen(layer: "Any") -> "Any":  # noqa: ANN401
    layer.hidden = True
    return layer


def stacks() -> "Iterator[tuple[str, list[Any]]]":
    """Whole screens, each of which stresses one part of the loop."""
    yield "nothing", []
    yield "box", [box()]
    yield "grid", [sheet_of(SOLID)]
    yield "doubled grid", [group([sheet_of(SOLID)], scale=2)]
    yield "two clear grids", [sheet_of(EMPTY), sheet_of(EMPTY)]
    yield "discs on a box", [box(), sheet_of(DISC)]
    yield "grids under a cover", [sheet_of(SOLID) for _ in range(4)]
    yield "grids under a narrow box", [sheet_of(SOLID) for _ in range(4)] + [box(WIDTH - 8, HEIGHT - 8)]
    yield "boxes under a narrow box", [box() for _ in range(4)] + [box(WIDTH - 8, HEIGHT - 8)]
    yield "hidden grids", [unseen(grid(1, 1, DISC)) for _ in range(60)]
    yield "hidden groups", [group([grid(1, 1, DISC)], True) for _ in range(60)]
    yield "grids off the screen", [grid(1, 1, DISC, -50, -50) for _ in range(60)]
    yield (
        "thin boxes",
        [box(1, HEIGHT, 9 * at) for at in range(12)] + [box(WIDTH, 1, 0, 9 * at) for at in range(12)],
    )
    yield "thin grids", [grid(1, HEIGHT // TILE, SPARSE, 1 - TILE) for _ in range(12)]
    yield "flat grids", [grid(WIDTH // TILE, 1, SPARSE, 0, 1 - TILE) for _ in range(12)]


def any_layer() -> "Any":  # noqa: ANN401
    x, y, kind = below(WIDTH) - 10, below(HEIGHT) - 10, below(5)
    if kind == 0:
        return box(4 + below(WIDTH // 2), 2 + below(HEIGHT // 3), x, y)
    if kind == 1:
        return grid(2 + below(10), 1, SPARSE, x // 2, y, PAPER if below(2) else INK)
    return grid(1 + below(3), 1 + below(3), 1 + below(3), x, y)


def change(layer: "Any") -> None:  # noqa: ANN401
    how = below(5)
    if how == 0:
        layer.hidden = not layer.hidden
    elif how == 1:
        layer.x += below(61) - 30
    elif how == 2:
        layer.y += below(61) - 30
    elif isinstance(layer, Rectangle):
        layer.color_index = 1 + below(15)
    else:
        layer[below(layer.width * layer.height)] = below(4)


def tables() -> "Steps":
    """Crowds of small layers on a backdrop, like a game's, and changes to them."""
    for number in range(4):
        layers = [any_layer() for _ in range(20 + 15 * number)]
        panels = [group(layers[at : at + 5]) for at in range(0, len(layers), 5)]
        root = group([sheet_of(SOLID) if number == 1 else box()] + panels)
        display.root_group = root
        yield f"table {number}", display.refresh
        for step in range(12):
            for _ in range(step):
                change(layers[below(len(layers))])
            if step % 4 == 3:
                panel = panels[below(len(panels))]
                panel.hidden = not panel.hidden
            yield f"table {number} change {step}", display.refresh
        display.root_group = None
        display.root_group = root
        yield f"table {number} again", display.refresh
        yield f"table {number} after", display.refresh


def reads() -> "Steps":
    with open("/code.py", "rb") as file:
        for width, height in ((8, 8), (12, 12), (36, 36), (8, 64), (128, 8), (96, 48)):
            bitmap = Bitmap(width, height, 16)

            def read(bitmap: Bitmap = bitmap) -> None:
                for at in range(8):
                    file.seek(at * 2711 % 4000)
                    bitmaptools.readinto(bitmap, file, 4)

            yield f"read {width}x{height}", read


def steps() -> "Steps":
    """Each step's name, and what to time."""
    display.auto_refresh = False
    for name, layers in stacks():
        display.root_group = group(layers)
        yield name, display.refresh
    yield from tables()
    yield from reads()


if __name__ == "__main__":
    for name, action in steps():
        time.sleep(0.001)
        began = time.monotonic_ns()
        action()
        print(f"{name}: {(time.monotonic_ns() - began) // 1000}")
    time.sleep(0.001)
