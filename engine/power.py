"""Spares the battery: dims a screen that nobody is using and then darkens it, and warns when it is low."""

import os

from micropython import const

from engine.phrases import phrase
from engine.tunes import REFUSE
from engine.ui.canvas import INK
from handheld.clock import now
from handheld.ticks import since

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App

_ALONE_MS = const(1000)
_MINUTE_MS = const(60_000)
_DIM_MINUTES = b"\1\2\5\0"  # by the setting; 0 is never
_DEMOS_MS = const(120_000)  # more at the title, for a demo of each game
_DARK_MS = const(120_000)  # after dimming
_BATTERY_MS = const(4000)


class Power:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.dark = False  # nothing moves or is drawn while it is
        self._dimmed = self._battery_low = False
        self._in_window = bool(os.getenv("FLIPKEEP_WINDOW"))
        self._colour = self._count = 0  # of the lights
        self._pressed_at = self._checked_at = now()

    def is_left_alone(self) -> bool:
        return since(self._pressed_at, now()) > _ALONE_MS

    def wait(self, time: int) -> None:
        app = self._app
        shelf = app.loader.shelf
        if app.watched and not app.watched.demo:  # a watched game is there to be seen
            self._pressed_at = time
        minutes = _DIM_MINUTES[app.keep.dim & 3]
        late = (
            since(self._pressed_at, now()) - minutes * _MINUTE_MS - (0 if shelf and shelf.kept else _DEMOS_MS)
        )
        due = late >= (_DARK_MS if self._dimmed else 0)
        if minutes and due and not (self.dark or self._in_window):
            self.dark = self._dimmed
            self._dimmed = True
            app.device.set_brightness(1)
            app.device.speaker.sleep()
            if self.dark:
                app.device.lights.show(0, 0)
                if app.device.dims:
                    app.device.display.brightness = 0
                else:  # its backlight is fixed, so the picture goes black
                    app.stage.hidden = True
                    app.prompt.warn(b" ", INK)
                    app.canvas.refresh(finish=True)
        if since(self._checked_at, time) >= _BATTERY_MS:
            self._checked_at = time
            self._check_battery()

    def light(self, colour: int, count: int) -> None:
        self._colour = colour
        self._count = count
        self._app.device.lights.show(colour, count if self._app.keep.lights else 0)

    def wake(self) -> bool:
        """A key has been pressed. True if the screen was dim."""
        self._pressed_at = now()
        if not self._dimmed:
            return False
        self._dimmed = self.dark = False
        self._app.stage.hidden = False
        self.light(self._colour, self._count)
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
