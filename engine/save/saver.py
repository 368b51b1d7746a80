"""Decides when the keep is written, since flash wears out and a write stalls the game."""

from gc import mem_alloc  # type: ignore[attr-defined]

from micropython import const

from engine.save.keep import Keep
from handheld.store import DAMAGED, GOOD, HEAD, TAIL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.keep import Shelf
    from handheld.store import Store

_AUTOSAVE_MS = const(120_000)


class Saver:
    def __init__(self, store: "Store") -> None:
        self._store = store
        self.keep = Keep()
        payload = store.load()
        self.trouble = store.state if store.state > GOOD else 0  # nothing is written while there is any
        if payload is not None:
            try:
                self.keep.unpack(payload)
            except ValueError:
                self.keep = Keep()
                self.trouble = DAMAGED
        self.reported = False  # has the owner been told how loading went?
        self.changed = False
        self.due = False  # write at the end of this frame
        self.allocated = 0  # bytes, by all writes so far
        self._waited = _AUTOSAVE_MS

    def claim(self) -> None:
        """The owner agrees to lose what we could not read."""
        self._store.claim()
        self.trouble = 0
        self.changed = self.due = True

    def wait(self, elapsed: int) -> None:
        if self._waited < _AUTOSAVE_MS:
            self._waited += elapsed
        elif self.changed:
            self.due = True

    def note(self, shelf: "Shelf") -> None:
        """The shelf has changed. A demo's or a watched game's is not kept."""
        if shelf in self.keep.shelves:
            self.changed = True

    def save(self) -> bool:
        """Write if anything changed. False if that failed. The only call in play that allocates."""
        self.due = False
        if not self.changed or self.trouble:
            return True
        self._waited = 0
        before = mem_alloc()
        self.changed = not self._store.save_in_place(self.keep.pack(HEAD, TAIL))
        self.allocated = self.allocated + mem_alloc() - before
        return not self.changed
