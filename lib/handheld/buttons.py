"""Turns a `keypad` scanner's events into one key a frame, with auto-repeat on the D-pad."""

import keypad
from micropython import const

from handheld.keys import RIGHT
from handheld.ticks import since

_FIRST_REPEAT_MS = const(330)
_NEXT_REPEAT_MS = const(115)


class Buttons:
    """The firmware scans in the background and queues what it sees, so a slow frame loses no tap.

    `keys` gives the key for each of the scanner's key numbers. `names` is what the board prints on
    A, B, and START and SELECT if it has them. `held` has bit `1 << key` set while that key is down.
    """

    def __init__(
        self,
        scanner: "keypad.Keys | keypad.ShiftRegisterKeys",
        keys: "tuple[int, ...]",
        names: "tuple[bytes, ...]",
    ) -> None:
        self.names = names
        self.held = 0
        self._scanner = scanner
        self._events = scanner.events
        self._event = keypad.Event()
        self.keys = keys
        self._repeating = self._last_step = self._wait = 0
        self._rescan()  # versions differ on whether a key held at power-on is a press; here it never is

    def poll(self, now: int) -> int:
        """The oldest press not yet reported, else a repeat that is due, else 0. Call once a frame."""
        key = self._next_press()
        if key:
            self._repeating = key if key <= RIGHT else 0
            self._wait = _FIRST_REPEAT_MS
        else:
            key = self._repeating
            if not self.held >> key & 1 or since(self._last_step, now) < self._wait:
                return 0
            self._wait = _NEXT_REPEAT_MS
        self._last_step = now  # from now, not from when it was due: a slow frame brings no burst
        return key

    def stop_repeat(self) -> None:
        """The key that is down repeats no more until it is pressed again."""
        self._repeating = 0

    def watch(self) -> None:
        """Call in the middle of slow work, to catch input that the firmware does not queue (a stick)."""

    def _next_press(self) -> int:
        events = self._events
        while events.get_into(self._event):
            key = self.keys[self._event.key_number]
            if self._event.pressed:
                self.held |= 1 << key
                return key
            self.held &= ~(1 << key)
        if events.overflowed:  # a release may be among the dropped events, and its key would repeat for ever
            self._rescan()
        return 0

    def _rescan(self) -> None:
        """Learn afresh which keys are down, and report none of them as a press."""
        self._events.clear()
        self._scanner.reset()
        for key in self.keys:
            self.held &= ~(1 << key)
        while self._next_press():
            pass
        self._repeating = 0
