"""Stores each change as it happens, on a chip that can write to erased bytes. No other chip loads this.

It compares the keep with a copy of what is stored, so nothing has to tell it what has changed.
"""

from struct import pack_into

from micropython import const

from engine.games import GAMES
from engine.save.keep import HISTORY_SIZE, SECTION_HEAD, SETTINGS_END, SHELF_SIZE
from engine.save.stats import FIELDS
from handheld.store import FRAMING
from handheld.store_entries import FOUR_MOVES, ONE_MOVE, PATCH, SELECT_SHELF, checksum, entry_size, place_for

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.keep import Shelf
    from engine.save.saver import Saver
    from handheld.store import Store

# An erase is brought forward to a quiet moment if less than this is left.
_ROOM_FOR_A_GAME = const(1400)  # of Towers, with four seats
_ROOM_AT_A_PAUSE = const(160)  # or at a game's end: enough for a short game
_LONGEST_BATCH = const(192)  # a larger change is stored as a whole save
_LONGEST_BY_BYTES = const(24)  # each byte is a write of its own, while a slice is one write but allocates


class Journal:
    def __init__(self, saver: "Saver", store: "Store") -> None:
        self._is_open = False  # does the store end in a save of this layout, with nothing torn after it?
        self._store = store
        self._saver = saver
        self._keep = keep = saver.keep
        self._batch = bytearray(_LONGEST_BATCH)
        self._size = 0  # of the batch; more than it holds if it has overflowed
        self._settings = bytearray(SETTINGS_END)
        self._packed = bytearray(SHELF_SIZE)
        # What is stored: a copy of each part, in the order of the payload.
        self._copies: list[bytearray | list[int]] = [bytearray(SETTINGS_END)]
        for _ in GAMES:
            self._copies += [[0] * FIELDS for _ in range(4)]
            self._copies += [bytearray(HISTORY_SIZE), bytearray(SHELF_SIZE), bytearray(SHELF_SIZE)]
        # For each shelf, how many moves the record holds, and how many it holds with its journal.
        self._in_record = [0] * (2 * len(GAMES))
        self._in_store = list(self._in_record)
        self._sections = keep.sections
        self._selected = -1  # the shelf that stored moves are added to
        self._part = self._at = 0  # how far a comparison has come, in the copies and in the payload
        self._failing = False  # so leave the next try to the saver's timer

    def begin(self, lengths: "list[int] | None" = None) -> None:
        """The store holds just what the keep does. Its record has that many moves a shelf, or else all."""
        self._compare_all()
        self._in_record[:] = lengths or self._in_store
        self._sections = self._keep.sections
        self._size = 0
        self._selected = -1
        self._is_open = True

    def write_small(self) -> None:
        """Store a small change at once, without allocating. Any other makes a save due."""
        saver = self._saver
        saver.pending = False
        if not (saver.trouble or saver.due or self._failing):
            saver.changed = saver.due = not self._write_batch(False)

    def write_any(self) -> None:
        """As a batch if it can be, and otherwise as a whole save. This allocates."""
        saver = self._saver
        self._failing = saver.changed
        if saver.changed and not self._write_batch(True):
            self._write_whole(place_for(self._store, self._keep.size() + FRAMING))
        else:
            saver.changed = self._failing = False
            self._erase_for(_ROOM_AT_A_PAUSE)

    def tidy(self) -> None:
        """Call this before a game loads. An erase needs 4 KB, which the heap can spare now and not then."""
        if not self._saver.trouble:
            try:
                self._erase_for(_ROOM_FOR_A_GAME)
            except MemoryError:
                pass

    def _erase_for(self, room: int) -> None:
        """If there is less room than that, and an erase would at least double it."""
        size = len(self._store.nvm)
        if size - self._store.used < min(room, (size - self._keep.size()) // 2 - FRAMING):
            self._write_whole(0)

    def _write_whole(self, at: int) -> None:
        self._saver.write_whole(at)
        self._is_open = False
        self._failing = self._saver.changed
        if not self._failing:
            self.begin()

    def _write_batch(self, may_allocate: bool) -> bool:
        """Store all that has changed, as one step. If that cannot be done now, return False."""
        if not self._is_open or self._keep.sections is not self._sections:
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
        self._is_open = False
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
        self._is_open = nvm[at] == batch[0]
        return self._is_open

    def _compare_all(self) -> None:
        """Add every difference to the batch, and bring the copies up to date. It follows `Keep.pack`."""
        keep = self._keep
        self._part = self._at = 0
        keep.pack_settings(self._settings, 0)
        self._compare(self._settings, 1)
        for game in range(len(GAMES)):
            shelf = keep.shelves[game]
            self._at += SECTION_HEAD + len(GAMES[game][0])
            for table in range(4):
                self._compare(shelf.stats.table(table >> 1, table & 1 == 1), 4)
            self._compare(shelf.history, 1)
            self._compare_shelf(shelf, 2 * game)
            self._compare_shelf(keep.challenges[game], 2 * game + 1)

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

    def _compare_shelf(self, shelf: "Shelf", number: int) -> None:
        shelf.pack_into(self._packed, 0)
        self._compare(self._packed, 1)
        at = self._at
        self._at += 2 + self._in_record[number]
        length = shelf.length
        stored = self._in_store[number]
        same = min(shelf.journalled, length, stored)
        if same < stored or (same < length and self._selected != number):
            self._add(SELECT_SHELF, at & 255, at >> 8, same & 255, same >> 8)
            self._selected = number
        moves = shelf.moves
        while same < length:
            if same + 4 <= length:
                self._add(FOUR_MOVES, moves[same], moves[same + 1], moves[same + 2], moves[same + 3])
                same += 4
            else:
                self._add(ONE_MOVE, moves[same])
                same += 1
        self._in_store[number] = shelf.journalled = length

    def _add(self, kind: int, a: int, b: int = 0, c: int = 0, d: int = 0) -> None:
        if self._size + 5 <= _LONGEST_BATCH:
            pack_into("<5B", self._batch, self._size, kind | checksum(a + b + c + d), a, b, c, d)
            self._size += entry_size(kind)
        else:
            self._size = _LONGEST_BATCH + 1
