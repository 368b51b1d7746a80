"""A row of NeoPixels."""

import digitalio
from micropython import const
from neopixel_write import neopixel_write

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from microcontroller import Pin

_BRIGHTEST = const(15)  # of 255: they sit beside the screen, and dazzle at much more


class PixelLights:
    def __init__(self, pin: "Pin", count: int) -> None:
        self._pin = digitalio.DigitalInOut(pin)
        self._pin.switch_to_output()
        self._pixels = bytearray(3 * count)
        self._shown = -1
        self.show(0, 0)

    def show(self, colour: int, count: int) -> None:
        """Light the first `count` pixels in `colour`, which is 0xRRGGBB."""
        wanted = colour << 3 | count if colour and count else 0
        if wanted == self._shown:
            return
        self._shown = wanted
        pixels = self._pixels
        for at in range(0, len(pixels), 3):
            if at == 3 * count:
                colour = 0
            # The top four bits of each channel, in the pixels' order: green, red, blue.
            pixels[at] = colour >> 12 & _BRIGHTEST
            pixels[at + 1] = colour >> 20 & _BRIGHTEST
            pixels[at + 2] = colour >> 4 & _BRIGHTEST
        neopixel_write(self._pin, pixels)
