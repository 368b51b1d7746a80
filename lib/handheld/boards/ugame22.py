"""uGame22. O is A, X is B and Z is Start. It has no Select, and its backlight is fixed."""

import board

from handheld.pin_buttons import pin_buttons

SCREEN = (320, 240)
ROTATION = 0
BACKLIGHT = None
SPI_MHZ = 80


def buttons() -> object:
    return pin_buttons("BUTTON_", "UP DOWN LEFT RIGHT O X Z")


def speaker() -> object:
    from audiobusio import I2SOut

    from handheld.i2s_speaker import I2sSpeaker

    return I2sSpeaker(I2SOut(board.I2S_BCLK, board.I2S_LRCLK, board.I2S_DIN))
