"""Hack Club Sprig. The left pad moves; the right pad is A, B, START and SELECT."""

import board

from handheld.pin_buttons import pin_buttons

SCREEN = (160, 128)
ROTATION = 270
BACKLIGHT = "GP17"
SPI_MHZ = 30


def buttons() -> object:
    return pin_buttons("BUTTON_", "W S A D L K I J")


def speaker() -> object:
    from audiobusio import I2SOut

    from handheld.i2s_speaker import I2sSpeaker

    return I2sSpeaker(I2SOut(board.AUDIO_BCLK, board.AUDIO_LRCLK, board.AUDIO_DIN))


def lights() -> object:
    from handheld.pwm_lights import PwmLights

    return PwmLights((board.WHITE_LED, board.BLUE_LED))
