"""The hardware behind the stand-ins: pins, switches, flash and the clock. Device code never sees it."""

from . import _check
from ._boards import BUTTONS, MODULES, NVM_SIZES, SAMD51, Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from sim.drive import Drive

    from .drawing._display import BusDisplay
    from .pins._audio import Player
    from .pins.keypad import _Scanner

VERSIONS = {9: (9, 2, 9), 10: (10, 2, 1), 11: (11, 0, 0)}
_STICK_AT_REST = 35008  # as one PyGamer's was measured
_REMOVABLE = MODULES + ("DISPLAY", "nvm")
_CONSOLE_CHARACTERS = 8000


class PowerCut(BaseException):
    """The power failed. No `except Exception` can catch it, and the flash takes no write afterwards."""


class Pin:
    __slots__ = ("_analog", "_closed", "_duty", "_frequency", "_name", "_pad", "_taken", "_user", "_variable")

    def __init__(self, name: str, pad: str) -> None:
        self._name = name
        self._pad = pad
        self._analog = 0
        self._closed = 0  # its switch; or for a stick, the way in which it leans
        self._release()

    def _release(self) -> None:
        self._taken = False
        self._user = ""  # the class that has claimed it
        self._duty = -1  # the share of time driven high, of 65535; -1 while not driven
        self._frequency = 0  # of PWM
        self._variable = False

    @property
    def _number(self) -> int:
        """On an RP2040. The pins of a radio chip are far beyond its own."""
        return int(self._pad[4:]) if self._pad.startswith("GPIO") else 101

    def __repr__(self) -> str:
        return "board." + self._name


class Peripheral:
    """Holds pins from its construction until `deinit()`."""

    __slots__ = ("_pins",)

    def _claim(self, *pins: Pin) -> None:
        for pin in pins:
            check_free(pin)
            if pins.count(pin) > 1:
                raise ValueError(pin._name + " in use")
        for pin in pins:
            pin._taken = True
            pin._user = type(self).__name__
        self._pins = pins

    def _pin(self) -> Pin:
        """Store through a local: `self._pin().x = ...` would allocate a bound method."""
        if not self._pins:
            raise ValueError("Object has been deinitialized and can no longer be used. Create a new object.")
        return self._pins[0]

    def deinit(self) -> None:
        for pin in self._pins:
            pin._release()
        self._pins = ()

    def __enter__(self) -> "Peripheral":
        return self

    def __exit__(self, *exception: object) -> None:
        self.deinit()


def check_free(pin: Pin) -> None:
    _check.instance(pin, Pin, "pin")
    if pin._taken:
        raise ValueError(pin._name + " in use")


