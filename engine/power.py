"""Spares the battery: dims a screen that nobody is using, and warns when the battery is low."""

from micropython import const

from engine.phrases import phrase
from engine.tunes import REFUSE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App

_DIM_IN_PLAY_MS = const(60_000)
_DIM_AT_TITLE_MS = const(180_000)  # long enough for a demo of each game


class Power:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._dimmed = self._battery_low = False

    def wait(self, elapsed: int) -> None:
        app = self._app
        if not self._dimmed and (not app.watched or app.watched.demo):  # a watched game is there to be seen
            app.idle_ms += elapsed
            if app.idle_ms >= (_DIM_IN_PLAY_MS if app.shelf and app.shelf.kept else _DIM_AT_TITLE_MS):
                self._dimmed = True
                app.device.set_brightness(1)
                app.device.speaker.sleep()

    def wake(self) -> bool:
        """True if the screen was dim."""
        app = self._app
        app.idle_ms = 0
        if not self._dimmed:
            return False
        self._dimmed = False
        app.device.set_brightness(app.keep.brightness)
        return True

    def check_battery(self) -> None:
        app = self._app
        if not self._battery_low and app.device.battery_low():
            self._battery_low = app.saver.due = True
            app.notice = phrase(b"Battery low: charge it soon")
            app.sound(REFUSE)
