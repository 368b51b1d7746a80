"""The gauge of a one-cell lithium battery, read through a voltage divider."""

import analogio
import supervisor
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from digitalio import DigitalInOut
    from microcontroller import Pin

_FULL_SCALE_MV = const(3300)
_NO_CELL_MV = const(2500)  # no board runs on less, so such a reading is not of what powers it
_LOW_MV = const(3500)
_RECOVERED_MV = const(3650)  # a cell rises when the load drops, which must not end the warning


class Battery:
    """`charger` reads high on USB power. Without it, only a computer can be told from the battery."""

    def __init__(self, pin: "Pin", divider: int, charger: "DigitalInOut | None" = None) -> None:
        self._charger = charger
        self._sense = analogio.AnalogIn(pin)
        self._full_scale = _FULL_SCALE_MV * divider
        self._low = False

    def low(self) -> bool:
        millivolts = (self._sense.value >> 4) * self._full_scale >> 12  # 12 bits keep the product small
        self._low = _NO_CELL_MV < millivolts < (_RECOVERED_MV if self._low else _LOW_MV)
        return self._low and not (supervisor.runtime.usb_connected or (self._charger and self._charger.value))
