"""Reads the save at start-up, and opens the drive's file for writing if that can harm nothing else."""

import gc
import os

import supervisor

from engine.save.blocks import (
    FIRST_RING,
    FIRST_SPARE,
    MARK,
    MIRROR_STORES,
    RING_STEP,
    SPARE_BLOCKS,
    SPARE_STEP,
)
from engine.save.newest import RESTORE_FILE, Newest, read_block
from handheld.store import BLOCK, FILE, LOCKED, MISSING, UNFIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

    from engine.save.saver import Saver
    from engine.save.section import Sections
    from handheld.store import Store

# One cluster long, by a path as long as the save's, since opening a file copies its path.
_SMALL_FILE = "/" * (len(FILE) - 7) + "code.py"


def start(saver: "Saver", store: "Store") -> None:
    found = _read(store, saver.sections)
    saver.pending = saver.due = saver.changed = False
    saver.notice = b""
    saver.allocated = saver.file_trouble = saver.ring_size = 0
    saver.trouble = found.trouble
    saver.old_payload = found.old_payload
    saver.migrating = found.old_payload is not None
    saver.nvm = store.nvm
    saver.may_erase = True
    saver.file = saver.writable = saver.entry = None
    saver.serial = found.highest
    saver.in_file, saver.in_nvm = found.in_file, found.in_nvm
    saver.base, saver.spare, saver.ring = found.base, found.spare, found.ring
    if saver.journal:
        saver.journal.end = found.journal_end
    if not saver.trouble:
        _open(saver, found.has_old)
    if saver.writable and not saver.migrating:
        saver.serial = max(saver.serial, 1)
        # A SAMD51 always writes now, while the firmware can still get a cache that spares its flash.
        if saver.in_file < saver.serial or not saver.journal:
            saver.write_file()
        saver.tidy()


def claim(saver: "Saver") -> None:
    """The owner agrees to lose what we could not read."""
    if not saver.file:
        _open(saver, True)
    saver.trouble = 0
    saver.migrating = False
    saver.changed = True
    saver.tidy()


def _read(store: "Store", sections: "Sections") -> Newest:
    file, restore = _opened(FILE), _opened(RESTORE_FILE)
    try:
        return Newest(sections, store.nvm, file, restore)
    except OSError:  # a computer has left the drive half-written
        sections.each.clear()
        return Newest(sections, store.nvm)


def _open(saver: "Saver", replace_nvm: bool) -> None:
    saver.file_trouble = _open_file(saver)
    if not saver.file_trouble:
        saver.writable = saver.file
        if replace_nvm:
            saver.in_nvm = -MIRROR_STORES


def _open_file(saver: "Saver") -> int:
    """Returns why the file cannot be written, or 0."""
    gc.collect()  # so that no collection comes between the weighings
    _, one_piece = _weighed(_SMALL_FILE)
    file, weight = _weighed(FILE)
    if not file:
        return MISSING
    block = bytearray(BLOCK)
    try:
        blocks = os.stat(FILE)[6] // BLOCK
        ring = saver.ring_size = (blocks - FIRST_RING) // RING_STEP
        is_ours = read_block(file, 0, block) and block[:4] == MARK[:4]
        if weight > one_piece or ring < 2 or not is_ours or not read_block(file, blocks - 1, block):
            return UNFIT
        places = list(range(FIRST_RING, FIRST_RING + ring * RING_STEP, RING_STEP))
        for first in (FIRST_SPARE, FIRST_SPARE + SPARE_STEP):
            places += list(range(first, first + SPARE_BLOCKS))
        unmarked = [at for at in places if not (read_block(file, at, block) and block[: len(MARK)] == MARK)]
    except OSError:
        return UNFIT
    # At power-on such blocks were torn. After a reload they may be another file's, on a half-written drive.
    if unmarked and supervisor.runtime.run_reason != supervisor.RunReason.STARTUP:
        return LOCKED
    supervisor.runtime.autoreload = True  # so that a computer's first write stops the program
    try:
        saver.entry = os.stat(FILE)
        saver.file = open(FILE, "r+b")  # noqa: SIM115
        for at in unmarked:
            saver.file.seek(at * BLOCK)
            saver.file.write(MARK + bytes(BLOCK - len(MARK)))
        os.sync()
    except OSError:
        return LOCKED
    return 0


def _opened(path: str) -> "BufferedReader | None":
    try:
        return open(path, "rb")  # noqa: SIM115  (closing a file that was only read does nothing)
    except OSError:
        return None


def _weighed(path: str) -> "tuple[BufferedReader | None, int]":
    """The firmware maps a file that it opens for reading, and each further piece makes the map larger."""
    before = gc.mem_alloc()  # type: ignore[attr-defined]
    file = _opened(path)
    return file, gc.mem_alloc() - before  # type: ignore[attr-defined]
