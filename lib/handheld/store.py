"""The two places that outlive the power: the chip's nvm, and one file on the drive (docs/saves.md)."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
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
