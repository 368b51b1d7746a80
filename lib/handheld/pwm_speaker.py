"""Tones for a piezo or a speaker on a PWM pin."""

import pwmio
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from microcontroller import Pin

_DUTY = const(0x2000)  # an eighth, at full volume; a half would be the loudest


class PwmSpeaker:
    def __init__(self, pin: "Pin") -> None:
        self._out = pwmio.PWMOut(pin, variable_frequency=True)
        self._duty = _DUTY

    def set_volume(self, level: int) -> None:
        """From 1 to 3."""
        self._duty = _DUTY >> 2 * (3 - level)

    def tone(self, hz: int) -> None:
        """Sound `hz` until the next call; 0 is silence."""
        if hz:
            self._out.frequency = hz
        self._out.duty_cycle = self._duty if hz else 0

    def sleep(self) -> None:
        """Silence. There is no amplifier to switch off."""
        self.tone(0)
