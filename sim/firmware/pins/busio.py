"""An SPI bus, for a display. Nothing travels on it."""

from .. import _chip


class SPI(_chip.Peripheral):
    __slots__ = ()

    def __init__(
        self, clock: _chip.Pin, MOSI: "_chip.Pin | None" = None, MISO: "_chip.Pin | None" = None
    ) -> None:
        roles = [(pin, role) for pin, role in ((clock, 2), (MOSI, 3), (MISO, 0)) if pin is not None]
        for pin, role in roles:
            _chip.check_free(pin)
            # An RP2040's pins take their roles in fours, and its two buses in eights.
            if _chip.chip.rp2 and (pin._number % 4 != role or (pin._number ^ clock._number) & 8):
                raise ValueError("Invalid pins")
        self._claim(*[pin for pin, _ in roles])

    def try_lock(self) -> bool:
        return True

    def configure(self, *, baudrate: int = 100000, polarity: int = 0, phase: int = 0, bits: int = 8) -> None:
        pass

    def unlock(self) -> None:
        pass
