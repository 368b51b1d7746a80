"""Plain inputs and outputs."""

from .. import _chip


class Direction:
    INPUT: "Direction"
    OUTPUT: "Direction"


class Pull:
    UP: "Pull"
    DOWN: "Pull"


class DriveMode:
    PUSH_PULL: "DriveMode"
    OPEN_DRAIN: "DriveMode"


Direction.INPUT, Direction.OUTPUT = Direction(), Direction()
Pull.UP, Pull.DOWN = Pull(), Pull()
DriveMode.PUSH_PULL, DriveMode.OPEN_DRAIN = DriveMode(), DriveMode()


class DigitalInOut(_chip.Peripheral):
    __slots__ = ("_pull",)

    def __init__(self, pin: _chip.Pin) -> None:
        self._claim(pin)
        self._pull: Pull | None = None

    def switch_to_output(self, value: bool = False, drive_mode: DriveMode = DriveMode.PUSH_PULL) -> None:
        if drive_mode is not DriveMode.PUSH_PULL:
            raise NotImplementedError("open drain is not simulated")
        pin = self._pin()
        pin._duty = 65535 if value else 0

    def switch_to_input(self, pull: "Pull | None" = None) -> None:
        pin = self._pin()
        pin._duty = -1
        self.pull = pull

    @property
    def direction(self) -> Direction:
        return Direction.INPUT if self._pin()._duty < 0 else Direction.OUTPUT

    @direction.setter
    def direction(self, direction: Direction) -> None:
        if direction is Direction.INPUT:
            self.switch_to_input()
        elif direction is Direction.OUTPUT:
            self.switch_to_output()
        else:
            raise ValueError("Invalid direction")

    @property
    def value(self) -> bool:
        pin = self._pin()
        if pin._duty >= 0:
            return pin._duty > 0
        return pin._analog > 0x7FFF or (self._pull is Pull.UP and not pin._closed)

    @value.setter
    def value(self, value: bool) -> None:
        if self._pin()._duty < 0:
            raise AttributeError("Cannot set value when direction is input.")
        self.switch_to_output(value)

    @property
    def pull(self) -> "Pull | None":
        self._check_input()
        return self._pull

    @pull.setter
    def pull(self, pull: "Pull | None") -> None:
        self._check_input()
        if pull is not None and not isinstance(pull, Pull):
            raise ValueError("Invalid pull")
        self._pull = pull

    def _check_input(self) -> None:
        if self._pin()._duty >= 0:
            raise AttributeError("Pull not used when direction is output.")
