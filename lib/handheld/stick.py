"""An analogue stick that acts as the D-pad."""

from micropython import const

from handheld.buttons import Buttons
from handheld.keys import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from analogio import AnalogIn
    from keypad import Keys, ShiftRegisterKeys

_CENTRE = const(32768)
_PUSHED = const(16000)  # a step begins this far from the centre...
_LET_GO = const(9000)  # ...and ends only this near it, so that a trembling thumb steps once

_STEP_BITS = const(3)
_STEP_MASK = const(7)
_QUEUE_BITS = const(27)  # nine steps fit in a small int


class StickButtons(Buttons):
    """Buttons whose directions come from two axes that read low for left and up.

    Nothing reads the stick in the background: it is seen only by `poll` and `watch`.
    """

    def __init__(
        self,
        scanner: "Keys | ShiftRegisterKeys",
        keys: "tuple[int, ...]",
        names: "tuple[bytes, ...]",
        x: "AnalogIn",
        y: "AnalogIn",
    ) -> None:
        self._x = x
        self._y = y
        self._leaning = 0
        self._steps = 0  # directions not yet reported, the oldest in the low bits
        super().__init__(scanner, keys, names)

    def watch(self) -> None:
        x = self._x.value - _CENTRE
        y = self._y.value - _CENTRE
        key = self._leaning
        if key:
            # One direction holds until its own axis lets go, so a diagonal is one step and not two.
            lean = y if key <= DOWN else x
            if (-lean if key == UP or key == LEFT else lean) > _LET_GO:
                return
            self.held &= ~(1 << key)
            self._leaning = 0
        if abs(x) < _PUSHED and abs(y) < _PUSHED:
            return
        key = (LEFT if x < 0 else RIGHT) if abs(x) > abs(y) else (UP if y < 0 else DOWN)
        self._leaning = key
        self.held |= 1 << key
        for place in range(0, _QUEUE_BITS, _STEP_BITS):
            if not self._steps >> place:
                self._steps |= key << place
                return

    def _next_press(self) -> int:
        self.watch()
        steps = self._steps
        if steps:  # before a button of the same frame: people move first and confirm second
            self._steps = steps >> _STEP_BITS
            return steps & _STEP_MASK
        return Buttons._next_press(self)
