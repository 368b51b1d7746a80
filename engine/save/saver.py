"""Decides when the keep is written, since flash wears out and a write stalls the game."""

import sys
from gc import mem_alloc  # type: ignore[attr-defined]

from micropython import const

from engine.modules import forget, forget_all_but
from engine.phrases import phrase
from engine.save.keep import FORMAT, Keep
from handheld.store import DAMAGED, FRAMING, GOOD, HEAD, TAIL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.keep import Shelf
    from handheld.store import Store

# With no journal, a change waits for most of a minute, and then briefly for the buttons to be still.
_AUTOSAVE_MS = const(55_000)
_LATEST_MS = const(58_000)
_STILL_MS = const(1000)
_LONGEST_RECORD = const(4096)  # with its padding. A fragmented heap may have no larger block.
_BLANK_BYTE = b"\xff"


class Saver:
    def __init__(self, store: "Store") -> None:
        self._store = store
        self.keep = Keep()
        self.journals = store.appends  # is each change stored as it happens?
        self.reported = False  # has the owner been told how loading went?
        self.changed = False
        self.pending = False  # call `journal` at the end of this frame
        self.due = False  # call `save` at the end of this frame
        self.notice = b""  # for the screen to show once, and clear
        self.allocated = 0  # bytes, by all writes so far
        self._waited = 0  # since the oldest change that is not stored
        self._failing = False
        self._journal = None

        resident = list(sys.modules)
        payload = store.load()
        self.trouble = store.state if store.state > GOOD else 0  # nothing is written while there is any
        same_layout = False
        if payload is not None:
            from engine.save.reading import read_keep

            try:
                same_layout = read_keep(self.keep, payload)
            except ValueError:
                self.keep = Keep()
                self.trouble = DAMAGED
        forget_all_but(resident)
        if "handheld.store_reader" in sys.modules:
            forget(sys.modules["handheld"], "store_reader")
            sys.modules["handheld.store_reader"] = sys  # as in `forget`
            del sys.modules["handheld.store_reader"]

        if self.journals:
            from engine.save.journal import Journal

            self._journal = Journal(store, self.keep)
            if same_layout and not store.recovered:
                self._journal.begin()

    def claim(self) -> None:
        """The owner agrees to lose what we could not read."""
        self._store.claim()
        self.trouble = 0
        self.changed = self.due = True

    def note(self, shelf: "Shelf | None" = None) -> None:
        """Something has changed: that shelf, or anything else in the keep."""
        if not shelf or shelf.kept:
            self.changed = True
            self.pending = self.journals

    def wait(self, elapsed: int, idle_ms: int = _STILL_MS) -> None:
        """Time has passed, and the buttons have been still for `idle_ms`."""
        if self.changed and not self.trouble:
            self.pending = self.journals
            self._waited += elapsed
            if self._waited >= (_AUTOSAVE_MS if idle_ms >= _STILL_MS else _LATEST_MS):
                self.due = True

    def journal(self) -> None:
        """Store a small change at once, without allocating. Any other makes a save due."""
        self.pending = False
        if self._journal and not (self.trouble or self._failing or self.due):
            self.changed = self.due = not self._journal.write(False)
            self._waited = 0

    def save(self) -> bool:
        """Write if anything changed. False if that failed. The only call in play that allocates."""
        self.due = self.pending = False
        if self.trouble:
            return True
        journal = self._journal
        before = mem_alloc()
        try:
            if journal and self.changed:
                self.changed = not journal.write(True)
            if self.changed:
                self.changed = not self._write_whole(False)
            elif journal and journal.is_crowded():  # better now, at a pause, than in the middle of a turn
                self._write_whole(True)
        except (MemoryError, RuntimeError):
            pass
        self.allocated = self.allocated + mem_alloc() - before
        self._waited = 0
        self._failing = self.changed
        if self.changed:
            self.notice = phrase(b"Could not save")
        return not self.changed

    def _write_whole(self, erase: bool) -> bool:
        store = self._store
        size = self.keep.size() + FRAMING
        at = 0 if erase else store.place_for(size)
        if not at and size <= _LONGEST_RECORD < store.used:  # another program has filled a large store
            store.nvm[_LONGEST_RECORD : store.used] = _BLANK_BYTE * (store.used - _LONGEST_RECORD)
            store.used = _LONGEST_RECORD
        record = self.keep.pack(HEAD, TAIL + (0 if at else max(0, store.used - size)))
        saved = store.write(record, size, at, FORMAT)
        if self._journal:
            if saved:
                self._journal.begin()
            else:
                self._journal.is_open = False
                self.changed = True  # an erase that failed may have taken the old save
        return saved
