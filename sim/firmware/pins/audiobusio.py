"""Sound through an I2S amplifier."""

from .. import _chip
from . import _audio


class I2SOut(_audio.Player):
    __slots__ = ()

    def __init__(self, bit_clock: _chip.Pin, word_select: _chip.Pin, data: _chip.Pin) -> None:
        pins = (bit_clock, word_select, data)
        for pin in pins:
            _chip.check_free(pin)
        if not _chip.chip.samd and abs(int(bit_clock._pad[4:]) - int(word_select._pad[4:])) != 1:
            raise ValueError("Bit clock and word select must be sequential GPIO pins")
        self._start(pins)
