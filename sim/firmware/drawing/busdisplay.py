"""A display that the program makes. The panel is taken to be the one that it describes."""

from .. import _check, _chip
from . import _display
from .fourwire import FourWire as _FourWire


class BusDisplay(_display.BusDisplay):
    __slots__ = ("_bus",)

    def __init__(
        self,
        display_bus: _FourWire,
        init_sequence: bytes,
        *,
        width: int,
        height: int,
        colstart: int = 0,
        rowstart: int = 0,
        rotation: int = 0,
        color_depth: int = 16,
        set_column_command: int = 0x2A,
        set_row_command: int = 0x2B,
        write_ram_command: int = 0x2C,
        backlight_pin: "_chip.Pin | None" = None,
        brightness_command: "int | None" = None,
        brightness: float = 1.0,
        auto_refresh: bool = True,
        native_frames_per_second: int = 60,
        backlight_on_high: bool = True,
        backlight_pwm_frequency: int = 50000,
    ) -> None:
        _check.instance(display_bus, _FourWire, "display_bus")
        _check_commands(init_sequence)
        if color_depth != 16:
            raise NotImplementedError("a color_depth other than 16 is not simulated")
        width, height = _check.at_least(width, 1, "width"), _check.at_least(height, 1, "height")
        dims = backlight_pin is not None or brightness_command is not None
        before = _chip.chip.display
        if before:
            before.root_group = None
        _display.BusDisplay.__init__(self, width, height, rotation, dims)
        if backlight_pin is not None:
            _chip.chip.give_to_display(backlight_pin)
            backlight_pin._frequency = backlight_pwm_frequency
        self._bus = display_bus
        self.auto_refresh = auto_refresh
        if before:
            self._panel, self._meter = before._panel, before._meter
        _chip.chip.display = self


def _check_commands(sequence: bytes) -> None:
    """The firmware would read past the end, and send the panel whatever lies there."""
    at = 0
    while at + 1 < len(sequence):
        at += 2 + (sequence[at + 1] & 0x7F) + (sequence[at + 1] >> 7)
    if at != len(sequence):
        raise ValueError("init_sequence ends in the middle of a command")
