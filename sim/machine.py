"""A simulated board: the real device code on its own stand-ins, with a virtual clock."""

import io
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from sim import outputs, saves
from sim.boards import BOARDS, Profile, board_of
from sim.cost import Meter
from sim.drive import Drive
from sim.firmware._boards import BUTTONS
from sim.firmware._chip import Chip
from sim.firmware.drawing._display import BusDisplay
from sim.importer import Importer, StandIns
from sim.panel import Panel

__all__ = ["BOARDS", "BUTTONS", "Machine"]


class Machine:
    def __init__(
        self,
        board_id: str = "pybadge",
        *,
        profile: Path | str | Profile | None = None,
        drive: Path | str | None = None,
        files: Mapping[str, str | bytes | None] | None = None,
        nvm: bytes | None = None,
        save: bytes | None = None,
        seed: int = 0,
        firmware: int = 9,
        missing: Iterable[str] = (),
        reported_id: str | None = None,
        battery: float = 3.9,
    ) -> None:
        """Powers a board on. Nothing runs until `load` or `run`.

        profile: the file that describes a board of your own, which then takes the place of `board_id`.
        drive: a folder of sources to run in place of the game's. files: contents by path, laid on top.
        nvm: its contents; blank by default. save: a portable save, such as `saved.portable()`, to start with.
        The drive has a save file, unless `files` gives None for it. seed: decides `os.urandom`.
        firmware: 9, whose limits are the tighter; 10; or 11, which has picogame on most boards.
        missing: what to take away: "speaker", "lights", "battery", "nvm", a name in `board`, or a module.
        reported_id: another `board.board_id`, to make an unknown board. battery: in volts.
        """
        if isinstance(profile, Path | str):
            profile = Profile(Path(profile))
        board = profile.wired() if profile else board_of(board_id)
        files = {**(profile.files if profile else {}), **(files or {})}
        self._setup: dict[str, Any] = {
            "profile": profile,
            "drive": drive,
            "firmware": firmware,
            "missing": tuple(missing),
            "reported_id": reported_id,
            "battery": battery,
        }
        self._stand_ins = StandIns()
        #: Pins, counters and the rest of the hardware's state.
        self.chip: Chip = self._stand_ins["_chip"].chip
        self.chip.power_on(
            board, firmware=firmware, seed=seed, nvm=nvm, missing=tuple(missing), reported_id=reported_id
        )
        self.board_id = board.id
        self.set_battery(battery)
        #: What a write raises when the power is cut.
        self.PowerCut: type[BaseException] = self._stand_ins["_chip"].PowerCut
        self._stand_ins["board"]  # which makes the display
        self._panel = self.display._panel = Panel(self._stand_ins)
        self._meter = Meter(self._stand_ins, self._panel)
        #: Its `put` plays a computer that writes to it.
        self.drive = Drive(None if drive is None else Path(drive), files, self._stand_ins)
        if save or not (saves.SAVE_PATH in self.drive.files or self.drive.read(saves.SAVE_PATH)):
            self.drive.put(saves.SAVE_PATH, saves.file_holding(save or b"", board))
        self._importer = Importer(self._stand_ins, self.drive, {"print": self._print})
        #: The board's `sys.modules`.
        self.modules = self._importer.modules
        #: What boot.py printed.
        self.boot_out = ""
        #: Whether KeyboardInterrupt ended the last `run`.
        self.interrupted = False

    def power_cycle(self, seed: int | None = None) -> "Machine":
        """The same board, switched off at this instant and on again. Only its flash carries over."""
        seed = self.chip.seed + 1 if seed is None else seed
        machine = Machine(self.board_id, files=self.drive.files, nvm=self.nvm, seed=seed, **self._setup)
        machine.drive.offset, machine.drive.split = self.drive.offset, set(self.drive.split)
        return machine

    def load(self, name: str) -> Any:  # noqa: ANN401  (each machine has modules of its own)
        """Imports a module on the board."""
        return self._importer.load(name)

    def run(
        self, on_sleep: Callable[[int], object] | None = None, entry: Callable[[], object] | None = None
    ) -> BaseException | None:
        """Runs boot.py, then code.py or `entry`, and returns the exception that crashed it, if any.

        Each `time.sleep` advances the clock and then calls `on_sleep(milliseconds)`. If that stops the
        program with KeyboardInterrupt, the screen stays as it was. Any other end shows the console.
        """
        self.interrupted = self.chip.usb_started = self.chip.drive_writable = False
        self._attempt(lambda: self._importer.run("boot.py"))
        self.boot_out, self.chip.console = self.chip.console, ""
        self.chip.usb_started = True
        self.modules.clear()
        self._reset()

        self.chip.on_sleep = on_sleep
        try:
            error = self._attempt(entry or (lambda: self._importer.run("code.py")))
        except KeyboardInterrupt:
            self.interrupted = True
            return None
        finally:
            self.chip.on_sleep = None
        self.chip.write("\nCode done running.\n")
        self._reset()
        self.advance(0)
        return error

    def _attempt(self, program: Callable[[], object]) -> BaseException | None:
        try:
            program()
        except SystemExit:
            pass
        except (Exception, self.PowerCut) as error:
            self._stand_ins["traceback"].print_exception(error)
            return error
        return None

    def _reset(self) -> None:
        self.chip.reset()
        self.drive.working_folder = "/"
        self.display._reset()

    def _print(self, *values: object, sep: str = " ", end: str = "\n") -> None:
        text = io.StringIO()
        print(*values, sep=sep, end=end, file=text)
        self.chip.write(text.getvalue())

    def hold(self, name: str) -> None:
        self.chip.set_button(_button(name), True)

    def release(self, name: str) -> None:
        self.chip.set_button(_button(name), False)

    def advance(self, milliseconds: int) -> None:
        self.chip.advance(milliseconds)

    def set_battery(self, volts: float) -> None:
        self.chip.set_battery(round(volts * 1000))

    def cut_power_after(self, programmed: int) -> None:
        """Lets the flash program that many more bytes. A write that erases programs a whole sector."""
        self.chip.cut_after_bytes = programmed

    def cut_power_in(self, operation: int) -> None:
        """Tears an erase or the programming of a page, in the nvm or on the drive. 1 is the next."""
        self.chip.cut_in_operation = self.chip.flash_operations + operation

    def screenshot(self) -> pygame.Surface:
        """What the last refresh left on the screen, dimmed by the backlight."""
        picture = self._panel.pixels.copy()
        if self.display.brightness < 1:
            # A backlight's duty is linear in light, and a monitor's values are not.
            level = round(255 * self.display.brightness ** (1 / 2.2))
            picture.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
        return picture

    @property
    def display(self) -> BusDisplay:
        """The board's own, or the last that a program has made."""
        assert self.chip.display
        return self.chip.display

    @property
    def picture_number(self) -> tuple[int, float]:
        """Changes whenever the screenshot may have."""
        return self._panel.paints, self.display.brightness

    @property
    def now(self) -> int:
        """Milliseconds since power-on."""
        return self.chip.now

    @property
    def console(self) -> str:
        return self.chip.console

    @property
    def nvm(self) -> bytes:
        return bytes(self.chip.nvm)

    @property
    def saved(self) -> saves.Save:
        """What the next power-on would find, in the nvm and on the drive."""
        return saves.Save(self.nvm, self.drive.read(saves.SAVE_PATH), self.drive.read(saves.RESTORE_PATH))

    @property
    def nvm_writes(self) -> int:
        return self.chip.nvm_writes

    @property
    def nvm_erases(self) -> int:
        return self.chip.nvm_erases

    @property
    def pixels_sent(self) -> int:
        """By the last refresh."""
        return self.display._pixels_sent

    @property
    def meter(self) -> Meter:
        """The model of the board's time. It costs the desktop time too, so it starts when first asked for."""
        if self.display._meter is None:
            self._meter.start()
        return self._meter

    @property
    def tiles_written(self) -> int:
        """Between the last two refreshes."""
        return self.display._tiles_written

    @property
    def tone(self) -> int:
        """The speaker's pitch in hertz, or 0 in silence."""
        return outputs.sound(self.chip)[0]

    @property
    def leds(self) -> list[tuple[int, int, int]]:
        """Each LED's red, green and blue, from 0 to 255."""
        return outputs.leds(self.chip)


def _button(name: str) -> int:
    if name not in BUTTONS:
        raise ValueError(f"no button {name!r}: choose from {' '.join(BUTTONS)}")
    return BUTTONS.index(name)
