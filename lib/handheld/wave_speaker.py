"""Tones for a DAC or an I2S amplifier: one period of a wave, looped at the rate that gives the pitch."""

from array import array

import audiocore
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from audiobusio import I2SOut
    from audioio import AudioOut
    from digitalio import DigitalInOut

_PERIOD = const(32)  # samples; puts 250 to 3,000 Hz at the 8 to 96 kHz of I2S audio
_MIDDLE = const(0x8000)
_SWING = const(0x0C00)  # a tenth of the full range


class WaveSpeaker:
    """`amplifier` is the pin, if there is one, that powers the amplifier while it is high."""

    def __init__(self, out: "AudioOut | I2SOut", amplifier: "DigitalInOut | None" = None) -> None:
        half = _PERIOD // 2
        self._wave = audiocore.RawSample(array("H", [_MIDDLE + _SWING] * half + [_MIDDLE - _SWING] * half))
        self._out = out
        self._amplifier = amplifier
        self._works = True
        if amplifier:
            amplifier.switch_to_output(False)
        out.play(self._wave, loop=True)  # the first play allocates a buffer that later ones reuse
        out.stop()

    def tone(self, hz: int) -> None:
        """Sound `hz` until the next call; 0 is silence."""
        self._out.stop()
        if hz and self._works:
            if self._amplifier:
                self._amplifier.value = True
            self._wave.sample_rate = hz * _PERIOD
            try:
                self._out.play(self._wave, loop=True)
            except (RuntimeError, ValueError):
                self._works = False
                self.sleep()

    def sleep(self) -> None:
        """Silence, with the amplifier off until the next tone. Between notes that could click."""
        self._out.stop()
        if self._amplifier:
            self._amplifier.value = False
