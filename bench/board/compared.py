"""Plays a list of moves through the baseline in usual.py, and times and weighs them."""

import gc
import sys

from bench.board import hollow, rig
from bench.board.timed import reference_loop
from bench.board.weighed import make_room_for_names, used

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


class Font:
    """Like `terminalio.FONT`, it makes no Python call to find a glyph."""

    width = shift_x = 6
    height = ascent = 12
    dx = dy = descent = tile_index = 0

    def __init__(self) -> None:
        self.bitmap = hollow.Bitmap(0, 0, 2)  # the firmware's is in flash
        self.get_glyph = dict.fromkeys(range(32, 127), self).get

    def get_bounding_box(self) -> "tuple[int, int]":
        return 6, 12


class Letters:
    """Counts the tile grids that labels make. A board makes them natively, so their time is taken off."""

    count = 0

    def __call__(self, bitmap: hollow.Bitmap, **options: "Any") -> hollow.TileGrid:  # noqa: ANN401
        self.count += 1
        return hollow.TileGrid(bitmap, **options)


def main() -> "Iterator[None]":
    modules: Any = sys.modules
    font = Font()
    if not rig.job.get("timed"):  # every new string is looked for among the names, so these would slow it
        make_room_for_names()
    gc.collect()
    yield
    empty = used()
    from bench.board.usual import Game, Screen

    # A dictionary takes `grid[x, y]` as the firmware does: natively, from a tuple.
    screen = Screen(Game(rig.job["layout"]), font, lambda sheet, **options: {"sheet": sheet})
    letters = Letters()
    label = modules["adafruit_display_text.label"]
    if rig.job.get("timed"):
        label.TileGrid = letters
    palette = hollow.Palette(2)
    moves = []
    references = []
    for move in rig.job["moves"]:
        gc.collect()
        yield
        live = used()
        letters.count = 0
        began = rig.ticks()
        for _ in screen.play(move):
            modules["board"].DISPLAY.refresh()
        ticks = rig.ticks() - began & rig.TICKS_MASK
        moves.append([ticks, letters.count, used() - live, live - empty])
        began = rig.ticks()
        reference_loop(rig.job["reference_passes"])
        references.append(rig.ticks() - began & rig.TICKS_MASK)
        gc.collect()
        yield
        began = rig.ticks()
        for _ in range(moves[-1][1]):
            letters(font.bitmap, pixel_shader=palette, default_tile=0, tile_width=6, tile_height=12, x=0, y=0)
        moves[-1][1] = rig.ticks() - began & rig.TICKS_MASK
    rig.say("moves", moves)
    rig.say("references", references)
    rig.say("face_up", sorted(x + 4 * y for x, y in screen.game.face_up))
