"""Stores each change as it happens, on a chip that can write to erased bytes. No other chip loads this.

It compares the keep with a copy of what is stored, so nothing has to tell it what has changed.
"""

from struct import pack_into

from micropython import const

from engine.games import GAMES
from engine.save.keep import SECTION_HEAD, SETTINGS_SIZE, SHELF_SIZE
from engine.save.stats import FIELDS
from handheld.store import FRAMING
from handheld.store_entries import FOUR_MOVES, ONE_MOVE, PATCH, SELECT_SHELF, checksum, entry_size

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.keep import Keep, Shelf
    from handheld.store import Store

_LONGEST_BATCH = const(192)  # a larger change is stored as a whole save
_LONGEST_BY_BYTES = const(24)  # each byte is a write of its own, while a slice is one write but allocates


class Journal:
    def __init__(self, store: "Store", keep: "Keep") -> None:
        self.is_open = False  # does the store end in a save of this layout, with nothing torn after it?
        self._store = store
        self._keep = keep
        self._batch = bytearray(_LONGEST_BATCH)
        self._size = 0  # of the batch; more than it holds if it has overflowed
        self._settings = bytearray(SETTINGS_SIZE)
        self._packed = bytearray(SHELF_SIZE)
        # What is stored: a copy of each part, in the order of the payload.
        self._copies: list[bytearray | list[int]] = [bytearray(SETTINGS_SIZE)]
        for shelf in keep.shelves:
            self._copies += [bytearray(SHELF_SIZE), [0], bytearray(SHELF_SIZE), [0]]  # each with its length
            self._copies += [[0] * FIELDS for _ in range(4)]
            self._copies += [bytearray(shelf.recent), bytearray(shelf.awards)]
        self._sections = keep.sections
        self._selected = 0  # where the shelf that moves are added to lies in the payload
        self._part = self._at = 0  # how far a comparison has come, in the copies and in the payload

    def begin(self) -> None:
        """The store now holds just what the keep does."""
        self._compare_all()
        self._sections = self._keep.sections
        self._size = self._selected = 0
        self.is_open = True

    def is_crowded(self) -> bool:
        """Is less than an eighth left of the room that an erase would give?"""
        store = self._store
        room = len(store.nvm) - store.used
        return self.is_open and 8 * room < len(store.nvm) - self._keep.size() - FRAMING

    def write(self, may_allocate: bool) -> bool:
        """Store all that has changed, as one step. If that cannot be done now, return False."""
        if not self.is_open or self._keep.sections is not self._sections:
            return False
        self._compare_all()
        size = self._size
        store = self._store
        nvm = store.nvm
        batch = self._batch
        at = store.used
        if not size:
            return True
        if size > (_LONGEST_BATCH if may_allocate else _LONGEST_BY_BYTES) or at + size > len(nvm):
            return False
        self.is_open = False
        store.used = at + size
        try:
            if may_allocate:
                nvm[at + 1 : at + size] = memoryview(batch)[1:size]
            for index in range(1, size):
                if not may_allocate:
                    nvm[at + index] = batch[index]
                if nvm[at + index] != batch[index]:
                    return False
            nvm[at] = batch[0]  # last: until it is written, a reader stops before the whole batch
        except RuntimeError:
            return False
        self._size = 0
        self.is_open = nvm[at] == batch[0]
        return self.is_open

    def _compare_all(self) -> None:
        """Add every difference to the batch, and bring the copies up to date. It follows `Keep.pack`."""
        keep = self._keep
        self._part = 0
        self._at = 1 + SECTION_HEAD
        keep.pack_settings(self._settings, 0)
        self._compare(self._settings, 1)
        for game in range(len(keep.shelves)):
            shelf = keep.shelves[game]
            head = SECTION_HEAD + len(GAMES[game][0])
            self._compare_shelf(shelf, head)
            self._compare_shelf(keep.challenges[game], head)
            self._at += head
            for table in range(4):
                self._compare(shelf.stats.table(table >> 1, table & 1 == 1), 4)
            self._at += head
            self._compare(shelf.recent, 1)
            self._at += head
            self._compare(shelf.awards, 1)

    def _compare(self, numbers: "bytearray | list[int]", width: int) -> None:
        """The next part of the payload is these numbers, each `width` bytes wide."""
        copy = self._copies[self._part]
        if numbers != copy:
            for index in range(len(copy)):
                number = numbers[index]
                if number != copy[index]:
                    for byte in range(width):
                        if (number ^ copy[index]) >> 8 * byte & 255:
                            at = self._at + index * width + byte
                            self._add(PATCH, at & 255, at >> 8, number >> 8 * byte & 255)
                    copy[index] = number
        self._part += 1
        self._at += len(copy) * width

    def _compare_shelf(self, shelf: "Shelf", head: int) -> None:
        self._at += head
        at = self._at
        shelf.pack_into(self._packed, 0)
        self._compare(self._packed, 1)
        stored = self._copies[self._part]
        self._part += 1
        length = shelf.length
        same = min(shelf.journalled, length, stored[0])
        if same < stored[0] or (same < length and self._selected != at):
            self._add(SELECT_SHELF, at & 255, at >> 8, same & 255, same >> 8)
            self._selected = at
        moves = shelf.moves
        while same < length:
            if same + 4 <= length:
                self._add(FOUR_MOVES, moves[same], moves[same + 1], moves[same + 2], moves[same + 3])
                same += 4
            else:
                self._add(ONE_MOVE, moves[same])
                same += 1
        stored[0] = shelf.journalled = length

    def _add(self, kind: int, a: int, b: int = 0, c: int = 0, d: int = 0) -> None:
        if self._size + 5 <= _LONGEST_BATCH:
            pack_into("<5B", self._batch, self._size, kind | checksum(a + b + c + d), a, b, c, d)
            self._size += entry_size(kind)
        else:
            self._size = _LONGEST_BATCH + 1
