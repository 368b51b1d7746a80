"""A Raspberry Pi Pico with a 240x240 ST7789 screen, six buttons and a piezo.

Screen: GP18 to SCK, GP19 to SDA, GP16 to DC, GP17 to CS, GP21 to RST and GP20 to the backlight.
Buttons, each from its pin to ground: GP2 up, GP3 down, GP4 left, GP5 right, GP6 A and GP7 B. Piezo: GP14.
"""

import board

from handheld.pin_buttons import pin_buttons

BOARD_ID = "raspberry_pi_pico"


def display() -> object:
    from busdisplay import BusDisplay
    from busio import SPI
    from fourwire import FourWire

    spi = SPI(board.GP18, MOSI=board.GP19)
    bus = FourWire(spi, command=board.GP16, chip_select=board.GP17, reset=board.GP21, baudrate=62_500_000)
    # Each line is a command, a count of bytes (plus 0x80 if a pause follows), the bytes, and the pause in ms.
    start_up = (
        b"\x01\x80\x96"  # reset
        b"\x11\x80\x78"  # wake
        b"\x3a\x01\x55"  # 16 bits a pixel
        b"\x36\x01\x00"  # which way up; for another, change this byte, since `rotation` rules out picogame
        b"\x21\x00"  # invert, as most of these panels need
        b"\x13\x00"  # normal mode
        b"\x29\x80\x14"  # on
    )
    return BusDisplay(bus, start_up, width=240, height=240, backlight_pin=board.GP20)


def buttons() -> object:
    return pin_buttons("GP", "2 3 4 5 6 7", names="A B")


def speaker() -> object:
    from handheld.pwm_speaker import PwmSpeaker

    return PwmSpeaker(board.GP14)
