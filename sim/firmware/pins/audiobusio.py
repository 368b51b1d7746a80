"""Sound through an I2S amplifier."""

from .. import _chip
from . import _audio


class I2SOut(_audio.Player):
    __slots__ = ()

    def __init__(self, bit_clock: _chip.Pin, word_select: _chip.Pin, data: _chip.Pin) -> None:
        pins = (bit_clock, word_select, data)
        for pin in pins:
            _chip.check_free(pin)
        if _chip.chip.rp2 and abs(bit_clock._number - word_select._number) != 1:
            raise ValueError("Bit clock and word select must be sequential GPIO pins")
        self._start(pins)
