"""What the DAC and I2S outputs have in common."""

from .. import _check
from .._chip import Peripheral, Pin, chip
from .audiocore import RawSample


class Player(Peripheral):
    __slots__ = ("_ends", "_paused", "_rate", "_sample")

    def _start(self, pins: "tuple[Pin, ...]") -> None:
        self._claim(*pins)
        self._sample: RawSample | None = None
        self._rate = 0  # the sample's when it began: a new rate waits for the next play()
        self._ends = -1
        self._paused = False
        chip.player = self

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        self._pin()
        _check.instance(sample, RawSample, "sample")
        if chip.board.port == "atmel-samd" and sample._rate > 1_000_000:
            raise ValueError("sample_rate must be <= 1000000")
        self._sample = sample
        self._rate = sample._rate
        self._ends = -1 if loop else chip.now + len(sample._buffer) // sample._channels * 1000 // sample._rate
        self._paused = False

    def stop(self) -> None:
        self._pin()
        self._sample = None
        self._paused = False

    def pause(self) -> None:
        if not self.playing:
            raise RuntimeError("Not playing")
        self._paused = True

    def resume(self) -> None:
        self._pin()
        self._paused = False

    @property
    def playing(self) -> bool:
        self._pin()
        return self._sample is not None and (self._ends < 0 or chip.now < self._ends)

    @property
    def paused(self) -> bool:
        self._pin()
        return self._paused

    def deinit(self) -> None:
        if chip.player is self:
            chip.player = None
        Peripheral.deinit(self)
