"""Adafruit PyGamer: a PyBadge with a stick in place of the D-pad."""

import board
from analogio import AnalogIn

from handheld.boards import pybadge
from handheld.stick import StickButtons

SCREEN = (160, 128)
ROTATION = 0
BACKLIGHT = "TFT_LITE"
SPI_MHZ = 60

speaker = pybadge.speaker
lights = pybadge.lights
battery = pybadge.battery


def buttons() -> StickButtons:
    x = AnalogIn(board.JOYSTICK_X)
    y = AnalogIn(board.JOYSTICK_Y)
    return StickButtons(pybadge.shift_register(4), pybadge.KEYS[:4], pybadge.NAMES, x, y)
