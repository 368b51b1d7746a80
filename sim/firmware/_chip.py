"""The hardware behind the stand-ins: pins, switches, flash and the clock. Device code never sees it."""

from . import _check
from ._boards import BOARDS, BUTTONS, MODULES, SAMD51

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from sim.drive import Drive

    from .drawing._display import BusDisplay
    from .pins._audio import Player
    from .pins.keypad import _Scanner

VERSIONS = {9: (9, 2, 9), 10: (10, 2, 1), 11: (11, 0, 0)}
_WITH_PICOGAME = ("pybadge", "pimoroni_picosystem", "pajenicko_picopad")  # from version 11
_STICK_AT_REST = {"JOYSTICK_X": 35008, "JOYSTICK_Y": 33152}
_REMOVABLE = MODULES + ("DISPLAY", "nvm")
_CONSOLE_CHARACTERS = 8000


class PowerCut(BaseException):
    """The power failed. No `except Exception` can catch it, and the flash takes no write afterwards."""


class Pin:
    __slots__ = ("_analog", "_duty", "_frequency", "_grounded", "_name", "_pad", "_taken", "_variable")

    def __init__(self, name: str, pad: str) -> None:
        self._name = name
        self._pad = pad
        self._analog = 0
        self._grounded = False  # by a closed switch
        self._release()

    def _release(self) -> None:
        self._taken = False
        self._duty = -1  # the share of time driven high, of 65535; -1 while not driven
        self._frequency = 0  # of PWM
        self._variable = False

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
        board_id: str,
        *,
        firmware: int = 9,
        seed: int = 0,
        nvm: "bytes | None" = None,
        missing: "tuple[str, ...]" = (),
        reported_id: "str | None" = None,
    ) -> None:
        """Call once, before any stand-in is imported. `Machine` explains the arguments."""
        if board_id not in BOARDS:
            raise ValueError(f"no board {board_id}: choose from {', '.join(sorted(BOARDS))}")
        if firmware not in VERSIONS:
            raise ValueError("firmware must be 9, 10 or 11")
        board = self.board = BOARDS[board_id]
        self.board_id = reported_id or board_id
        self.version = VERSIONS[firmware]
        self.samd = board.mcu == SAMD51
        self.seed = seed
        self.now = 0  # ms since power-on
        self.console = ""
        self.on_print: Callable[[str], object] | None = None
        self.usb_started = True
        self.usb_connected = False
        self.usb_disabled: list[str] = []
        self.display: BusDisplay | None = None
        self.on_sleep: Callable[[int], object] | None = None
        self.tiles_written = 0  # since the last refresh
        self.neopixels = bytearray(15)  # five, in the order green, red, blue

        self.missing = [] if self.samd else ["audioio"]
        if firmware < 11 or board_id not in _WITH_PICOGAME:
            self.missing.append("picogame")
        parts = {"speaker": board.speaker, "lights": board.lights, "battery": [board.battery]}
        for name in missing:
            if name not in parts and name not in _REMOVABLE and f" {name}=" not in " " + board.pins:
                raise ValueError(f"{board_id} has no {name} to take away")
            self.missing.extend(parts.get(name, [name]))

        size = board.nvm_size
        if nvm is not None and len(nvm) != size:
            raise ValueError(f"the nvm of {board_id} holds {size} bytes, not {len(nvm)}")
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
        self.pads: dict[str, Pin] = {}
        self.pins: dict[str, Pin] = {}
        for pair in self.board.pins.split():
            name, pad = pair.split("=")
            self.pins[name] = self.pads.setdefault(pad, Pin(name, pad))
        self.held = bytearray(len(BUTTONS))
        self.register = 0  # the shift register's inputs, a bit a key
        # For each button: its pin, or None on the register; and its bit, or its direction on a stick.
        self._wires: list[tuple[Pin | None, int]] = []
        for wire in self.board.buttons:
            if wire.isdigit():
                self._wires.append((None, int(wire)))
            elif wire[0] in "+-":
                self._wires.append((self.pins[wire[1:]], 1 if wire[0] == "+" else -1))
                self.pins[wire[1:]]._analog = _STICK_AT_REST[wire[1:]]
            else:
                self._wires.append((self.pins[wire], 0))

    def reset(self) -> None:
        """What the firmware does between two programs: it frees every pin but the display's."""
        taken = self.board.taken.split()
        for pad, pin in self.pads.items():
            pin._release()
            pin._taken = pad in taken
            if pad == self.board.backlight:
                pin._frequency = 50000
        self.scanners: list[_Scanner] = []
        self.player: Player | None = None

    def set_battery(self, millivolts: int) -> None:
        self.pins[self.board.battery]._analog = min(65535, millivolts * 65535 // (3300 * self.board.divider))

    def set_button(self, button: int, down: bool) -> None:
        """Moves the switch or the stick for BUTTONS[button]. Scanners see it at once."""
        self.held[button] = down
        pin, way = self._wires[button]
        if pin is None:
            self.register = self.register & ~(1 << way) | self.held[button] << way
        elif way:
            lean = way * (self.held[button] - self.held[button ^ 1])
            pin._analog = 65535 if lean > 0 else 0 if lean < 0 else _STICK_AT_REST[pin._name]
        else:
            pin._grounded = down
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
