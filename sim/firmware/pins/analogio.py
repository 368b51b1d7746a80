"""Analog inputs: the stick and the battery."""

from .. import _chip

_DIGITAL_ONLY = {
    "atmel-samd": [f"P{port}{number}" for port in "AB" for number in range(12, 32)] + ["PA00", "PA01"],
    "raspberrypi": [f"GPIO{number}" for number in range(26)],
}


class AnalogIn(_chip.Peripheral):
    __slots__ = ()

    def __init__(self, pin: _chip.Pin) -> None:
        _chip.check_free(pin)
        if pin._pad in _DIGITAL_ONLY.get(_chip.chip.board.port, ()):
            raise ValueError("Invalid pin")
        self._claim(pin)

    @property
    def value(self) -> int:
        return self._pin()._analog

    @property
    def reference_voltage(self) -> float:
        self._pin()
        return 3.3
