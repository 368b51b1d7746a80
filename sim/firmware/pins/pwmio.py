"""Pulse-width outputs, with the RP2040's rules for pins that share a slice."""

from .. import _check, _chip

_SAMD51_WITHOUT_TIMER = ("PA02", "PA27", "PB04", "PB05", "PB06", "PB07")


class PWMOut(_chip.Peripheral):
    __slots__ = ()

    def __init__(
        self, pin: _chip.Pin, *, duty_cycle: int = 0, frequency: int = 500, variable_frequency: bool = False
    ) -> None:
        _chip.check_free(pin)
        _check.between(duty_cycle, 0, 65535, "duty_cycle")
        on_samd = _chip.chip.board.port == "atmel-samd"
        if (on_samd and pin._pad in _SAMD51_WITHOUT_TIMER) or pin._pad.startswith("CYW"):
            raise ValueError("Invalid pin")
        _check_frequency(frequency)
        if _chip.chip.rp2:
            _check_slice(pin, frequency, variable_frequency)
        self._claim(pin)
        pin._duty = duty_cycle
        pin._frequency = frequency
        pin._variable = variable_frequency

    @property
    def duty_cycle(self) -> int:
        return self._pin()._duty

    @duty_cycle.setter
    def duty_cycle(self, duty: int) -> None:
        pin = self._pin()
        pin._duty = _check.between(duty, 0, 65535, "duty_cycle")

    @property
    def frequency(self) -> int:
        return self._pin()._frequency

    @frequency.setter
    def frequency(self, frequency: int) -> None:
        if not self._pin()._variable:
            raise AttributeError("Invalid variable_frequency")
        _check_frequency(frequency)
        pin = self._pin()
        pin._frequency = frequency


def _check_frequency(frequency: int) -> None:
    if not 0 < _check.integer(frequency, "frequency") <= (6_000_000 if _chip.chip.samd else 62_500_000):
        raise ValueError("Invalid frequency")


def _check_slice(pin: _chip.Pin, frequency: int, variable: bool) -> None:
    """Two neighbouring pins share a counter, and the pins 16 above them share it again."""
    channel = pin._number & 15
    for other in _chip.chip.pads.values():
        if not other._frequency or other._number & 14 != channel & 14:
            continue
        if other._number & 15 == channel:
            raise RuntimeError("Internal resource(s) in use")
        if variable:
            raise ValueError("Invalid variable_frequency")
        if other._variable:
            raise RuntimeError("Internal resource(s) in use")
        if other._frequency != frequency:
            raise ValueError("Invalid frequency")
