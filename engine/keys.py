"""Decides which press, if any, a frame's screen gets."""

from handheld.keys import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App


class Keys:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._buttons = app.device.buttons
        self.held_over = 0  # a press to take again, once the screen is ready for it

    def name_buttons(self) -> None:
        """Tell the prompt which buttons do the jobs of A and B."""
        names = self._buttons.names
        self._app.prompt.rename((names[1], names[0]) + names[2:] if self._app.keep.swapped else names)

    def hold_over(self, key: int) -> None:
        self.held_over = key
        self._app.hurried = True

    def take(self, time: int) -> int:
        """A press that wakes the screen, or interrupts a game that plays itself, does nothing more."""
        app = self._app
        busy = app.screen.is_busy()
        if busy or self.held_over:
            self._buttons.watch()  # the firmware queues buttons until their turn, but not a stick
            key = 0 if busy else self.held_over
            self.held_over -= key
            return key
        key = self._buttons.poll(time)
        if not key:
            return app.watched.key(app.screen) if app.watched and not app.power.dark else 0
        if (key == A or key == B) and app.keep.swapped:
            key = A + B - key
        app.prompt.warn(b"")
        if not app.power.wake():
            if not app.watched:
                return key
            app.watched.interrupt(key)
        self._buttons.stop_repeat()
        return 0
