"""The virtual clock. It moves only while the program sleeps."""

from struct import pack_into as _pack_into

from ._chip import chip as _chip

_single = bytearray(4)


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    # Arithmetic on floats allocates on the test interpreter, so this works on the float's bits.
    _pack_into("<f", _single, 0, seconds)
    shift = 146 - ((_single[3] & 127) << 1 | _single[2] >> 7)
    scaled = ((_single[2] | 128) << 12 | _single[1] << 4 | _single[0] >> 4) * 125
    # Thousandths are 125ths shifted three places, rounded to the nearest as in the firmware.
    shift -= 3
    milliseconds = 0 if shift > 28 else scaled << -shift if shift <= 0 else (scaled >> shift - 1) + 1 >> 1
    _chip.advance(milliseconds)
    if _chip.on_sleep is not None:
        _chip.on_sleep(milliseconds)


def monotonic() -> float:
    return _chip.now / 1000


def monotonic_ns() -> int:
    return _chip.now * 1_000_000