class Chip:
    def power_on(
        self,
        board: Board,
        *,
        firmware: int = 9,
        seed: int = 0,
        nvm: "bytes | None" = None,
        missing: "tuple[str, ...]" = (),
        reported_id: "str | None" = None,
    ) -> None:
        """Call once, before any stand-in is imported. `Machine` explains the arguments."""
        if firmware not in VERSIONS:
            raise ValueError("firmware must be 9, 10 or 11")
        self.board = board
        self.board_id = reported_id or board.id
        self.version = VERSIONS[firmware]
        self.samd = board.mcu == SAMD51
        self.rp2 = board.port == "raspberrypi"
        self.seed = seed
        self.environment: dict[str, str] = {}  # what settings.toml would hold
        self.now = 0  # ms since power-on
        self.console = ""
        self.on_print: Callable[[str], object] | None = None
        self.usb_started = True
        self.usb_connected = False
        self.usb_disabled: list[str] = []
        self.display: BusDisplay | None = None
        self.on_sleep: Callable[[int], object] | None = None
        self.tiles_written = 0  # since the last refresh
        self.neopixels = bytearray(3 * board.pixels)  # in the order green, red, blue
        self.pixels_written = 0

        self.missing = [name for name in MODULES if name not in board.modules]
        if firmware < 11:
            self.missing.append("picogame")
        for name in missing:
            if name in board.parts:
                self.missing += [each for each, pad in board.pins.items() if pad in board.parts[name]]
            elif name in _REMOVABLE or name in board.pins:
                self.missing.append(name)
            else:
                raise ValueError(f"{board.id} has no {name} to take away")

        size = NVM_SIZES[board.mcu]
        if nvm is not None and len(nvm) != size:
            raise ValueError(f"the nvm of {board.id} holds {size} bytes, not {len(nvm)}")
        self.nvm = bytearray(b"\xff" * size if nvm is None else nvm)
        self.nvm_writes = 0
        self.nvm_erases = 0
        self.drive_erases = 0
        self.flash_operations = 0  # erases, and programs of a page
        self.cut_in_operation = 0  # the one in which the power is to fail
        self.cut_after_bytes = -1  # or how many bytes can still be programmed
        self.powered = True
        # Is called after each write to the flash, and answers whether that could be kept.
        self.on_flash: Callable[[], bool] | None = None
        self.drive: Drive | None = None  # on MicroPython, whose own files stand for it, there is none
        self.drive_writable = True  # by the program, as our boot.py leaves it
        self.sleep_memory = bytearray(256)
        self.has_reloaded = False  # since the last reset
        self.allocated = 0  # as `gc` reports it

        self._wire()
        self.set_battery(3900)
        self.reset()

    def _wire(self) -> None:
        board = self.board
        self.pads: dict[str, Pin] = {}
        self.pins: dict[str, Pin] = {}
        for name, pad in board.pins.items():
            self.add_pin(name, pad)
        self.held = bytearray(len(BUTTONS))
        self.register = 0  # the switches on a shift register or a matrix, a bit for each key number
        self.scanners: list[_Scanner] = []
        for contacts in board.contacts:
            for pad, way in contacts:
                if pad and way:
                    self.centre(pad)
        self.display_pins = [self.pads[pad] for pad in board.display_pads]
        if board.backlight:
            self.give_to_display(self.pads[board.backlight])
            self.pads[board.backlight]._frequency = 50000

    def add_pin(self, name: str, pad: str) -> Pin:
        pin = self.pins[name] = self.pads.setdefault(pad, Pin(name, pad))
        return pin

    def give_to_display(self, pin: Pin) -> None:
        check_free(pin)
        pin._taken = True
        self.display_pins.append(pin)

    def release_display(self) -> None:
        while self.display_pins:
            self.display_pins.pop()._release()

    def reset(self) -> None:
        """What the firmware does between two programs: it frees every pin but the display's."""
        for pin in self.pads.values():
            if pin in self.display_pins:
                pin._taken = True
            else:
                pin._release()
        self.scanners = []
        self.player: Player | None = None

    def set_battery(self, millivolts: int) -> None:
        if self.board.gauge:
            self.pads[self.board.gauge]._analog = min(
                65535, int(millivolts * 65535 / 3300 / self.board.divider)
            )

    def set_button(self, button: int, down: bool) -> None:
        """Works BUTTONS[button], or on a board that lacks it, the two that stand for it."""
        if self.held[button] != down:
            self.held[button] = down
            for pad, way in self.board.contacts[button]:
                self.close(pad, way, down)

    def centre(self, pad: str) -> None:
        self.pads[pad]._analog = _STICK_AT_REST

    def close(self, pad: str, way: int, down: bool) -> None:
        """Closes or opens one of `Board.contacts`. Scanners see it at once."""
        if not pad:
            self.register = self.register | 1 << way if down else self.register & ~(1 << way)
        elif way:
            pin = self.pads[pad]
            pin._closed += way if down else -way
            pin._analog = 65535 if pin._closed > 0 else 0 if pin._closed < 0 else _STICK_AT_REST
        else:
            self.pads[pad]._closed = down
        for scanner in self.scanners:
            scanner._scan()

    def advance(self, milliseconds: int) -> None:
        self.now += milliseconds
        if self.display is not None and self.display.auto_refresh:
            self.display._draw()

    def ticks(self) -> int:
        return (0x1FFF0000 + (self.now & 0x1FFFFFFF)) & 0x1FFFFFFF

    def disable_usb(self, device: str) -> None:
        if self.usb_started:
            raise RuntimeError("Cannot change USB devices now")
        self.usb_disabled.append(device)

    def write(self, text: str) -> None:
        self.console = (self.console + text)[-_CONSOLE_CHARACTERS:]
        if self.on_print is not None:
            self.on_print(text)


chip = Chip()
