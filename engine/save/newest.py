"""Finds the newest whole save in the nvm, the drive's file and a file to restore. Only start-up needs it."""

from binascii import crc32

from micropython import const

from engine.save.blocks import (
    BASE_AT,
    ENTRY_HEAD,
    FIRST_RING,
    FIRST_SPARE,
    HEAD,
    LAST,
    MARK,
    PLACE_AT,
    RING_STEP,
    SAME_SECTION,
    SERIAL_AT,
    SPARE_STEP,
    is_whole,
)
from engine.save.layout import read_number
from engine.save.section import UNCHANGED
from handheld.store import BLOCK, DAMAGED, NEWER

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from io import BufferedIOBase

    from nvm import ByteArray

    from engine.save.section import Section, Sections

    Source = BufferedIOBase | ByteArray | bytearray

RESTORE_FILE = "/flipkeep-save/restore.bin"
_ERASED = const(0xFF)


class Newest:
    """Reads that save into `sections`. In a tie the nvm wins, so that its journal can go on."""

    def __init__(
        self,
        sections: "Sections",
        nvm: "ByteArray | bytearray",
        file: "BufferedIOBase | None" = None,
        restore: "BufferedIOBase | None" = None,
    ) -> None:
        self.serial = 0  # of that save; 0 if there is none
        self.highest = 0  # of any whole block, even of a record that was cut short
        self.trouble = 0
        self.old_payload: "bytes | None" = None
        self.has_old = False  # the nvm is still of format 1 or 2
        self.in_file = self.in_nvm = 0  # the latest serial that each holds
        self.base = 0  # the serial of the save's record, if a spare holds it
        self.spare = self.ring = 0  # which of each to write next
        self.journal_end = 0  # in the nvm; 0 if nothing can be added there

        self._sections = sections
        self._nvm = nvm
        self._block = bytearray(BLOCK)
        self._named: "Section | None" = None
        self._records: "dict[int, tuple[Source, int, int]]" = {}  # by serial: where, first block, count
        self._changes_seen = False

        if restore:
            self._find_record(restore, 0)
        mirror = self._find_record(nvm, 0)
        journal_base = mirror or self._head(nvm, 0)[1]  # a large record is only in the file
        journal_at = BLOCK * (self._records[mirror][2] if mirror else 1)
        record, change = self._search(file) if file else (0, 0)
        recorded = max(self._records) if self._records else 0
        batches = self._batches(journal_at) if journal_base in self._records else None
        if batches is not None:
            self.in_nvm = journal_base + len(batches)
        elif self.trouble != NEWER:
            self._read_old(max(self.in_file, recorded))
        if self.trouble or self.old_payload is not None:
            return

        self.serial = max(self.in_file, self.in_nvm, recorded)
        self.highest = max(self.highest, self.serial)
        if batches is not None and self.serial == self.in_nvm:
            record = journal_base
            self._take_record(record)
            for start, end in batches:
                self._take(nvm[start:end], 0)
            end = batches[-1][1] if batches else journal_at
            if self.highest == self.serial and not bytes(nvm[end:]).strip(b"\xff"):
                self.journal_end = end
        elif file and change and self.serial == self.in_file:
            self._take_record(record)
            self._head(file, change)
            self._take(self._block, HEAD)
        elif self.serial:
            record = self.serial
            self._take_record(record)
        if self.serial and self._records[record][0] is file:
            self.base = record
            self.spare = int(self._records[record][1] == FIRST_SPARE)
        for section in sections.each:
            section.data = bytearray(section.seen)
            section.length = section.seen_length = len(section.seen)

    def _search(self, file: "BufferedIOBase") -> "tuple[int, int]":
        """The record of the file's newest save, and the block that changes it, if one does."""
        spares = [self._find_record(file, FIRST_SPARE + spare * SPARE_STEP) for spare in (0, 1)]
        record = self.in_file = max(spares)
        change = latest = 0
        for place, index in enumerate(range(FIRST_RING, file.seek(0, 2) // BLOCK, RING_STEP)):
            serial, base = self._head(file, index)
            if serial >= latest and serial:
                latest = serial
                self.ring = place + 1
            if serial > self.in_file and base and base in spares:
                self.in_file, record, change = serial, base, index
        self.spare = int(record == spares[0] and record > 0)
        return record, change

    def _find_record(self, source: "Source", first: int) -> int:
        """The serial of the record that starts there, or 0 if it is not whole."""
        wanted = self._head(source, first)[0]
        count = 0
        while wanted and self._head(source, first + count) == (wanted, 0):
            place = self._block[PLACE_AT]
            if place & ~LAST != count:
                break
            count += 1
            if place & LAST:
                self._records[wanted] = source, first, count
                return wanted
        return 0

    def _head(self, source: "Source", index: int) -> "tuple[int, int]":
        """Read a block, and return its serial and its base; zeros unless it is whole."""
        block = self._block
        if source is self._nvm:
            if (index + 1) * BLOCK > len(self._nvm):
                return 0, 0
            block[:] = self._nvm[index * BLOCK : (index + 1) * BLOCK]
        elif not read_block(source, index, block):  # type: ignore[arg-type]
            return 0, 0
        if block[:SERIAL_AT] != MARK:
            if _is_newer(block):
                self.trouble = NEWER
        elif is_whole(block):
            serial, base = read_number(block, SERIAL_AT, 4), read_number(block, BASE_AT, 4)
            self.highest = max(self.highest, serial)
            self._changes_seen = self._changes_seen or base > 0
            return serial, base
        return 0, 0

    def _batches(self, at: int) -> "list[tuple[int, int]]":
        """Where the entries of each of the journal's steps start and end."""
        nvm = self._nvm
        batches = []
        while at + 3 < len(nvm) and 0 < nvm[at] < _ERASED:
            start = at + 3
            end = start + nvm[at]
            if end > len(nvm) or sum(nvm[start:end]) + nvm[at] != nvm[at + 1] | nvm[at + 2] << 8:
                break
            batches.append((start, end))
            at = end
        return batches

    def _read_old(self, serial: int) -> None:
        """An old save counts as serial 1, and wins a tie."""
        from engine.save.old_store import read_old

        payload, trouble = read_old(bytes(self._nvm[:]))
        self.has_old = payload is not None
        if self.has_old and serial <= 1:
            self.old_payload = payload
            self.in_nvm = 1
            self.highest = max(self.highest, 1)
        if not serial or trouble == NEWER:  # beside a save in the file, a spoilt nvm is no loss
            self.trouble = DAMAGED if self._changes_seen and not (trouble or self.has_old) else trouble

    def _take_record(self, serial: int) -> None:
        source, first, count = self._records[serial]
        for index in range(first, first + count):
            self._head(source, index)
            self._take(self._block, HEAD)
        for section in self._sections.each:
            section.unrecorded = UNCHANGED

    def _take(self, entries: bytearray, at: int) -> None:
        while at < len(entries) and entries[at]:
            size = entries[at] - SAME_SECTION
            if size:
                game = bytes(entries[at + 2 : at + 1 + size]).decode()
                self._named = self._sections.get(game, entries[at + 1])
            at += size + ENTRY_HEAD
            keep, count = read_number(entries, at - 4, 2), read_number(entries, at - 2, 2)
            section = self._named
            if section:
                section.seen = section.seen[:keep] + entries[at : at + count]
                section.unrecorded = min(section.unrecorded, keep)
            at += count


def read_block(file: "BufferedIOBase", index: int, block: bytearray) -> bool:
    file.seek(index * BLOCK)
    return file.readinto(block) == BLOCK


def _is_newer(block: bytearray) -> bool:
    """The mark's checksum tells a later format from a flipped bit."""
    head = bytes(block[:7])
    return head[:4] == MARK[:4] and head[4] > MARK[4] and block[7:11] == crc32(head).to_bytes(4, "little")
