"""The powered board's pins, by the names that its firmware gives them, and its display."""

from ._chip import chip as _chip
from .drawing._display import BusDisplay as _BusDisplay

board_id = _chip.board_id
_chip.display = _BusDisplay(_chip.board.width, _chip.board.height)
if "DISPLAY" not in _chip.missing:
    DISPLAY = _chip.display
globals().update({name: pin for name, pin in _chip.pins.items() if name not in _chip.missing})
