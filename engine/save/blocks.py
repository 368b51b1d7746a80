"""Packs sections into blocks, the unit of all that is stored. docs/saves.md has the format."""

from micropython import const

from engine.save.layout import read_number, write_number
from handheld.store import BLOCK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.section import Section, Sections

# An empty record of format 3 in the framing of formats 1 and 2, so that earlier releases leave it alone.
MARK = b"FLPK\x03\x00\x00\x84\xfb\x6d\xb4\x00"
SERIAL_AT = const(12)
BASE_AT = const(16)  # the serial of the record that this block changes; 0 in a record
PLACE_AT = const(20)  # in its record
LAST = const(0x80)  # is added to the place of the last block
_CHECK_AT = const(21)
HEAD = const(24)
# The check and the other bytes add up to this. A torn write only leaves bits set, which can only raise it.
_TOTAL = const(0x1FFFF)

# Places in the file, in blocks. Flash is erased eight at a time, and where the file starts is unknown.
FIRST_SPARE = const(8)
SPARE_BLOCKS = const(16)
SPARE_STEP = const(23)
FIRST_RING = const(54)
RING_STEP = const(8)
MIRROR_STORES = const(500)  # between two copies to an nvm that has no journal

SAME_SECTION = const(1)  # starts an entry, in place of a name
ENTRY_HEAD = const(5)  # without its name

# What to pack.
EVERYTHING = const(0)
SINCE_RECORD = const(1)
SINCE_STORE = const(2)


def is_whole(block: bytearray) -> bool:
    return _sum(block) + read_number(block, _CHECK_AT, 3) == _TOTAL


def _sum(block: bytearray) -> int:
    return sum(block) - block[_CHECK_AT] - block[_CHECK_AT + 1] - block[_CHECK_AT + 2]


class Packer:
    """Fills one block at a time, so that a save of any size allocates nothing."""

    def __init__(self, sections: "Sections") -> None:
        self._sections = sections.each
        self.block = bytearray(BLOCK)
        self._named: "Section | None" = None  # by the latest entry
        self.begin(EVERYTHING)

    def begin(self, what: int) -> None:
        self._what = what
        self._index = self._resume = self.count = 0  # `count` is of the blocks that have been sealed
        self.more = True

    def fill(self) -> int:
        """Pack entries after the head. Returns where they end, and leaves `more` true if some are left."""
        block = self.block
        what = self._what
        at = HEAD
        while self._index < len(self._sections):
            section = self._sections[self._index]
            length = section.seen_length
            keep = self._resume
            if what and not keep:
                keep = section.unstored if what == SINCE_STORE else section.unrecorded
            if keep <= length and (length or what):
                naming = 0 if section is self._named else 1 + len(section.game)
                count = min(length - keep, BLOCK - at - ENTRY_HEAD - naming)
                if count < 1 and keep + count != length:
                    return at
                self._named = section
                block[at] = SAME_SECTION + naming
                for index in range(naming):
                    at += 1
                    block[at] = section.game[index - 1] if index else section.tag
                write_number(block, at + 1, 2, keep)
                write_number(block, at + 3, 2, count)
                at += ENTRY_HEAD
                seen = section.seen
                for index in range(keep, keep + count):
                    block[at] = seen[index]
                    at += 1
                if keep + count < length:
                    self._resume = keep + count
                    return at
            self._resume = 0
            self._index += 1
        self.more = False
        return at

    def next_block(self, serial: int, base: int) -> bytearray:
        block = self.block
        self._named = None  # a block stands alone, and so does the journal that follows one
        end = self.fill()
        self._named = None
        if end < BLOCK:
            block[end] = 0
        for at in range(SERIAL_AT):
            block[at] = MARK[at]
        write_number(block, SERIAL_AT, 4, serial)
        write_number(block, BASE_AT, 4, base)
        block[PLACE_AT] = self.count if self.more else self.count | LAST
        write_number(block, _CHECK_AT, 3, _TOTAL - _sum(block))
        self.count += 1
        return block

    def record(self, serial: int) -> bytearray:
        """All of the sections, in one buffer."""
        record = bytearray()
        self.begin(EVERYTHING)
        while self.more:
            record += self.next_block(serial, 0)
        return record
