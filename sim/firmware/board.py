"""The powered board's pins, by the names that its firmware gives them, and its display."""

from ._chip import chip as _chip
from .drawing._display import BusDisplay as _BusDisplay
from .pins.busio import SPI as _SPI

_board = _chip.board
_spi: "list[_SPI]" = []

board_id = _chip.board_id
# Where the program is to make the display, this one only keeps the panel until then.
_chip.display = _chip.display or _BusDisplay(_board.width, _board.height, _board.rotation, _board.dims)
if _board.has_display and "DISPLAY" not in _chip.missing:
    DISPLAY = _chip.display
globals().update({name: pin for name, pin in _chip.pins.items() if name not in _chip.missing})

if "SCK" in _chip.pins and "MOSI" in _chip.pins:

    def SPI() -> _SPI:
        if not _spi:
            _spi.append(_SPI(_chip.pins["SCK"], _chip.pins["MOSI"], _chip.pins.get("MISO")))
        return _spi[0]


if not _board.port:

    def __getattr__(name: str) -> object:
        if not name.isupper() or name in _chip.missing:
            raise AttributeError(f"'module' object has no attribute '{name}'")
        _board.pins[name] = name
        return _chip.add_pin(name, name)
