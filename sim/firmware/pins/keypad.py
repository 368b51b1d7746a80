"""Key scanners and their event queues. A scan follows each change at once, so switches never bounce."""

from array import array as _array

from .. import _check, _chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Event:
    __slots__ = ("_key", "_pressed", "_time")

    def __init__(self, key_number: int = 0, pressed: bool = True, timestamp: "int | None" = None) -> None:
        self._key = _check.at_least(key_number, 0, "key_number")
        self._pressed = bool(pressed)
        self._time = _chip.chip.ticks() if timestamp is None else timestamp

    @property
    def key_number(self) -> int:
        return self._key

    @property
    def pressed(self) -> bool:
        return self._pressed

    @property
    def released(self) -> bool:
        return not self._pressed

    @property
    def timestamp(self) -> int:
        return self._time

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and hash(self) == hash(other)

    def __hash__(self) -> int:
        return self._pressed << 15 | self._key


class EventQueue:
    __slots__ = ("_count", "_first", "_keys", "_overflowed", "_times")

    def __init__(self, size: int) -> None:
        self._keys = _array("H", [0] * size)  # twice the key's number, plus one for a press
        self._times = _array("i", [0] * size)
        self._first = 0
        self.clear()

    def get(self) -> "Event | None":
        event = Event()
        return event if self.get_into(event) else None

    def get_into(self, event: Event) -> bool:
        _check.instance(event, Event, "event")
        if not self._count:
            return False
        event._key = self._keys[self._first] >> 1
        event._pressed = self._keys[self._first] & 1 == 1
        event._time = self._times[self._first]
        self._first = (self._first + 1) % len(self._keys)
        self._count -= 1
        return True

    def clear(self) -> None:
        self._count = 0
        self._overflowed = False

    @property
    def overflowed(self) -> bool:
        return self._overflowed

    def __len__(self) -> int:
        return self._count

    def _record(self, key: int, pressed: bool) -> None:
        if self._count == len(self._keys):
            self._overflowed = True
            return
        at = (self._first + self._count) % len(self._keys)
        self._keys[at] = key * 2 + pressed
        self._times[at] = _chip.chip.ticks()
        self._count += 1


class _Scanner(_chip.Peripheral):
    __slots__ = ("_down", "_events", "_pressed_level")

    def _start(
        self,
        pins: "Sequence[_chip.Pin]",
        keys: int,
        level: bool,
        interval: float,
        max_events: int,
        debounce: int,
    ) -> None:
        if interval < 0:
            raise ValueError("interval must be >= 0")
        _check.between(debounce, 1, 127, "debounce_threshold")
        self._events = EventQueue(_check.at_least(max_events, 1, "max_events"))
        self._pressed_level = bool(level)
        self._claim(*pins)
        # A key that is already down gives no event.
        self._down = bytearray(self._level(key) == self._pressed_level for key in range(keys))
        _chip.chip.scanners.append(self)

    def _level(self, key: int) -> bool:
        raise NotImplementedError

    def _scan(self) -> None:
        for key in range(len(self._down)):
            down = self._level(key) == self._pressed_level
            if down != self._down[key]:
                self._down[key] = down
                self._events._record(key, down)

    @property
    def events(self) -> EventQueue:
        self._pin()
        return self._events

    @property
    def key_count(self) -> int:
        self._pin()
        return len(self._down)

    def reset(self) -> None:
        for key in range(self.key_count):
            self._down[key] = 0
        self._scan()

    def deinit(self) -> None:
        if self in _chip.chip.scanners:
            _chip.chip.scanners.remove(self)
        _chip.Peripheral.deinit(self)


class Keys(_Scanner):
    __slots__ = ("_idle_level",)

    def __init__(
        self,
        pins: "Sequence[_chip.Pin]",
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        # The switches close to ground, so only a pull-up tells an open one from a closed one.
        self._idle_level = bool(pull) and not value_when_pressed
        self._start(pins, len(pins), value_when_pressed, interval, max_events, debounce_threshold)

    def _level(self, key: int) -> bool:
        return self._idle_level and not self._pins[key]._grounded


class ShiftRegisterKeys(_Scanner):
    __slots__ = ("_wired",)

    def __init__(
        self,
        *,
        clock: _chip.Pin,
        data: _chip.Pin,
        latch: _chip.Pin,
        value_to_latch: bool = True,
        key_count: int,
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        pins = (clock, data, latch)
        register = tuple(_chip.chip.pins.get("BUTTON_" + name) for name in ("CLOCK", "OUT", "LATCH"))
        self._wired = pins == register and bool(value_to_latch)
        key_count = _check.at_least(key_count, 1, "key_count")
        self._start(pins, key_count, value_when_pressed, interval, max_events, debounce_threshold)

    def _level(self, key: int) -> bool:
        return self._wired and _chip.chip.register >> key & 1 == 1
