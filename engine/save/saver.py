"""Stores what has changed in the sections, and never erases the only copy. docs/saves.md has the design."""

import os
import sys
from gc import mem_alloc  # type: ignore[attr-defined]

import supervisor
from micropython import const

from engine.modules import forget_all_but
from engine.phrases import phrase
from engine.save.blocks import (
    EVERYTHING,
    FIRST_RING,
    FIRST_SPARE,
    MIRROR_STORES,
    RING_STEP,
    SERIAL_AT,
    SINCE_RECORD,
    SPARE_BLOCKS,
    SPARE_STEP,
    Packer,
    is_whole,
)
from engine.save.layout import read_number
from engine.save.section import UNCHANGED, Sections
from handheld.store import BLOCK, FILE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from io import BufferedRandom

    from nvm import ByteArray

    from engine.save.journal import Journal
    from handheld.store import Store


class Saver:
    """`engine.save.opening` gives it these attributes, and is then unloaded."""

    pending: bool  # call `store` between two frames
    due: bool  # and this is an ending, a pause or a load, when storing may allocate or wear the nvm
    notice: bytes  # for the screen to show once, and clear
    allocated: int  # bytes, by all writes so far
    trouble: int  # why the save cannot be read. Nothing is written while there is any.
    file_trouble: int
    old_payload: "bytes | None"  # a save of format 1 or 2, for start-up to turn into sections

    nvm: "ByteArray | bytearray"
    may_erase: bool
    file: "BufferedRandom | None"  # never flushed or closed: a cut in either would harm its folder
    entry: object  # its size and time, as they were
    writable: "BufferedRandom | None"  # the same, for as long as it is safe to write
    changed: bool  # the sections' copies differ from what is stored
    migrating: bool
    serial: int  # of the latest store
    in_file: int  # the latest serial that it holds
    in_nvm: int
    base: int  # the serial of the record that the ring's blocks change; 0 if there is none
    spare: int  # which to write next
    ring: int
    ring_size: int

    def __init__(self, store: "Store") -> None:
        self.sections = Sections()
        self.packer = Packer(self.sections)
        self.journal: "Journal | None" = None
        if store.appends:
            from engine.save.journal import Journal

            self.journal = Journal(self)
        resident = set(sys.modules)
        from engine.save.opening import start

        start(self, store)
        forget_all_but(resident)

    def note(self) -> None:
        """Something may have changed."""
        self.pending = True

    def store(self) -> None:
        """Store all that has changed, as one step. With the file, and unless `due`, it allocates nothing."""
        journal = self.journal
        due = self.due
        must = due or journal
        self.pending = self.due = False
        if self.trouble:
            return
        changed = self.changed
        self.changed = True  # in case the program is stopped half-way
        for section in self.sections.each:
            if section.length != section.seen_length or section.data != section.seen:
                section.look()
                changed = changed or section.unstored != UNCHANGED
        # With no second place, an old save stays as it is until there is something new to keep.
        self.changed = changed and not (self.migrating and not self.writable)
        self.migrating = False
        if self.changed and (must or self.writable):
            self.serial += 1
            if (journal and journal.append(due)) or self.write_file() or (must and self.write_nvm()):
                self.changed = False
                for section in self.sections.each:
                    section.unstored = UNCHANGED
            else:
                self.notice = phrase(b"Could not save")

    def work(self) -> None:
        """A frame's share: store, or if that is done and was `due`, take a step towards a new journal."""
        due = self.due
        serial = self.serial
        self.store()
        if due and self.journal and self.writable and not (self.changed or self.trouble):
            self.pending = self.due = serial != self.serial or self.journal.tidy()

    def rest(self) -> None:
        """Do a slow chore, if one is due. Call it at most twice a second, while nobody is waiting."""
        if self.journal and not self.trouble:
            self.journal.rest()

    def before_load(self) -> None:
        """Only a result, and what needs an empty heap, come before a scene's first picture."""
        far_behind = not self.journal.end if self.journal else self.serial - self.in_nvm >= MIRROR_STORES
        if far_behind or not self.writable:
            self.tidy()
        elif self.due:
            self.store()

    def tidy(self) -> None:
        """Store, and do now what would be slow or large in play."""
        self.due = True
        self.store()
        if self.changed or self.trouble:
            return
        if self.journal:
            while self.journal.tidy():
                pass
        elif self.serial - self.in_nvm >= MIRROR_STORES:
            self.write_nvm()

    def close(self, whole_frame: bool) -> bool:
        """The program is being stopped. False if it is not safe to end.

        The firmware closes the file when a program ends, and its entry may by then be another file's.
        """
        try:
            may_end = not self.file or os.stat(FILE) == self.entry
        except OSError:
            may_end = False
        if supervisor.runtime.usb_connected or not may_end:  # a computer may be writing to the drive
            self.may_erase = not (self.writable and may_end and self.in_file < self.in_nvm)
            self.writable = None
        if whole_frame:
            self.due = True
            self.store()
        if not (self.changed or self.trouble) and (self.in_nvm < self.serial or not may_end):
            self.write_nvm()
        return may_end

    def write_file(self) -> bool:
        """All changes since the record go in the ring's next block, or else a new record is written."""
        if self.writable and self.base:
            self.packer.begin(SINCE_RECORD)
            self.packer.next_block(self.serial, self.base)
            if not self.packer.more:
                place = self.ring % self.ring_size
                self.ring = place + 1
                if self._write_blocks(FIRST_RING + place * RING_STEP):
                    return True
        return self.write_record()

    def write_record(self) -> bool:
        self.packer.begin(EVERYTHING)
        self.packer.next_block(self.serial, 0)
        if not self._write_blocks(FIRST_SPARE + self.spare * SPARE_STEP):
            return False
        if self.journal:
            self.journal.end = 0  # it may follow the record that is to be overwritten next
        self.base = self.serial
        self.spare = 1 - self.spare
        for section in self.sections.each:
            section.unrecorded = UNCHANGED
        return True

    def _write_blocks(self, first: int) -> bool:
        """Write the packer's block and all that follow it, and read them back."""
        file = self.writable
        packer = self.packer
        block = packer.block
        if not file:
            return False
        try:
            file.seek(first * BLOCK)
            file.write(block)  # only a whole block goes to the flash without a flush
            while packer.more and packer.count < SPARE_BLOCKS:
                file.write(packer.next_block(self.serial, 0))
            os.sync()
            file.seek(first * BLOCK)
            for _ in range(packer.count):
                file.readinto(block)
                if packer.more or not is_whole(block) or read_number(block, SERIAL_AT, 4) != self.serial:
                    return False
        except OSError:
            return False
        self.in_file = self.serial
        return True

    def write_nvm(self) -> bool:
        """Each write erases all of the nvm, so it takes one buffer."""
        nvm = self.nvm
        before = mem_alloc()
        try:
            image = self.packer.record(self.serial)
            if self.journal:
                image, end = self.journal.make_way(image)
            else:  # what follows might pass for a journal
                image += b"\xff" * min(BLOCK, len(nvm) - len(image))
            if len(image) > len(nvm) or not self.may_erase:
                return False
            nvm[: len(image)] = image
            for at in range(0, len(image), BLOCK):  # an RP2040 reports success whatever the flash did
                if nvm[at : at + BLOCK] != image[at : at + BLOCK]:
                    return False
            if self.journal:
                self.journal.end = end
            self.in_nvm = self.serial
            return True
        except (MemoryError, RuntimeError):
            return False
        finally:
            self.allocated += mem_alloc() - before
