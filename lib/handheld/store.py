"""Keeps one payload in non-volatile memory, as checksummed records. docs/saves.md has the format.

Records lie in the order in which they were written, and whatever follows the last one is erased,
so the newest save is always the last good record.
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

_VERSION = const(1)  # of the payload's layout too; the framing is the same in every version
_MAGIC = b"FLPK"
_ERASED = b"\xff"
_VERSION_AT = const(4)
_LENGTH_AT = const(5)
_FRAMING = const(12)  # HEAD + TAIL, spelled out because the linker folds only plain numbers
_CHUNK = const(256)


def frame(payload: "bytes | bytearray", version: int = _VERSION) -> bytearray:
    """A payload as a record."""
    return _seal(bytearray(HEAD) + payload + bytes(TAIL), version)


def _seal(record: bytearray, version: int) -> bytearray:
    """Fill in a record's head and tail. Its last byte is zero, so its end never looks like erased flash."""
    end = len(record) - TAIL
    pack_into("<4sBH", record, 0, _MAGIC, version, end - HEAD)
    pack_into("<IB", record, end, crc32(memoryview(record)[:end]), 0)
    return record


class Store:
    """`appends` says that the chip can write to erased bytes without erasing the rest (RP2040)."""

    def __init__(self, nvm: "ByteArray | bytearray", appends: bool) -> None:
        self.state = BLANK
        self.recovered = False
        self._nvm = nvm
        self._appends = appends
        self._claimed = False
        self._newest = 0  # where the last good record starts
        self._used = -1  # where the erased tail starts; unknown until `load`

    def load(self) -> "bytes | None":
        """The newest good payload, if any. Sets `state`, and `recovered` if a later save was lost."""
        nvm = self._nvm
        used = self._used = self._end_before(_ERASED)
        state = FOREIGN if used and self._end_before(b"\0") else BLANK
        payload = None
        at = good_end = 0
        while at < used and state != BLANK:
            # A cut can tear the magic itself, and leave only its first bytes.
            if nvm[at] == _MAGIC[0] and nvm[at : min(at + _VERSION_AT, used)] == _MAGIC[: used - at]:
                found = self._payload_at(at)
                if found is not None:
                    if nvm[at + _VERSION_AT] != _VERSION:
                        state = NEWER
                        payload = None
                        break
                    state = GOOD
                    payload = found
                    self._newest = at
                    at = good_end = at + len(found) + _FRAMING
                    continue
                if state == FOREIGN and (not at or at + _VERSION_AT <= used):
                    state = DAMAGED
            at += 1  # a bad record's length cannot be trusted: search on for the next magic
        self.state = state
        self.recovered = state == GOOD and good_end < used
        return payload

    def claim(self) -> None:
        """Let `save` overwrite a store that could not be read. Ask its owner first."""
        self._claimed = True

    def save(self, payload: "bytes | bytearray") -> bool:
        """Make `payload` the newest save, in at most one write. False if it is not saved."""
        return self.save_in_place(frame(payload))

    def save_in_place(self, record: bytearray) -> bool:
        """The same with no copy, for a payload that has HEAD spare bytes before it and TAIL after."""
        if self._used < 0:
            self.load()
        nvm = self._nvm
        size = len(record)
        if size > len(nvm) or (self.state > GOOD and not self._claimed):
            return False
        try:
            _seal(record, _VERSION)
            at = 0
            if self.state == GOOD:
                if self._holds(self._newest, record):
                    return True
                if self._appends and self._used + size <= len(nvm):
                    at = self._used
            if not at:  # the firmware keeps what a write leaves out, and no old record may outlive this one
                record += _ERASED * (self._used - size)
            nvm[at : at + len(record)] = record
            if self._holds(at, record):  # an RP2040 reports success whatever the flash did
                self.state = GOOD
                self._newest = at
                self._used = at + size
                return True
        except (RuntimeError, MemoryError):
            pass
        self._claimed = True  # any damage is our own, and must not block the next try
        self._used = -1
        return False

    def _holds(self, at: int, record: bytearray) -> bool:
        """Byte by byte, since a slice would be one more copy on the heap."""
        nvm = self._nvm
        if at + len(record) > len(nvm):
            return False
        for byte in record:
            if nvm[at] != byte:
                return False
            at += 1
        return True

    def _payload_at(self, at: int) -> "bytes | None":
        """The payload of the record that starts at `at`, if that record is whole."""
        nvm = self._nvm
        if at + _FRAMING <= len(nvm):
            length = nvm[at + _LENGTH_AT] | nvm[at + _LENGTH_AT + 1] << 8
            end = at + length + _FRAMING
            if end <= len(nvm) and not nvm[end - 1]:
                payload = bytes(nvm[at + HEAD : at + HEAD + length])
                if self._holds(at, frame(payload, nvm[at + _VERSION_AT])):
                    return payload
        return None

    def _end_before(self, filler: bytes) -> int:
        """Where the run of `filler` bytes that ends the memory starts."""
        end = len(self._nvm)
        while end:
            start = max(end - _CHUNK, 0)
            kept = len(bytes(self._nvm[start:end]).rstrip(filler))
            if kept:
                return start + kept
            end = start
        return 0
