"""A board's parts behind one face, put together from its profile in `handheld.boards`."""

import os

import board
import microcontroller
from micropython import const

from handheld.keys import SELECT, START
from handheld.store import Store

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

    from busdisplay import BusDisplay

    from handheld.battery import Battery
    from handheld.buttons import Buttons
    from handheld.chords import Chords
    from handheld.i2s_speaker import I2sSpeaker
    from handheld.pixel_lights import PixelLights
    from handheld.pwm_lights import PwmLights
    from handheld.pwm_speaker import PwmSpeaker
    from handheld.wave_speaker import WaveSpeaker

# Steps that look even to the eye. Level 0 still glows: a black screen would pass for a board that is off.
_BRIGHTNESS = (0.03, 0.06, 0.1, 0.15, 0.22, 0.3, 0.4, 0.52, 0.66, 0.82, 1.0)


class Absent:
    """Takes the place of a speaker, lights or a battery gauge that is missing or would not start."""

    def tone(self, hz: int) -> None:
        pass

    def set_volume(self, level: int) -> None:
        pass

    def sleep(self) -> None:
        pass

    def show(self, colour: int, count: int) -> None:
        pass

    def low(self) -> bool:
        return False


def _optional(profile: "ModuleType", part: str) -> "Any":  # noqa: ANN401  (each part has its own type)
    if hasattr(profile, part):
        try:
            return getattr(profile, part)()
        except Exception as error:  # the game is worth more than any of these parts
            print("No", part, repr(error))
    return Absent()


class Handheld:
    def __init__(self, profile: "ModuleType", display: "BusDisplay") -> None:
        self.board_id: str = board.board_id
        self.firmware: str = os.uname().release
        self.display = display
        # The display outlives a reload, as the program before ours left it.
        if not hasattr(self.display, "rotation"):
            raise RuntimeError("An earlier program released the display. Switch the board off and on.")
        if hasattr(profile, "ROTATION") and self.display.rotation != profile.ROTATION:
            self.display.rotation = profile.ROTATION
        self.display.auto_refresh = False
        buttons = profile.buttons()
        if START not in buttons.keys or SELECT not in buttons.keys:
            from handheld.chords import Chords

            buttons = Chords(buttons)
        self.buttons: "Buttons | Chords" = buttons
        self.speaker: "PwmSpeaker | WaveSpeaker | I2sSpeaker | Absent" = _optional(profile, "speaker")
        self.lights: "PixelLights | PwmLights | Absent" = _optional(profile, "lights")
        self._battery: "Battery | Absent" = _optional(profile, "battery")
        is_rp2040 = os.uname().sysname.startswith("rp2")
        self.store = Store(microcontroller.nvm or bytearray(), getattr(profile, "NVM_APPENDS", is_rp2040))
        self.heap: object = None
        if is_rp2040:  # a SAMD51 may yet need room outside the heap, for its flash's cache
            from handheld.heap import grow

            self.heap = grow()
        self.dims = True
        self.set_brightness(10)  # find out now whether it can: an exception in play would allocate

    def set_brightness(self, level: int) -> None:
        """From 0 (a faint glow) to 10. Does nothing where the backlight is fixed."""
        if self.dims:
            try:
                self.display.brightness = _BRIGHTNESS[max(0, min(level, 10))]
            except RuntimeError:
                self.dims = False

    def battery_low(self) -> bool:
        """Whether the battery is known to be nearly empty."""
        return self._battery.low()
