"""The stand-ins refuse what the firmware refuses, with the same kind of exception."""

import pytest

from sim.machine import Machine

SETUP = """
import analogio, array, audiobusio, audiocore, bitmaptools, board, digitalio, io, keypad, pwmio, time, usb_hid
from displayio import *
from microcontroller import nvm
from neopixel_write import neopixel_write
from vectorio import Rectangle

display = board.DISPLAY
sheet, palette, group = Bitmap(8, 4, 3), Palette(3), Group()
grid = TileGrid(sheet, pixel_shader=palette, width=3, height=2, tile_width=4)
box = Rectangle(pixel_shader=palette, width=1, height=1)
wave = audiocore.RawSample(bytes(4))
"""
ANY_BOARD = {
    ValueError: """
        Bitmap(-1, 1, 2)
        Bitmap(1, 1, 0)
        Bitmap(1, 1, 65537)
        sheet[0] = 3; sheet[0] = 4
        sheet.fill(4)
        Palette(0)
        palette.make_transparent(3)
        palette.is_transparent(-1)
        palette[0] = b"12"
        TileGrid(sheet, pixel_shader=palette, tile_width=3)
        TileGrid(sheet, pixel_shader=palette, tile_height=3)
        grid[0] = 1; grid[0] = 2
        grid[0] = -1
        grid.bitmap = Bitmap(4, 4, 3)
        TileGrid(Bitmap(300, 1, 2), pixel_shader=palette, tile_width=1)[0] = 256
        Group(scale=0)
        group.append(sheet)
        group.append(grid); Group().append(grid)
        group.append(box); group.append(box)
        group.remove(grid)
        display.root_group = grid
        Group().append(group); display.root_group = group
        display.root_group = group; Group().append(group)
        display.brightness = 1.1
        Rectangle(pixel_shader=palette, width=0, height=1)
        box.x = 32768
        bitmaptools.readinto(sheet, io.BytesIO(bytes(99)), 3)
        bitmaptools.readinto(sheet, io.BytesIO(bytes(99)), 24, 2)
        nvm[0] = 256
        nvm[0:2] = b"abc"
        nvm[0:2] = array.array("H", [1, 2])
        audiocore.RawSample(array.array("i", [0]))
        time.sleep(-1)
        digitalio.DigitalInOut(board.TX); pwmio.PWMOut(board.TX)
        pin = digitalio.DigitalInOut(board.TX); pin.deinit(); pin.value
        keys = keypad.Keys([board.TX], value_when_pressed=False); keys.deinit(); keys.events
        keypad.Keys([board.TX, board.TX], value_when_pressed=False)
        analogio.AnalogIn(board.TX)
        pwmio.PWMOut(board.TX, frequency=0)
        pwmio.PWMOut(board.TX).duty_cycle = 65536
    """,
    IndexError: """
        sheet[31]; sheet[32]
        sheet[-1]
        sheet[8, 0]
        grid[5]; grid[6]
        grid[-1] = 0
        grid[3, 0]
        palette[3]
        group[0]
        group.pop()
        nvm[len(nvm)]
    """,
    TypeError: """
        palette[0] = 0x1000000
        palette[0] = "red"
        TileGrid(palette, pixel_shader=palette)
        TileGrid(sheet, pixel_shader=sheet)
        TileGrid(sheet, pixel_shader=palette, tile_width=None)
        grid.x = 1.5
        grid[0] = 1.0
        box.width = 2.0
        len(grid)
        keypad.Keys([board.TX], value_when_pressed=False).events.get_into(None)
        digitalio.DigitalInOut(5)
        neopixel_write(board.TX, bytes(3))
        neopixel_write(digitalio.DigitalInOut(board.TX), [0, 0, 0])
        bitmaptools.readinto(sheet, io.StringIO("12345678"), 2)
    """,
    NotImplementedError: """
        sheet[0:2]
        grid[0:2]
        group[0:0]
        nvm[0:2] = [1, 2]
        nvm[0:4:2]
    """,
    AttributeError: """
        grid.fill(0)
        grid.width = 2
        grid.note = 1
        box.note = 1
        group.note = 1
        display.show(group)
        keypad.Event().pressed = False
        pwmio.PWMOut(board.TX).frequency = 440
        digitalio.DigitalInOut(board.TX).value = True
        board.JOYSTICK_X
    """,
    RuntimeError: """
        usb_hid.disable()
        CIRCUITPYTHON_TERMINAL.append(grid)
    """,
    EOFError: "bitmaptools.readinto(sheet, io.BytesIO(bytes(7)), 2)",
    OSError: """
        open("/missing.bin")
        open("/../pyproject.toml")
    """,
    ImportError: """
        import typing
        import enum
        import pygame
        import sim
        from collections import defaultdict
        from struct import Struct
    """,
}
PYBADGE = {
    ValueError: """
        pwmio.PWMOut(board.SPEAKER)
        digitalio.DigitalInOut(board.TFT_LITE)
        import audioio; audioio.AudioOut(board.TX)
        import audioio; wave.sample_rate = 1_000_001; audioio.AudioOut(board.SPEAKER).play(wave)
    """,
    RuntimeError: "import audioio; audioio.AudioOut(board.SPEAKER).pause()",
}
PICOSYSTEM = {
    ValueError: """
        pwmio.PWMOut(board.LED_G)
        pwmio.PWMOut(board.LED_R); pwmio.PWMOut(board.LED_B, frequency=501)
        audiobusio.I2SOut(board.TX, board.AUDIO, board.RX)
    """,
    ImportError: "import audioio",
}
CASES = [
    pytest.param(board_id, line.strip(), kind, id=line.strip())
    for board_id, table in (("pybadge", ANY_BOARD), ("pybadge", PYBADGE), ("pimoroni_picosystem", PICOSYSTEM))
    for kind, lines in table.items()
    for line in lines.strip().splitlines()
]


@pytest.mark.parametrize(("board_id", "line", "kind"), CASES)
def test_the_last_statement_raises(board_id, line, kind):
    *allowed, refused = line.split("; ")
    program = "\n".join([SETUP, *allowed, "def refused():", "    " + refused])
    module = Machine(board_id, files={"case.py": program}).load("case")
    with pytest.raises(kind) as caught:
        module.refused()
    assert caught.type is kind


def test_firmware_10_takes_tiles_above_255():
    displayio = Machine(firmware=10).load("displayio")
    grid = displayio.TileGrid(displayio.Bitmap(300, 1, 2), pixel_shader=displayio.Palette(2), tile_width=1)
    grid[0] = 299
    assert grid[0] == 299
