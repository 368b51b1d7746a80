"""The SAMD51's DAC."""

from .. import _check, _chip
from . import _audio


class AudioOut(_audio.Player):
    __slots__ = ()

    def __init__(
        self,
        left_channel: _chip.Pin,
        *,
        right_channel: "_chip.Pin | None" = None,
        quiescent_value: int = 0x8000,
    ) -> None:
        _check.between(quiescent_value, 0, 65535, "quiescent_value")
        pins = (left_channel,) if right_channel is None else (left_channel, right_channel)
        for pin in pins:
            _chip.check_free(pin)
            if _chip.chip.board.port == "atmel-samd" and pin._pad not in ("PA02", "PA05"):
                raise ValueError("Invalid pin")
        self._start(pins)
