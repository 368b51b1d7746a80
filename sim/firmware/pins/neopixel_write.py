"""A string of colour LEDs."""

from .. import _check, _chip
from .digitalio import DigitalInOut as _DigitalInOut


def neopixel_write(digitalinout: _DigitalInOut, buf: "bytes | bytearray") -> None:
    _check.instance(digitalinout, _DigitalInOut, "digitalinout")
    if isinstance(buf, _NO_BUFFERS):
        raise TypeError("object with buffer protocol required")
    pin = digitalinout._pin()
    # A pin that is not an output sends nothing.
    if pin._duty >= 0:
        _chip.chip.pixels_written = len(buf) // 3
        pixels = _chip.chip.neopixels
        for at in range(min(len(buf), len(pixels)) // 3 * 3):
            pixels[at] = buf[at]


_NO_BUFFERS = (list, tuple)
