"""Pimoroni PicoSystem."""

import board

from handheld.pin_buttons import pin_buttons

SCREEN = (240, 240)
ROTATION = 0
BACKLIGHT = "BACKLIGHT"
SPI_MHZ = 60


def buttons() -> object:
    return pin_buttons("SW_", "UP DOWN LEFT RIGHT A B X Y")


def speaker() -> object:
    from handheld.pwm_speaker import PwmSpeaker

    return PwmSpeaker(board.AUDIO)


def lights() -> object:
    from handheld.pwm_lights import PwmLights

    return PwmLights((board.LED_R, board.LED_G, board.LED_B))


def battery() -> object:
    from digitalio import DigitalInOut

    from handheld.battery import Battery

    return Battery(board.BAT_SENSE, divider=3, charger=DigitalInOut(board.VBUS_DETECT))
