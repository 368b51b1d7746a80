"""Samples held in memory."""

from array import array as _array

from .. import _check


class RawSample:
    __slots__ = ("_buffer", "_channels", "_rate")

    def __init__(
        self, buffer: "bytes | bytearray | _array[int]", *, channel_count: int = 1, sample_rate: int = 8000
    ) -> None:
        if not isinstance(buffer, (bytes, bytearray, memoryview, _array)):
            raise TypeError("object with buffer protocol required")
        # MicroPython's arrays tell their type only in their repr.
        if isinstance(buffer, _array) and repr(buffer)[7] not in "bBhH":
            raise ValueError("buffer must be a bytearray or array of type 'h', 'H', 'b', or 'B'")
        self._buffer = buffer
        self._channels = _check.between(channel_count, 1, 2, "channel_count")
        self.sample_rate = sample_rate

    @property
    def sample_rate(self) -> int:
        return self._rate

    @sample_rate.setter
    def sample_rate(self, rate: int) -> None:
        self._rate = _check.at_least(rate, 1, "sample_rate")
