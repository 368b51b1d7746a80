"""Adafruit's labels and layouts, in our font and palette. Only a scene that imports this loads them.

The crash screen uses it too, so it imports nothing else of ours.
"""

from adafruit_display_text.label import Label
from displayio import Group, Palette
from fontio import Glyph
from micropython import const
from vectorio import Rectangle

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from displayio import Bitmap

    from engine.ui.canvas import Canvas, Layer
    from engine.ui.things import Thing

_LETTERS = const(95)  # from the space on
_UNKNOWN = const(31)  # the question mark


class Font:
    """A sheet of letters, as a Label expects a font to be."""

    descent = 0

    def __init__(self, bitmap: "Bitmap", width: int) -> None:
        self.ascent = bitmap.height
        self._letters = bitmap
        self._pitch = width
        self._space = Glyph(bitmap, 0, 0, bitmap.height, 0, 0, width, 0)  # with no width, it needs no tile

    def get_bounding_box(self) -> "tuple[int, int]":
        return self._pitch, self.ascent

    def get_glyph(self, code: int) -> Glyph:
        if code == 32:
            return self._space
        tile = code - 32 if 0 < code - 32 < _LETTERS else _UNKNOWN
        return Glyph(self._letters, tile, self._pitch, self.ascent, 0, 0, self._pitch, 0)


_colours: "list[bytes]" = []  # the palette, once it has been read


def rgb(colour: int) -> int:
    """One of the palette's colours, as displayio takes it."""
    if not _colours:
        with open("engine/art/palette.bin", "rb") as file:
            _colours.append(file.read())
    return int.from_bytes(_colours[0][3 * colour : 3 * colour + 3], "big")


def label(canvas: "Canvas", words: str, colour: int) -> "Any":  # noqa: ANN401  (the library has no types)
    """A character takes about 5 by 8 layout pixels on any board."""
    return label_in(Font(canvas.font.bitmap, canvas.font.width), words, colour)


def label_in(font: Font, words: str, colour: int) -> "Any":  # noqa: ANN401
    return Label(font, text=words, color=rgb(colour), line_spacing=1)


def table(width: int, height: int, grid: "tuple[int, int]", cells: "Sequence[Any]") -> "Any":  # noqa: ANN401
    """A GridLayout of that many screen pixels. A cell is its content, place, size and anchor."""
    from adafruit_displayio_layout.layouts.grid_layout import GridLayout  # a game may want only `place`

    layout = GridLayout(0, 0, width, height, grid)
    for content, at, size, anchor in cells:
        layout.add_content(content, at, size, anchor, layout_cells=False)
    layout.layout_cells()
    return layout


def reword(placed: "Thing", label: "Any", words: str) -> None:  # noqa: ANN401
    """Change a Label of what `place` returned. The canvas cannot see that by itself."""
    from engine.ui.things import CONTENTS

    label.text = words
    placed.touch(CONTENTS)


def show_guest(group: "Group | Rectangle", shown: bool) -> None:
    if group.hidden == shown:  # the firmware redraws after any assignment
        group.hidden = not shown


class Chart:
    """Bars that stand on its group's corner, from there to the left. `tallest` is in layout pixels."""

    def __init__(self, canvas: "Canvas", count: int, tallest: int, colours: "tuple[int, ...]") -> None:
        inks = Palette(len(colours))
        for index, colour in enumerate(colours):
            inks[index] = rgb(colour)
        self.group = Group()
        self.bars: list[Rectangle] = []
        for index in range(count):
            bar = Rectangle(
                pixel_shader=inks, width=canvas.pixels(4), height=1, x=-canvas.pixels(6) * index, y=0
            )
            self.bars.append(bar)
            self.group.append(bar)
        self._tallest = canvas.pixels(tallest)

    def show(self, values: "list[tuple[int, int]]") -> None:
        """Each is a size and one of the colours, of which the first marks an empty place."""
        most = max([size for size, _ in values] + [1])
        for index, bar in enumerate(self.bars):
            show_guest(bar, index < len(values))
            if bar.hidden:
                continue
            size, colour = values[index]
            height = max(2 if colour else 1, size * self._tallest // most)
            if bar.y != -height or bar.color_index != colour:
                bar.height = height
                bar.y = -height
                bar.color_index = colour


def place(canvas: "Canvas", layer: "Layer", thing: "Any", x: int, y: int) -> "Thing":  # noqa: ANN401
    """Put a Label or a layout on a layer, with its top left corner at layout pixels x, y.

    Labels in the firmware's font get ours, which has a size for each board.
    """
    _give_font(canvas, thing)
    if hasattr(thing, "anchored_position"):
        thing.anchor_point = 0, 0
        thing.anchored_position = canvas.pixels(x), canvas.pixels(y)
    else:
        thing.x = canvas.pixels(x)
        thing.y = canvas.pixels(y)
    layer.append(thing)
    placed: Thing = layer.things[-1]
    return placed


def _give_font(canvas: "Canvas", thing: "Any") -> None:  # noqa: ANN401
    if hasattr(thing, "font"):
        if hasattr(thing.font, "bitmap"):  # only the firmware's has all its letters in one
            thing.font = Font(canvas.font.bitmap, canvas.font.width)
    elif hasattr(thing, "append"):
        for index in range(len(thing)):
            _give_font(canvas, thing[index])
