"""Stores what has changed in the sections, and never erases the only copy. docs/saves.md has the design."""

import sys
from gc import mem_alloc  # type: ignore[attr-defined]

from micropython import const

from engine.modules import forget_all_but
from engine.phrases import phrase
from engine.save.blocks import (
    EVERYTHING,
    FIRST_RING,
    FIRST_SPARE,
    HEAD,
    RING_STEP,
    SERIAL_AT,
    SINCE_RECORD,
    SINCE_STORE,
    SPARE_BLOCKS,
    SPARE_STEP,
    Packer,
    is_whole,
)
from engine.save.layout import read_number
from engine.save.section import UNCHANGED, Sections
from handheld.store import BLOCK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.store import Store

_MIRROR_STORES = const(500)  # between two copies to an nvm that cannot append
_LONGEST_BATCH = const(254)
_LEAST_JOURNAL = const(1536)  # a record that would leave less than this stays out of the nvm
# An nvm that appends is erased when its journal has less room than this.
_ROOM_AT_LOAD = const(768)
_ROOM_AT_REST = const(256)
# In calls of `rest`, which are half a second apart. Each earns one credit, which bounds the chores' wear.
_CHORE_COST = const(120)
_MOST_CREDIT = const(1200)
_QUIET = const(6)


class Saver:
    def __init__(self, store: "Store") -> None:
        self._store = store
        self.sections = Sections()
        self.pending = False  # call `store` between two frames
        self.due = False  # and this is a good moment, for a chip whose every store wears its nvm
        self.notice = b""  # for the screen to show once, and clear
        self.allocated = 0  # bytes, by all writes so far
        self.file_trouble = 0
        self._packer = Packer(self.sections)
        self._changed = False  # the sections' copies differ from what is stored
        self._to_file = False  # may it be written?
        self._may_erase = True  # the nvm
        self._ring_size = self._quiet = 0
        self._credit = 2 * _CHORE_COST

        resident = list(sys.modules)
        from engine.save.opening import read_save

        found = read_save(store, self.sections)
        self.trouble = found.trouble  # nothing is written while there is any
        self.old_payload = found.old_payload
        self._migrating = found.old_payload is not None
        self._serial = found.highest
        self._in_file = found.in_file
        self._in_nvm = found.in_nvm
        self._base = found.base
        self._spare = found.spare
        self._ring = found.ring
        self._journal_end = found.journal_end if store.appends else 0
        if not self.trouble:
            self._open(found.has_old)
        forget_all_but(resident)
        if self._to_file and not self._migrating:
            self._serial = max(self._serial, 1)
            # A SAMD51 always writes now, while the firmware can still get a cache that spares its flash.
            if self._in_file < self._serial or not store.appends:
                self._write_file()
            self.tidy()

    def _open(self, replace_nvm: bool) -> None:
        from engine.save.opening import open_file

        self.file_trouble, self._ring_size = open_file(self._store)
        self._to_file = not self.file_trouble
        if replace_nvm and self._to_file:
            self._in_nvm = -_MIRROR_STORES

    def claim(self) -> None:
        """The owner agrees to lose what we could not read."""
        if not self._store.file:
            self._open(True)
        self.trouble = 0
        self._migrating = False
        self._changed = True
        self.tidy()

    def note(self) -> None:
        """Something may have changed."""
        self.pending = True

    def store(self) -> None:
        """Store all that has changed, as one step. With the file, this allocates nothing."""
        must = self.due or self._store.appends
        self.pending = self.due = False
        if self.trouble:
            return
        changed = self._changed
        self._changed = True  # in case the program is stopped half-way
        for section in self.sections.each:
            if section.length != section.seen_length or section.data != section.seen:
                section.look()
                changed = changed or section.unstored != UNCHANGED
        # With no second place, an old save stays as it is until there is something new to keep.
        self._changed = changed and (self._to_file or not self._migrating)
        self._migrating = False
        if not self._changed or not (must or self._to_file):
            return
        self._serial += 1
        self._quiet = 0
        if self._append() or self._write_file() or (must and self._write_nvm(False)):
            self._changed = False
            for section in self.sections.each:
                section.unstored = UNCHANGED
        else:
            self.notice = phrase(b"Could not save")

    def rest(self) -> None:
        """Do a slow chore, if one is due. Call it at most twice a second, while nobody is waiting."""
        self._credit = min(self._credit + 1, _MOST_CREDIT)
        self._quiet = min(self._quiet + 1, _QUIET)
        if self._changed or not self._to_file or self._credit < 0:
            return
        if self._is_full(_ROOM_AT_REST):
            self._credit -= _CHORE_COST
            self._renew_nvm()
        elif self._in_file < self._serial and self._store.has_host():  # which may take a backup
            if self._quiet < _QUIET or self._credit < _CHORE_COST:
                return
            self._credit -= _CHORE_COST
            self._write_file()

    def tidy(self) -> None:
        """Store, and do now what would be slow or large in play."""
        self.due = True
        self.store()
        if self._changed or self.trouble or not (self._to_file or self._journal_end):
            return
        if self._is_full(_ROOM_AT_LOAD) or self._serial - self._in_nvm >= _MIRROR_STORES:
            self._renew_nvm()

    def close(self, whole_frame: bool) -> bool:
        """The program is being stopped. False if it is not safe to end."""
        store = self._store
        may_end = store.may_end()
        if store.has_host() or not may_end:  # it may be writing to the drive
            self._may_erase = not (self._to_file and may_end and self._in_file < self._in_nvm)
            self._to_file = False
        if whole_frame:
            self.due = True
            self.store()
        if not (self._changed or self.trouble) and (self._in_nvm < self._serial or not may_end):
            self._write_nvm(False)
        return may_end

    def leave(self, program: str) -> None:
        """Never returns: the board runs the owner's `program`, which may write all over the nvm."""
        self.due = True
        self.store()
        if self._in_file < self._serial and not self._changed:
            self._write_file()
        self._store.leave(program)

    def _is_full(self, room: int) -> bool:
        end = self._journal_end
        if not end:
            return self._store.appends
        return end % BLOCK > 0 and len(self._store.nvm) - end < room  # a new journal starts on a block

    def _append(self) -> bool:
        """Add the step to the journal, a byte at a time, since a slice would allocate. Its size goes last."""
        at = self._journal_end
        if not at:
            return False
        self._journal_end = 0  # a journal that misses a step can take no later one
        nvm = self._store.nvm
        packer = self._packer
        packer.begin(SINCE_STORE)
        size = packer.fill() - HEAD
        end = at + 3 + size
        if packer.more or size > _LONGEST_BATCH or end > len(nvm):
            return False
        block = packer.block
        check = size
        for index in range(HEAD, HEAD + size):
            check += block[index]
        block[HEAD - 3] = size
        block[HEAD - 2] = check & 255
        block[HEAD - 1] = check >> 8
        try:
            for index in range(size + 2, -1, -1):
                byte = block[HEAD - 3 + index]
                nvm[at + index] = byte
                if nvm[at + index] != byte:  # the firmware reports success whatever the flash did
                    return False
        except RuntimeError:
            return False
        self._journal_end = end
        self._in_nvm = self._serial
        return True

    def _write_file(self) -> bool:
        """All changes since the record go in the ring's next block, or else a new record is written."""
        if self._to_file and self._base:
            packer = self._packer
            packer.begin(SINCE_RECORD)
            packer.next_block(self._serial, self._base)
            if not packer.more:
                place = self._ring % self._ring_size
                self._ring = place + 1
                if self._write_blocks(FIRST_RING + place * RING_STEP):
                    return True
        return self._write_record()

    def _write_record(self) -> bool:
        if not self._to_file:
            return False
        self._packer.begin(EVERYTHING)
        self._packer.next_block(self._serial, 0)
        if not self._write_blocks(FIRST_SPARE + self._spare * SPARE_STEP):
            return False
        self._journal_end = 0  # it may follow the record that is to be overwritten next
        self._base = self._serial
        self._spare = 1 - self._spare
        for section in self.sections.each:
            section.unrecorded = UNCHANGED
        return True

    def _write_blocks(self, first: int) -> bool:
        """Write the packer's block and all that follow it, and read them back."""
        store = self._store
        packer = self._packer
        block = packer.block
        try:
            store.write(first, block)
            while packer.more and packer.count < SPARE_BLOCKS:
                store.write(first + packer.count, packer.next_block(self._serial, 0))
            for index in range(first, first + packer.count):
                if not (store.read(index, block) and is_whole(block)):
                    return False
                if packer.more or read_number(block, SERIAL_AT, 4) != self._serial:
                    return False
        except OSError:
            return False
        self._in_file = self._serial
        return True

    def _renew_nvm(self) -> None:
        """The file must hold all of the save before the nvm is erased."""
        journals = self._store.appends and self._to_file
        if not journals or self._base == self._serial or self._write_record():
            self._write_nvm(journals)

    def _write_nvm(self, is_in_a_spare: bool) -> bool:
        """Each write erases all of the nvm, so it takes one buffer. Nothing else here allocates."""
        store = self._store
        nvm = store.nvm
        packer = self._packer
        before = mem_alloc()
        try:
            image = packer.record(self._serial)
            if is_in_a_spare and len(image) > len(nvm) - _LEAST_JOURNAL:
                packer.begin(SINCE_RECORD)
                image = bytearray(packer.next_block(self._serial, self._base))
            end = len(image)
            if end > len(nvm) or not self._may_erase:
                return False
            if store.appends:
                image += b"\xff" * (len(nvm) - end)
            self._journal_end = 0
            nvm[: len(image)] = image
            for at in range(0, len(image), BLOCK):
                if nvm[at : at + BLOCK] != image[at : at + BLOCK]:
                    return False
            self._journal_end = end if store.appends else 0
            self._in_nvm = self._serial
            return True
        except (MemoryError, RuntimeError):
            return False
        finally:
            self.allocated += mem_alloc() - before
