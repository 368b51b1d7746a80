"""Spares the battery: dims a screen that nobody is using, and warns when the battery is low."""

from micropython import const

from engine.phrases import phrase
from engine.tunes import REFUSE
from handheld.clock import now, since

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App

_ALONE_MS = const(1000)
_DIM_IN_PLAY_MS = const(60_000)
_DIM_AT_TITLE_MS = const(180_000)  # long enough for a demo of each game
_BATTERY_MS = const(4000)


class Power:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._dimmed = self._battery_low = False
        self._pressed_at = self._checked_at = now()

    def is_left_alone(self) -> bool:
        return since(self._pressed_at, now()) > _ALONE_MS

    def wait(self, time: int) -> None:
        app = self._app
        shelf = app.loader.shelf
        if app.watched and not app.watched.demo:  # a watched game is there to be seen
            self._pressed_at = time
        limit = _DIM_IN_PLAY_MS if shelf and shelf.kept else _DIM_AT_TITLE_MS
        if not self._dimmed and since(self._pressed_at, now()) >= limit:
            self._dimmed = True
            app.device.set_brightness(1)
            app.device.speaker.sleep()
        if since(self._checked_at, time) >= _BATTERY_MS:
            self._checked_at = time
            self._check_battery()

    def wake(self) -> bool:
        """A key has been pressed. True if the screen was dim."""
        self._pressed_at = now()
        if not self._dimmed:
            return False
        self._dimmed = False
        self._app.device.set_brightness(self._app.keep.brightness)
        return True

    def release(self) -> None:
        """Leave the board as the next program expects it. The firmware would leave it dim."""
        self._app.device.speaker.sleep()
        self._app.light(0, 0)
        self._app.device.set_brightness(10)

    def _check_battery(self) -> None:
        app = self._app
        was_low = self._battery_low
        self._battery_low = app.device.battery_low()
        if self._battery_low and not was_low:
            app.saver.due = True
            app.saver.note()
            app.notice = phrase(b"Battery low: charge it soon")
            app.sound(REFUSE)
