"""Tones for an I2S amplifier, which takes only a few sample rates: a loop that holds whole waves."""

from struct import pack_into

import audiocore
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from audiobusio import I2SOut

_RATE = const(8000)
_SAMPLES = const(512)  # so a pitch is within 8 Hz
_RUN = const(40)  # samples in half a wave of 100 Hz
_RUN_FORMAT = "40s"
_MIDDLE = const(0x80)
_SWING = const(12)  # a tenth of the full range


class I2sSpeaker:
    def __init__(self, out: "I2SOut") -> None:
        self._samples = bytearray(_SAMPLES + _RUN)  # the last run may spill past the loop
        self._runs = (bytearray(_RUN), bytearray(_RUN))  # high, and low
        self._wave = audiocore.RawSample(memoryview(self._samples)[:_SAMPLES], sample_rate=_RATE)
        self._out = out
        self._works = True
        self._waves = 0  # in the loop now
        self.set_volume(3)
        out.play(self._wave, loop=True)  # the first play allocates a buffer that later ones reuse
        out.stop()

    def set_volume(self, level: int) -> None:
        """From 1 to 3."""
        swing = _SWING >> 3 - level
        for index in range(_RUN):
            self._runs[0][index] = _MIDDLE + swing
            self._runs[1][index] = _MIDDLE - swing
        self._waves = 0

    def tone(self, hz: int) -> None:
        """Sound `hz`, from 100 to 4,000, until the next call; 0 is silence."""
        self._out.stop()
        if hz and self._works:
            self._fill((hz * _SAMPLES + _RATE // 2) // _RATE)
            try:
                self._out.play(self._wave, loop=True)
            except (RuntimeError, ValueError):
                self._works = False

    def sleep(self) -> None:
        """Silence. The amplifier sleeps by itself when its clock stops."""
        self._out.stop()

    def _fill(self, waves: int) -> None:
        if waves != self._waves:
            self._waves = waves
            samples = self._samples
            runs = self._runs
            for half in range(2 * waves):  # each run overwrites what the one before it spilled
                pack_into(_RUN_FORMAT, samples, half * (_SAMPLES // 2) // waves, runs[half & 1])
