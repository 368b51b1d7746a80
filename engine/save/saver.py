"""Stores what has changed in the sections."""

from struct import pack, unpack_from

from micropython import const

from engine.save.section import Sections
from handheld.store import GOOD, HEAD, TAIL
from handheld.store_entries import place_for

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.store import Store


class Saver:
    def __init__(self, store: "Store") -> None:
        self._store = store
        self.sections = Sections()
        self.pending = False  # call `store()` when the screen is at rest
        self.urgent = False  # with no file, a SAMD51 stores only when this is set
        self.notice = b""  # for the screen to show once, and clear
        self.allocated = 0  # bytes, by all writes so far
        self.file_trouble = 0  # why the drive's file cannot be used
        self.old_payload = payload = store.load()
        self.recovered = store.recovered
        self.trouble = store.state if store.state > GOOD else 0  # nothing is written while there is any
        if payload and store.nvm[store.newest + 4] == 3:
            self.old_payload = None
            at = 0
            while at < len(payload):
                tag, name, length = unpack_from("<BBH", payload, at)
                at += 4 + name
                section = self.sections.get(str(payload[at - name : at], "utf-8"), tag, length)
                section.data[:] = payload[at : at + length]
                section.length = length
                at += length

    def claim(self) -> None:
        """The owner agrees to lose what we could not read."""
        self._store.claim()
        self.trouble = 0
        self.pending = True

    def note(self) -> None:
        """Something may have changed."""
        self.pending = True

    def store(self) -> None:
        """Store all that has changed, as one step."""
        self.pending = self.urgent = False
        if self.trouble:
            return
        record = bytearray(HEAD)
        for game, tag, section in self.sections.all():
            record += pack("<BBH", tag, len(game), section.length) + game.encode()
            record += section.data[: section.length]
        size = len(record) + TAIL
        at = place_for(self._store, size)
        record += bytes(TAIL if at else TAIL + max(0, self._store.used - size))
        self._store.write(record, size, at, 3)

    def rest(self) -> None:
        """Do a slow chore, if one is due."""

    def tidy(self) -> None:
        """Do now what would be slow or large in play."""
        if self.pending:
            self.store()

    def close(self, whole_frame: bool) -> bool:
        """The program is being stopped. False if it is not safe to end."""
        if whole_frame:
            self.tidy()
        return True

    def leave(self, program: str) -> None:
        """Never returns: the board starts `program` in place of code.py, until the next power-on."""
        import supervisor

        self.close(True)
        supervisor.set_next_code_file(
            program, sticky_on_success=True, sticky_on_error=True, sticky_on_reload=True
        )
        supervisor.reload()
