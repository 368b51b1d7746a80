"""Finds the newest save in the memory. Only start-up needs this, so it is a module that can be dropped."""

from binascii import crc32
from struct import unpack_from

from micropython import const

from handheld.store import BLANK, DAMAGED, FOREIGN, FRAMING, GOOD, HEAD, MAGIC, NEWER, TAIL, VERSION
from handheld.store_entries import checksum, entry_size

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from nvm import ByteArray

    from handheld.store import Store

_VERSION_AT = const(4)
_LENGTH_AT = const(5)
_CHUNK = const(256)
_ERASED_BYTE = b"\xff"
_ZERO_BYTE = b"\0"


def read_store(store: "Store") -> "bytes | None":
    """The newest good payload, followed by its journal. Tells the store what it holds."""
    nvm = store.nvm
    used = _end_before(nvm, _ERASED_BYTE)
    state = FOREIGN if used and _end_before(nvm, _ZERO_BYTE) else BLANK
    at = good_end = 0
    while at < used and state != BLANK:
        # A cut can tear the magic itself, and leave only its first bytes.
        if nvm[at] == MAGIC[0] and nvm[at : min(at + _VERSION_AT, used)] == MAGIC[: used - at]:
            end = _record_end(nvm, at)
            if end:
                version = nvm[at + _VERSION_AT]
                sectioned = nvm[at + HEAD] == VERSION  # such a payload starts with its version
                sectioned = sectioned and version == VERSION
                if version not in (1, 3) and not sectioned:
                    state = NEWER
                    break
                state = GOOD
                store.newest = at
                store.newest_end = end
                at = good_end = _journal_end(nvm, end) if sectioned else end
                continue
            if state == FOREIGN and (not at or at + _VERSION_AT <= used):
                state = DAMAGED
        at += 1  # a bad record's length cannot be trusted: search on for the next magic
    store.state = state
    store.recovered = state == GOOD and good_end < used
    store.used = max(used, good_end)  # an entry may end in bytes that look erased
    if state != GOOD:
        return None
    payload = bytes(nvm[store.newest + HEAD : store.newest_end - TAIL])
    return payload + bytes(nvm[store.newest_end : good_end])


def _record_end(nvm: "ByteArray | bytearray", at: int) -> int:
    """Where the record that starts at `at` ends, or 0 if it is not whole."""
    if at + FRAMING > len(nvm):
        return 0
    end = at + FRAMING + (nvm[at + _LENGTH_AT] | nvm[at + _LENGTH_AT + 1] << 8)
    if end > len(nvm):
        return 0
    crc = 0
    for start in range(at, end - TAIL, _CHUNK):
        crc = crc32(nvm[start : min(start + _CHUNK, end - TAIL)], crc)
    return end if unpack_from("<IB", nvm[end - TAIL : end]) == (crc, 0) else 0


def _journal_end(nvm: "ByteArray | bytearray", at: int) -> int:
    while at < len(nvm):
        end = at + entry_size(nvm[at])
        if not at < end <= len(nvm) or checksum(sum(nvm[at + 1 : end])) != nvm[at] & 15:
            break
        at = end
    return at


def _end_before(nvm: "ByteArray | bytearray", filler: bytes) -> int:
    """Where the run of `filler` bytes that ends the memory starts."""
    end = len(nvm)
    while end:
        start = max(end - _CHUNK, 0)
        kept = len(bytes(nvm[start:end]).rstrip(filler))
        if kept:
            return start + kept
        end = start
    return 0
