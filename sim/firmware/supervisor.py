"""The millisecond clock, which first wraps 65.5 s after power-on, and the state of USB."""

from ._chip import chip as _chip


class Runtime:
    __slots__ = ("autoreload",)

    def __init__(self) -> None:
        self.autoreload = True

    @property
    def usb_connected(self) -> bool:
        return _chip.usb_connected and _chip.usb_started


runtime = Runtime()


def ticks_ms() -> int:
    return _chip.ticks()
