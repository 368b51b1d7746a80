"""Keeps one payload in non-volatile memory, as checksummed records. docs/saves.md has the format.

Records lie in the order in which they were written, and whatever follows the last one is erased,
so the newest save is always the last good record, with the journal that follows it.
"""

from binascii import crc32
from struct import pack_into

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from nvm import ByteArray

BLANK = const(0)  # nothing was ever saved
GOOD = const(1)
FOREIGN = const(2)  # another program's data
DAMAGED = const(3)  # ours, but no record is whole
NEWER = const(4)  # written by a later Flipkeep

HEAD = const(7)  # bytes of a record before its payload
TAIL = const(5)
FRAMING = const(12)  # both

VERSION = const(2)  # the latest layout of a payload; the framing is the same in every version
MAGIC = b"FLPK"
ERASED = const(0xFF)


def frame(payload: "bytes | bytearray", version: int = 1) -> bytearray:
    """A payload as a record."""
    record = bytearray(HEAD) + payload + bytes(TAIL)
    _seal(record, len(record), version)
    return record


def _seal(record: bytearray, size: int, version: int) -> None:
    """Fill in a record's head and tail. Its last byte is zero, so its end never looks like erased flash."""
    end = size - TAIL
    pack_into("<4sBH", record, 0, MAGIC, version, end - HEAD)
    pack_into("<IB", record, end, crc32(memoryview(record)[:end]), 0)


class Store:
    """`appends` says that the chip can write to erased bytes without erasing the rest (RP2040)."""

    def __init__(self, nvm: "ByteArray | bytearray", appends: bool) -> None:
        self.state = BLANK
        self.recovered = False
        self.nvm = nvm
        self.appends = appends
        self.newest = 0  # where the last good record starts
        self.newest_end = 0
        self.used = -1  # where the erased tail starts; unknown until `load`
        self._claimed = False

    def load(self) -> "bytes | None":
        """The newest good payload, if any. Sets `state`, and `recovered` if a later save was lost."""
        from handheld.store_reader import read_store

        return read_store(self)

    def claim(self) -> None:
        """Let `save` overwrite a store that could not be read. Ask its owner first."""
        self._claimed = True

    def save(self, payload: "bytes | bytearray") -> bool:
        """Make `payload` the newest save, in at most one write. False if it is not saved."""
        from handheld.store_payloads import save_payload

        return save_payload(self, payload)

    def save_in_place(self, record: bytearray) -> bool:
        """The same with no copy, for a payload that has HEAD spare bytes before it and TAIL after."""
        from handheld.store_payloads import save_record

        return save_record(self, record)

    def write(self, record: bytearray, size: int, at: int, version: int = 1) -> bool:
        """Seal the first `size` bytes as a record. Any others blank the older records that they cover.

        A record at 0 replaces all the others, so with those bytes it must be at least `used` long.
        """
        nvm = self.nvm
        end = at + len(record)
        if end > len(nvm) or (self.state > GOOD and not self._claimed):
            return False
        try:
            _seal(record, size, version)
            if (
                self.state == GOOD
                and self.used == self.newest + size
                and self._holds(self.newest, record, size)
            ):
                return True
            for index in range(size, len(record)):
                record[index] = ERASED
            self.used = max(self.used, end)  # if the write fails, these bytes may hold anything
            nvm[at:end] = record
            if self._holds(at, record, size):  # an RP2040 reports success whatever the flash did
                self.state = GOOD
                self.newest = at
                self.used = self.newest_end = at + size
                return True
        except (RuntimeError, MemoryError):
            pass
        return False

    def _holds(self, at: int, record: bytearray, size: int) -> bool:
        """Byte by byte, since a slice would be one more copy on the heap."""
        nvm = self.nvm
        index = 0
        while index < size and nvm[at + index] == record[index]:
            index += 1
        return index == size
