"""Adafruit PyBadge, PyBadge LC and EdgeBadge."""

import board
import keypad

from handheld.buttons import Buttons
from handheld.keys import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

SCREEN = (160, 128)
ROTATION = 0
BACKLIGHT = "TFT_LITE"
SPI_MHZ = 60

# In the shift register's order.
KEYS = (B, A, START, SELECT, RIGHT, DOWN, UP, LEFT)
NAMES = (b"A", b"B", b"Start", b"Sel")


def shift_register(key_count: int) -> keypad.ShiftRegisterKeys:
    return keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=key_count,
        value_when_pressed=True,
    )


def buttons() -> Buttons:
    return Buttons(shift_register(8), KEYS, NAMES)


def speaker() -> object:
    from audioio import AudioOut
    from digitalio import DigitalInOut

    from handheld.wave_speaker import WaveSpeaker

    return WaveSpeaker(AudioOut(board.SPEAKER), DigitalInOut(board.SPEAKER_ENABLE))


def lights() -> object:
    from handheld.pixel_lights import PixelLights

    return PixelLights(board.NEOPIXEL, 5)


def battery() -> object:
    from handheld.battery import Battery

    return Battery(board.A6, divider=2)
