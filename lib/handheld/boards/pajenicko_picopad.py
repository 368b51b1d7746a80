"""Pajenicko PicoPad. Its battery is left unread: the sense pin is shared with the radio."""

import board

from handheld.pin_buttons import pin_buttons

SCREEN = (320, 240)
ROTATION = 0
BACKLIGHT = "LCD_BL"
SPI_MHZ = 60


def buttons() -> object:
    return pin_buttons("SW_", "UP DOWN LEFT RIGHT A B X Y")


def speaker() -> object:
    from handheld.pwm_speaker import PwmSpeaker

    return PwmSpeaker(board.AUDIO)


def lights() -> object:
    from handheld.pwm_lights import PwmLights

    # The firmware gives the name LED to two pins, and GP22 is the one on the case.
    return PwmLights((board.GP22,), lit_when_low=True)
