"""Adds each step to the nvm, on a chip that can write to erased bytes without erasing the rest."""

from gc import mem_alloc  # type: ignore[attr-defined]

import supervisor
from micropython import const

from engine.save.blocks import HEAD, SINCE_RECORD, SINCE_STORE
from handheld.store import BLOCK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.saver import Saver

_LONGEST_STEP = const(254)
_LONGEST_BYTEWISE = const(32)  # a byte takes a millisecond, and so does a slice, but that allocates
_LEAST_JOURNAL = const(1536)  # a record that would leave less than this stays out of the nvm
# The nvm is erased when the journal has less room than this.
_ROOM_WHEN_DUE = const(768)
_ROOM_AT_REST = const(256)
# In calls of `rest`, which are half a second apart. Each earns one credit, which bounds the chores' wear.
_CHORE_COST = const(150)
_MOST_CREDIT = const(1200)
_QUIET = const(6)


class Journal:
    def __init__(self, saver: "Saver") -> None:
        self._saver = saver
        self.end = 0  # in the nvm; 0 if nothing can be added
        self._quiet = 0
        self._credit = 2 * _CHORE_COST

    def append(self, may_allocate: bool) -> bool:
        """The step's size is written last, and makes it count."""
        saver = self._saver
        at = self.end
        self.end = self._quiet = 0  # a journal that misses a step can take no later one
        if not at:
            return False
        nvm = saver.nvm
        packer = saver.packer
        packer.begin(SINCE_STORE)
        size = packer.fill() - HEAD
        end = at + 3 + size
        if packer.more or not 0 < size <= _LONGEST_STEP or end > len(nvm):
            return False
        block = packer.block
        check = size
        for index in range(HEAD, HEAD + size):
            check += block[index]
        block[HEAD - 3] = size
        block[HEAD - 2] = check & 255
        block[HEAD - 1] = check >> 8
        sliced = may_allocate and size > _LONGEST_BYTEWISE
        try:
            if sliced:
                before = mem_alloc()
                nvm[at + 1 : end] = memoryview(block)[HEAD - 2 : HEAD + size]
                saver.allocated += mem_alloc() - before
            for index in range(size + 2, -1, -1):
                byte = block[HEAD - 3 + index]
                if not (sliced and index):
                    nvm[at + index] = byte
                if nvm[at + index] != byte:
                    return False
        except (MemoryError, RuntimeError):
            return False
        self.end = end
        saver.in_nvm = saver.serial
        return True

    def rest(self) -> None:
        saver = self._saver
        self._credit = min(self._credit + 1, _MOST_CREDIT)
        self._quiet = min(self._quiet + 1, _QUIET)
        if saver.changed or not saver.writable or self._credit < 0:
            return
        if self._is_full(_ROOM_AT_REST):
            self._credit -= _CHORE_COST
            while self.tidy():
                pass
        elif saver.in_file < saver.serial and supervisor.runtime.usb_connected:  # it may take a backup
            if self._quiet < _QUIET or self._credit < _CHORE_COST:
                return
            self._credit -= _CHORE_COST
            saver.write_file()

    def tidy(self) -> bool:
        """Take a step towards a new journal, if this one is nearly full. True if another must follow."""
        saver = self._saver
        if (self.end or saver.writable) and self._is_full(_ROOM_WHEN_DUE):
            if saver.writable and saver.base != saver.serial:
                return saver.write_record()  # the file must hold all of the save before the nvm is erased
            saver.write_nvm()
        return False

    def make_way(self, record: bytearray) -> "tuple[bytearray, int]":
        """Return all of the nvm's bytes, and where the new journal starts. It takes only one large block."""
        saver = self._saver
        size = len(saver.nvm)
        if saver.writable and saver.base == saver.serial and len(record) > size - _LEAST_JOURNAL:
            saver.packer.begin(SINCE_RECORD)
            record[:] = saver.packer.next_block(saver.serial, saver.base)  # which only names the spare's
        self.end = 0
        image = bytearray(size)
        image[: len(record)] = record  # one that is too long lengthens it
        erased = b"\xff" * BLOCK
        for at in range(len(record), size, BLOCK):
            image[at : at + BLOCK] = erased
        return image, len(record)

    def _is_full(self, room: int) -> bool:
        end = self.end
        return not end or (end % BLOCK > 0 and len(self._saver.nvm) - end < room)  # a new one starts a block
