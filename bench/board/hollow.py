"""Stand-ins for what is native on a board, which cost what native code costs: next to nothing.

They check nothing and draw nothing; the strict ones have done that on CPython. What play touches is a plain
attribute or a built-in function. Each object is within a block of the size of the firmware's.
"""

import io
import sys

from sim.firmware._chip import chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

#: Its position is the time, so that its native `tell` can be `ticks_ms`.
clock = io.BytesIO()


def _ballast(size: int) -> "tuple[int, ...]":
    """One allocation of that many bytes. A bytearray would be two."""
    return (0,) * max(size // 4 - 2, 1)


class Bitmap:
    def __init__(self, width: int, height: int, value_count: int) -> None:
        bits = 1
        while (value_count - 1) >> bits:
            bits *= 2
        self.width = width
        self.height = height
        self.bits_per_value = bits
        self._data = _ballast((width * bits + 31) // 32 * 4 * height)

    def fill(self, value: int) -> None:
        pass


class Palette:
    def __init__(self, color_count: int) -> None:
        self.is_for_text = color_count == 2
        self._data = _ballast(16 * color_count - 16)  # with the object's own 32 bytes: 16, and 16 a colour

    def __getitem__(self, index: int) -> int:
        return 0

    def __setitem__(self, index: int, value: object) -> None:
        pass

    def make_transparent(self, index: int) -> None:
        pass

    make_opaque = make_transparent


class TileGrid(bytearray):
    flip_x = flip_y = transpose_xy = False

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        super().__init__(width * height)
        for index in range(width * height if default_tile else 0):
            self[index] = default_tile
        self.height = height
        # The firmware keeps up to four tiles inside the object, so a fifth attribute would outweigh it.
        if pixel_shader.is_for_text or width * height > 4:
            self.pixel_shader = pixel_shader
        self.x = x
        self.y = y
        self.hidden = False


class Rectangle:
    def __init__(
        self, *, pixel_shader: Palette, width: int, height: int, x: int = 0, y: int = 0, color_index: int = 0
    ) -> None:
        self.pixel_shader = pixel_shader
        self.width = width
        self.height = height
        self.x = x
        self.y = y
        self.color_index = color_index
        self.hidden = False
        self._data = _ballast(16)  # 96 bytes in all


class File:
    """An open file that weighs the firmware's 144 bytes. Only a weighing needs it."""

    def __init__(self, path: str, mode: str = "r") -> None:
        self._file = io.open(path, mode)  # noqa: SIM115, UP020  (this takes the place of `open`)
        self._data = _ballast(96)

    def __getattr__(self, name: str) -> object:
        return getattr(self._file, name)

    def __enter__(self) -> "File":
        return self

    def __exit__(self, *exception: object) -> None:
        self._file.close()


def readinto(
    bitmap: Bitmap,
    file: object,
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
) -> None:
    pass


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int = 0,
    y2: int = 0,
    skip_source_index: int = 0,
    skip_dest_index: int = 0,
) -> None:
    pass


class Group(list[object] if TYPE_CHECKING else list):  # type: ignore[misc]
    scale = 1

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        super().__init__()
        self.x = x
        self.y = y
        self.hidden = False


class Native:
    """Any object of picogame's. These are not weighed."""

    def __init__(self, source: object, cols: object = 1, rows: object = 1, **options: object) -> None:
        self.cols = cols
        self.rows = rows
        self.visible = self.frame = self.scale = self._filling = 0

    def ignore(self, a: object = 0, b: object = 0, c: object = 0) -> int:
        return 0

    def fill(self, value: int) -> None:
        self._filling = value

    def get_tile(self, tx: int, ty: int) -> int:
        return self._filling

    add = refresh = move = touch = set_tile = ignore


class Display:
    def __init__(self) -> None:
        self.width = chip.board.width
        self.height = chip.board.height
        self.root_group = None
        self.auto_refresh = True
        self.rotation = 0
        self.brightness = 1.0
        self.refresh = clock.tell


class Event:
    def __init__(self) -> None:
        self.key_number = self.timestamp = 0
        self.pressed = self.released = False


class EventQueue:
    def __init__(self, size: int) -> None:
        self._ring = bytearray(6 * size)
        self._take = self._next
        self.overflowed = False
        self.clear()

    def clear(self) -> None:
        self._first = self._end = 0
        self.get_into: Any = callable  # is false of an event

    def _record(self, key: int, pressed: bool) -> None:
        self._ring[self._end] = key * 2 + pressed
        self._end += 1
        self.get_into = self._take

    def _next(self, event: Event) -> bool:
        event.key_number = self._ring[self._first] >> 1
        event.pressed = self._ring[self._first] & 1 == 1
        event.released = not event.pressed
        self._first += 1
        if self._first == self._end:
            self.clear()
        return True


class Player:
    def __init__(self, *pins: object) -> None:
        self._buffers = bytearray(256)  # for DMA: two copies of the wave, and the state
        self.stop = clock.tell

    def play(self, sample: object, *, loop: bool = False) -> None:
        pass


class Part:
    """Takes any arguments, and has the attributes of a pin or a sample."""

    def __init__(self, *arguments: object, **options: object) -> None:
        self._held = arguments
        self.value = self.duty_cycle = self.frequency = self.sample_rate = self.direction = 0

    def switch_to_output(self, value: bool = False) -> None:
        pass


def install() -> None:
    """Put these in the place of the strict stand-ins."""
    modules: Any = sys.modules
    for kind in (Bitmap, Palette, TileGrid, Group):
        setattr(modules["displayio"], kind.__name__, kind)
    modules["bitmaptools"].readinto = readinto
    modules["bitmaptools"].blit = blit
    modules["vectorio"].Rectangle = Rectangle
    for name in ("Bitmap", "Sprite", "Tilemap", "Display", "Scene") if "picogame" in modules else ():
        setattr(modules["picogame"], name, Native)
    modules["board"].DISPLAY = Display()
    chip.display = None
    modules["keypad"].Event = Event
    modules["keypad"].EventQueue = EventQueue
    modules["audiobusio"].I2SOut = Player
    if "audioio" in modules:
        modules["audioio"].AudioOut = Player
    modules["audiocore"].RawSample = modules["pwmio"].PWMOut = modules["digitalio"].DigitalInOut = Part
    modules["neopixel_write"].neopixel_write = lambda pin, colours: None
    modules["microcontroller"].nvm = chip.nvm
    modules["supervisor"].ticks_ms = clock.tell
    modules["os"].sync = clock.tell
