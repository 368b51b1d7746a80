"""Reads the save at start-up, and opens the drive's file for writing if that can harm nothing else."""

import gc
import os

import supervisor

from engine.save.blocks import FIRST_RING, FIRST_SPARE, MARK, RING_STEP, SPARE_BLOCKS, SPARE_STEP
from engine.save.newest import RESTORE_FILE, Newest, read_block
from handheld.store import BLOCK, FILE, LOCKED, MISSING, UNFIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

    from engine.save.section import Sections
    from handheld.store import Store

# One cluster long, by a path as long as the save's, since opening a file copies its path.
_SMALL_FILE = "/" * (len(FILE) - 7) + "code.py"


def read_save(store: "Store", sections: "Sections") -> Newest:
    file, restore = _opened(FILE), _opened(RESTORE_FILE)
    try:
        return Newest(sections, store.nvm, file, restore)
    except OSError:  # a computer has left the drive half-written
        sections.each.clear()
        return Newest(sections, store.nvm)


def open_file(store: "Store") -> "tuple[int, int]":
    """Returns why the file cannot be written, or 0, and the number of blocks in its ring."""
    gc.collect()  # so that no collection comes between the weighings
    _, one_piece = _weighed(_SMALL_FILE)
    file, weight = _weighed(FILE)
    if not file:
        return MISSING, 0
    block = bytearray(BLOCK)
    try:
        blocks = os.stat(FILE)[6] // BLOCK
        ring = (blocks - FIRST_RING) // RING_STEP
        is_ours = read_block(file, 0, block) and block[:4] == MARK[:4]
        if weight > one_piece or ring < 2 or not is_ours or not read_block(file, blocks - 1, block):
            return UNFIT, 0
        places = list(range(FIRST_RING, FIRST_RING + ring * RING_STEP, RING_STEP))
        for first in (FIRST_SPARE, FIRST_SPARE + SPARE_STEP):
            places += list(range(first, first + SPARE_BLOCKS))
        unmarked = [at for at in places if not (read_block(file, at, block) and block[: len(MARK)] == MARK)]
    except OSError:
        return UNFIT, 0
    # At power-on such blocks were torn. After a reload they may be another file's, on a half-written drive.
    if unmarked and supervisor.runtime.run_reason != supervisor.RunReason.STARTUP:
        return LOCKED, 0
    try:
        store.open_file()
        block[:] = MARK + bytes(BLOCK - len(MARK))
        for at in unmarked:
            store.write(at, block)
        os.sync()
    except OSError:
        return LOCKED, 0
    return 0, ring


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
