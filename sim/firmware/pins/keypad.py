"""Key scanners and their event queues. A scan follows each change at once, so switches never bounce.

The switches are taken to be wired as the scanner's arguments say.
"""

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
    __slots__ = ("_down", "_events")

    def _start(
        self,
        pins: "Sequence[_chip.Pin]",
        keys: int,
        interval: float,
        max_events: int,
        debounce: int,
    ) -> None:
        if interval < 0:
            raise ValueError("interval must be >= 0")
        _check.between(debounce, 1, 127, "debounce_threshold")
        self._events = EventQueue(_check.at_least(max_events, 1, "max_events"))
        self._claim(*pins)
        # A key that is already down gives no event.
        self._down = bytearray(self._is_closed(key) for key in range(keys))
        _chip.chip.scanners.append(self)

    def _is_closed(self, key: int) -> bool:
        return _chip.chip.register >> key & 1 == 1

    def _scan(self) -> None:
        for key in range(len(self._down)):
            down = self._is_closed(key)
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
    __slots__ = ()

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
        self._start(pins, len(pins), interval, max_events, debounce_threshold)

    def _is_closed(self, key: int) -> bool:
        return self._pins[key]._closed != 0


class ShiftRegisterKeys(_Scanner):
    __slots__ = ()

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
        key_count = _check.at_least(key_count, 1, "key_count")
        self._start((clock, data, latch), key_count, interval, max_events, debounce_threshold)


class KeyMatrix(_Scanner):
    __slots__ = ()

    def __init__(
        self,
        row_pins: "Sequence[_chip.Pin]",
        column_pins: "Sequence[_chip.Pin]",
        columns_to_anodes: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        pins = tuple(row_pins) + tuple(column_pins)
        self._start(pins, len(row_pins) * len(column_pins), interval, max_events, debounce_threshold)
