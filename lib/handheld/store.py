"""The two places that outlive the power: the chip's nvm, and one file on the drive (docs/saves.md)."""

import os

import supervisor
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from io import BufferedRandom

    from nvm import ByteArray

FILE = "/flipkeep-save/save.bin"
BLOCK = const(512)

# Why a save cannot be read.
FOREIGN = const(2)  # another program's data
DAMAGED = const(3)  # ours, but no record is whole
NEWER = const(4)  # written by a later Flipkeep

# Why the file cannot be written.
MISSING = const(1)
LOCKED = const(2)  # our boot.py has not run, or a computer has changed the drive since
UNFIT = const(3)  # it is in pieces, or is not what we made


class Store:
    """`appends` says that the chip can write to erased bytes of its nvm without erasing the rest (RP2040)."""

    def __init__(self, nvm: "ByteArray | bytearray", appends: bool) -> None:
        self.nvm = nvm
        self.appends = appends
        # It is never flushed or closed. Either rewrites its folder, where a cut would take other files.
        self.file: "BufferedRandom | None" = None
        self._entry: object = None

    def open_file(self) -> None:
        supervisor.runtime.autoreload = True  # so that a computer's first write stops the program
        self._entry = os.stat(FILE)
        self.file = open(FILE, "r+b")  # noqa: SIM115

    def write(self, index: int, block: bytearray) -> None:
        """Only a whole block goes straight to the flash. It is there once another has been read."""
        if self.file:
            self.file.seek(index * BLOCK)
            self.file.write(block)

    def read(self, index: int, block: bytearray) -> bool:
        if not self.file:
            return False
        os.sync()
        self.file.seek(index * BLOCK)
        return self.file.readinto(block) == BLOCK

    def has_host(self) -> bool:
        return supervisor.runtime.usb_connected

    def may_end(self) -> bool:
        """The firmware closes the file when a program ends, and its entry may by then be another file's."""
        try:
            return not self.file or os.stat(FILE) == self._entry
        except OSError:
            return False

    def leave(self, program: str) -> None:
        """Never returns: the board runs `program` in place of code.py, until it is next reset."""
        if self.file:  # a reset closes no file, and lets boot.py leave the drive protected
            import alarm
            import microcontroller

            note = b"FLPK" + program.encode() + b"\0"
            alarm.sleep_memory[: len(note)] = note
            microcontroller.reset()
        supervisor.set_next_code_file(
            program, sticky_on_success=True, sticky_on_error=True, sticky_on_reload=True
        )
        supervisor.reload()
