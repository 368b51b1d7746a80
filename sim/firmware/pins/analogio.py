"""Analog inputs: the stick and the battery."""

from .. import _chip

_SAMD51_INPUTS = "PA02 PA04 PA05 PA06 PB00 PB01 PB02 PB03 PB04 PB05 PB06 PB07 PB08 PB09"
_RP2040_INPUTS = "GPIO26 GPIO27 GPIO28 GPIO29"


class AnalogIn(_chip.Peripheral):
    __slots__ = ()

    def __init__(self, pin: _chip.Pin) -> None:
        _chip.check_free(pin)
        if pin._pad not in (_SAMD51_INPUTS if _chip.chip.samd else _RP2040_INPUTS).split():
            raise ValueError("Invalid pin")
        self._claim(pin)

    @property
    def value(self) -> int:
        return self._pin()._analog

    @property
    def reference_voltage(self) -> float:
        self._pin()
        return 3.3
