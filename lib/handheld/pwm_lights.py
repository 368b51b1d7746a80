"""LEDs on PWM pins. They cannot count, so they glow brighter for a higher count."""

import pwmio
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from microcontroller import Pin

_FREQUENCY = const(50000)  # the backlight's: an LED that shares its PWM slice can have no other
_FULL_DUTY = const(0xFFFF)


class PwmLights:
    """Three pins are the red, green and blue of one LED. Any other number are plain LEDs."""

    def __init__(self, pins: "tuple[Pin, ...]", lit_when_low: bool = False) -> None:
        self._dark = _FULL_DUTY if lit_when_low else 0
        self._leds = [pwmio.PWMOut(pin, duty_cycle=self._dark, frequency=_FREQUENCY) for pin in pins]
        self._shown = 0

    def show(self, colour: int, count: int) -> None:
        """Glow in `colour`, which is 0xRRGGBB, at a strength of `count` out of 5."""
        wanted = colour << 3 | count if colour and count else 0
        if wanted == self._shown:
            return
        self._shown = wanted
        if colour and len(self._leds) != 3:
            colour = 0xFFFFFF
        for led in self._leds:
            # Squared, for steps that the eye can tell apart; at most a tenth of full power.
            led.duty_cycle = (colour >> 16) * count * count ^ self._dark
            colour = (colour & 0xFFFF) << 8
