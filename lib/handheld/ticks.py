"""The firmware's counter of milliseconds wraps at 2**29, first 65 seconds after power-on."""

from micropython import const

TICKS_MASK = const((1 << 29) - 1)


def since(then: int, now: int) -> int:
    """Milliseconds from `then` to `now`, for spans of up to six days."""
    return (now - then) & TICKS_MASK
