"""Finds a save of format 1 or 2 in the nvm. Only start-up needs this, and only once."""

from binascii import crc32
from struct import unpack_from

from micropython import const

from handheld.store import DAMAGED, FOREIGN, NEWER

_MAGIC = b"FLPK"
_HEAD = const(7)
_TAIL = const(5)
_FORMAT = const(3)
_ENTRY_SIZES = {3: 2, 5: 4, 6: 5, 9: 5}  # by the high four bits of an entry's first byte


def read_old(memory: bytes) -> "tuple[bytes | None, int]":
    """The last whole payload followed by its journal, or else None and why not (0 if it is blank)."""
    payload = None
    at = memory.find(_MAGIC)
    trouble = FOREIGN if memory.strip(b"\xff") and memory.strip(b"\0") else 0
    if at >= 0 or (trouble and _MAGIC.startswith(memory.rstrip(b"\xff"))):  # a cut can tear the magic too
        trouble = DAMAGED
    while at >= 0:
        end = _record_end(memory, at)
        version = memory[at + 4] if end else 0
        if version > _FORMAT:
            return None, NEWER
        if version in (1, 2):
            payload = memory[at + _HEAD : end - _TAIL]
            if memory[at + _HEAD] == 2:  # only such a payload has a journal
                payload += memory[end : _journal_end(memory, end)]
        at = memory.find(_MAGIC, end or at + 1)  # a bad record's length cannot be trusted
    return payload, trouble if payload is None else 0


def _record_end(memory: bytes, at: int) -> int:
    """Where the record that starts at `at` ends, or 0 if it is not whole."""
    end = at + _HEAD + int.from_bytes(memory[at + 5 : at + _HEAD], "little")
    if end + _TAIL > len(memory) or unpack_from("<IB", memory, end) != (crc32(memory[at:end]), 0):
        return 0
    return end + _TAIL


def _journal_end(memory: bytes, at: int) -> int:
    while at < len(memory):
        end = at + _ENTRY_SIZES.get(memory[at] >> 4, 0)
        if not at < end <= len(memory) or sum(memory[at + 1 : end]) % 15 != memory[at] & 15:
            break
        at = end
    return at
