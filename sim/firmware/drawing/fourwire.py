"""A display's bus. It keeps its pins until `displayio.release_displays`, through reloads too."""

from .. import _check, _chip
from ..pins.busio import SPI as _SPI


class FourWire:
    __slots__ = ("_baudrate",)

    def __init__(
        self,
        spi_bus: _SPI,
        *,
        command: "_chip.Pin | None" = None,
        chip_select: "_chip.Pin | None" = None,
        reset: "_chip.Pin | None" = None,
        baudrate: int = 24000000,
        polarity: int = 0,
        phase: int = 0,
    ) -> None:
        _check.instance(spi_bus, _SPI, "spi_bus")
        self._baudrate = _check.at_least(baudrate, 1, "baudrate")
        if _chip.chip.display_pins:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        _chip.chip.display_pins += spi_bus._pins
        for pin in (command, chip_select, reset):
            if pin is not None:
                _chip.chip.give_to_display(pin)
