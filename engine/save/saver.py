"""Decides when the keep is written, since flash wears out and a write stalls the game."""

import sys
from gc import mem_alloc  # type: ignore[attr-defined]

from micropython import const

from engine.modules import forget, forget_all_but, forget_constructors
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


class Saver:
    def __init__(self, store: "Store") -> None:
        self._store = store
        self.keep = Keep()
        self.journals = store.appends  # is each change stored as it happens?
        self.reported = False  # has the owner been told how loading went?
        self.changed = False
        self.pending = False  # call `journal()` at the end of this frame
        self.due = False  # call `save()` at the end of this frame
        self.notice = b""  # for the screen to show once, and clear
        self.allocated = 0  # bytes, by all writes so far
        self._waited = 0  # since the oldest change that is not stored
        self._journal = None

        resident = list(sys.modules)
        payload = store.load()
        self.trouble = store.state if store.state > GOOD else 0  # nothing is written while there is any
        lengths = None
        if payload is not None:
            from engine.save.reading import read_keep

            try:
                lengths = read_keep(self.keep, payload)
            except ValueError:
                self.keep = Keep()
                self.trouble = DAMAGED
        elif store.used and not self.trouble:  # it is blank, but full of zeros
            from engine.save.reading import trim

            trim(store, 0)
        forget_all_but(resident)
        if "handheld.store_reader" in sys.modules:
            forget(sys.modules["handheld"], "store_reader")
            sys.modules["handheld.store_reader"] = sys  # as in `forget`
            del sys.modules["handheld.store_reader"]

        if self.journals:
            from engine.save.journal import Journal

            self._journal = Journal(self, store)
            # Only a saver that journals has these two, and no other is asked for them.
            self.journal = self._journal.write_small
            self.tidy = self._journal.tidy
            if lengths and not store.recovered:
                self._journal.begin(lengths)
            forget_constructors([Journal])

    def claim(self) -> None:
        """The owner agrees to lose what we could not read."""
        from engine.save.reading import trim

        trim(self._store)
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
        if self.trouble or not self.changed:
            self._waited = 0
        else:
            self.pending = self.journals
            self._waited += elapsed
            if self._waited >= (_AUTOSAVE_MS if idle_ms >= _STILL_MS else _LATEST_MS):
                self.due = True

    def save(self) -> bool:
        """Write if anything changed. False if that failed. The only call in play that allocates."""
        self.due = self.pending = False
        if self.trouble:
            return True
        before = mem_alloc()
        try:
            if self._journal:
                self._journal.write_any()
            elif self.changed:
                self.write_whole(0)
        except MemoryError:
            pass
        self.allocated = self.allocated + mem_alloc() - before
        self._waited = 0
        if self.changed:
            self.notice = phrase(b"Could not save")
        return not self.changed

    def write_whole(self, at: int) -> None:
        """The record is packed with its padding, so that even an erase takes one block and no copy."""
        size = self.keep.size() + FRAMING
        record = self.keep.pack(HEAD, TAIL if at else TAIL + max(0, self._store.used - size))
        self.changed = not self._store.write(record, size, at, FORMAT)
