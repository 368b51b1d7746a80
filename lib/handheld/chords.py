"""Stands in for a missing Select with B and Up together, and for a missing Start with B and Down."""

from handheld.keys import DOWN, SELECT, START, UP, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.buttons import Buttons


class Chords:
    """Has the face of `Buttons`. B by itself counts when it is let go, since only then is it known to be."""

    def __init__(self, buttons: "Buttons") -> None:
        self._buttons = buttons
        self._up = 0 if SELECT in buttons.keys else SELECT
        self._down = 0 if START in buttons.keys else START
        a, b = buttons.names[:2]
        others = [name for name in buttons.names[2:] if name]
        # The font has arrows for _ and ^.
        self.names = (a, b, b + b"+_" if self._down else others[0], b + b"+^" if self._up else others[0])
        self.held = buttons.held
        self._undecided = False  # B is down, and nothing has come of it yet
        self._next = 0  # a press that must wait until B's has been reported

    def poll(self, now: int) -> int:
        buttons = self._buttons
        key = self._next or buttons.poll(now)
        self._next = 0
        if key == B and not self._undecided:
            self._undecided = True
            if self._up and buttons.held >> UP & 1:  # two thumbs come down in either order
                key = UP
            elif self._down and buttons.held >> DOWN & 1:
                key = DOWN
            else:
                key = buttons.poll(now)
        held = self.held = buttons.held
        if held >> B & 1:
            self.held |= ((held >> UP & 1) << self._up | (held >> DOWN & 1) << self._down) & ~1
            chord = self._up if key == UP else self._down if key == DOWN else 0
            if chord:
                self._undecided = False
                buttons.stop_repeat()
                return chord
            if not key:
                return 0
        if self._undecided:
            self._undecided = False
            self._next = key
            return B
        return key

    def stop_repeat(self) -> None:
        self._buttons.stop_repeat()

    def watch(self) -> None:
        self._buttons.watch()
