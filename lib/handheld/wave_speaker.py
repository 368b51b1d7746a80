"""Tones for a DAC: one period of a wave, looped at the rate that gives the pitch."""

from array import array

import audiocore
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from audiobusio import I2SOut
    from audioio import AudioOut
    from digitalio import DigitalInOut

_PERIOD = const(32)  # samples
_MIDDLE = const(0x8000)
_SWING = const(0x0C00)  # a tenth of the full range


class WaveSpeaker:
    """`amplifier` is the pin, if there is one, that powers the amplifier while it is high."""

    def __init__(self, out: "AudioOut | I2SOut", amplifier: "DigitalInOut | None" = None) -> None:
        self._samples = array("H", [_MIDDLE] * _PERIOD)
        self.set_volume(3)
        self._wave = audiocore.RawSample(self._samples)
        self._out = out
        self._amplifier = amplifier
        self._works = True
        if amplifier:
            amplifier.switch_to_output(False)
        out.play(self._wave, loop=True)  # the first play allocates a buffer that later ones reuse
        out.stop()

    def set_volume(self, level: int) -> None:
        """From 1 to 3."""
        swing = _SWING >> 3 - level
        for index in range(_PERIOD):
            self._samples[index] = _MIDDLE + (swing if index < _PERIOD // 2 else -swing)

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
