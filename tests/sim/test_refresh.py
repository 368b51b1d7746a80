"""Which pixels a refresh sends."""

import pytest

from sim.machine import Machine

SCENE = """
import board
from displayio import *
from vectorio import Rectangle

display = board.DISPLAY
display.auto_refresh = False
sheet, palette, paint = Bitmap(16, 8, 2), Palette(2), Palette(2)
palette[1] = paint[0] = 0xFFFFFF
grid = TileGrid(sheet, pixel_shader=palette, width=4, height=3, tile_width=8, x=16, y=16)
box = Rectangle(pixel_shader=paint, width=10, height=5, x=100, y=100)
root, group = Group(), Group()
group.append(grid)
group.append(box)
root.append(group)
display.root_group = root
display.refresh()
"""
TILE, GRID, BOX, SCREEN = 64, 32 * 24, 50, 160 * 128
WHITE, BLACK = (255, 255, 255, 255), (0, 0, 0, 255)


def after(change):
    machine = Machine(files={"scene.py": f"{SCENE}\n{change}\ndisplay.refresh()"})
    machine.load("scene")
    return machine


@pytest.mark.parametrize(
    ("change", "pixels"),
    [
        ("pass", 0),
        ("grid[5] = 1", TILE),
        ("grid[5] = 0", TILE),
        ("grid[0] = grid[5] = 1", 4 * TILE),
        ("grid[0] = grid[11] = 1", GRID),
        ("grid.x = 16; grid.flip_x = False; palette[1] = 0xFFFFFF; group.hidden = False; box.x = 100", 0),
        ("grid.x = 17", 33 * 24),
        ("grid.x = 100", 2 * GRID),
        ("grid.x = 100; grid.x = 16", GRID),
        ("grid.x = 152", GRID + 8 * 24),
        ("grid.hidden = False", GRID),
        ("grid.hidden = True", GRID),
        ("grid.hidden = True; display.refresh(); grid[0] = 1; grid.x = 0", 0),
        ("grid.flip_y = True", GRID),
        ("grid.pixel_shader = palette", GRID),
        ("palette[0] = 1", GRID),
        ("palette.make_opaque(0)", GRID),
        ("sheet[0] = 1", GRID),
        ("group.remove(grid)", GRID),
        ("group.hidden = True", GRID + BOX),
        ("group.scale = 2; display.refresh(); grid[0] = 1", 4 * TILE),
        ("box.x = 101", 11 * 5),
        ("box.x = 0", 2 * BOX),
        ("box.y = 106", 2 * BOX),
        ("box.y = 105", 2 * BOX),
        ("box.x = 0; box.y = 0", 110 * 5 + BOX),
        ("box.width = 10", BOX),
        ("box.width = 20", 2 * BOX),
        ("box.color_index = 0", BOX),
        ("box.hidden = True; display.refresh(); box.hidden = True", BOX),
        ("paint[1] = 5", BOX),
        ("display.root_group = root", 0),
        ("display.root_group = None", SCREEN),
        ("display.brightness = 0.5", 0),
    ],
)
def test_pixels_sent(change, pixels):
    machine = after(change)
    assert machine.pixels_sent == pixels
    machine.display.refresh()
    assert machine.pixels_sent == 0


def test_tile_writes_are_counted_for_each_refresh():
    machine = after("grid[0] = grid[0] = grid[1, 1] = 1")
    assert machine.tiles_written == 3
    machine.display.refresh()
    assert machine.tiles_written == 0


def test_the_screen_changes_only_at_a_refresh():
    machine = after("pass")
    machine.load("scene").box.hidden = True
    machine.advance(100)
    assert machine.screenshot().get_at((100, 100)) == WHITE
    machine.display.auto_refresh = True
    machine.advance(100)
    assert machine.screenshot().get_at((100, 100)) == BLACK


def test_colours_lose_their_low_bits_and_dim_with_the_backlight():
    assert after("paint[0] = 0x070307").screenshot().get_at((100, 100)) == BLACK
    assert 100 < after("display.brightness = 0.3").screenshot().get_at((100, 100)).r < 200


def test_the_shapes_of_a_removed_group_stay_on_the_screen():
    assert after("root.remove(group)").screenshot().get_at((100, 100)) == WHITE


def test_a_groups_scale_moves_a_shape_but_does_not_enlarge_it():
    picture = after("box.x = box.y = 1; group.scale = 2").screenshot()
    assert [picture.get_at((x, 2)) for x in (1, 2, 11, 12)] == [BLACK, WHITE, WHITE, BLACK]


def test_a_transparent_shape_is_black():
    cover = "root.append(Rectangle(pixel_shader=paint, width=160, height=128, color_index=1))"
    machine = after(f"paint[1] = 0xFF; paint.make_transparent(1); {cover}")
    assert machine.screenshot().get_at((100, 100)) == BLACK


def test_a_change_to_a_lone_tile_reaches_only_its_first_copy():
    lone = "dot = Bitmap(1, 1, 2); root.append(TileGrid(dot, pixel_shader=palette, width=2))"
    picture = after(f"{lone}; display.refresh(); dot[0] = 1").screenshot()
    assert (picture.get_at((0, 0)), picture.get_at((1, 0))) == (WHITE, BLACK)
