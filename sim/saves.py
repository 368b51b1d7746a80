"""Saves as bytes on the desktop, read and packed by the board's own code.

A portable save is one whole record. It is what `--save`, `backup` and `restore` use.
"""

import io

from engine.save.blocks import FIRST_RING, FIRST_SPARE, MARK, RING_STEP, SPARE_BLOCKS, Packer
from engine.save.newest import RESTORE_FILE, Newest
from engine.save.section import Sections
from handheld.store import BLOCK, FILE
from sim.boards import Board, board_of
from sim.firmware._boards import RP2040, SAMD51

#: From the top of the drive.
SAVE_PATH = FILE.lstrip("/")
RESTORE_PATH = RESTORE_FILE.lstrip("/")
LARGEST = SPARE_BLOCKS * BLOCK
_RINGS = {RP2040: 2, SAMD51: 64}


def blank_file(board: str | Board) -> bytes:
    """The drive's file, as boot.py makes it."""
    return MARK.ljust(BLOCK, b"\0") * (FIRST_RING + RING_STEP * _RINGS[board_of(board).mcu])


def file_holding(save: bytes, board: str | Board) -> bytes:
    """The drive's file, with a portable save in it."""
    blank = blank_file(board)
    return blank[: FIRST_SPARE * BLOCK] + save + blank[FIRST_SPARE * BLOCK + len(save) :]


def is_blank(file: bytes) -> bool:
    """Whether the drive's file is ours, and holds nothing that a player has done or chosen."""
    from engine.save.keep import Keep  # these import the games
    from engine.save.menu_memory import MenuChoices

    found, fresh = Save(file=file), Keep(Sections())
    # What a board stores when it is only looked at. Anywhere else even a zero may be a move or a score.
    settings, menu = fresh.section, MenuChoices(fresh, 0).section
    used = [
        tag
        for (game, tag), body in found.sections.items()
        if (tag, bytearray(body)) != ((menu.tag, menu.data) if game else (settings.tag, settings.data))
    ]
    return file.startswith(MARK) and not found.trouble and not used


class Save:
    """What a board would find at power-on. A portable save can stand for its nvm."""

    def __init__(self, nvm: bytes = b"", file: bytes | None = None, restore: bytes | None = None) -> None:
        self._sections = Sections()
        found = Newest(self._sections, bytearray(nvm), io.BytesIO(file or b""), io.BytesIO(restore or b""))
        self.serial = found.serial
        self.highest = found.highest
        self.trouble = found.trouble
        #: It is of format 1 or 2, which only a running game can migrate.
        self.is_old = found.old_payload is not None
        #: Contents, by game and tag.
        self.sections = {(game, tag): bytes(s.data) for game, tag, s in self._sections.all() if s.length}

    def portable(self, serial: int = 1) -> bytes:
        """The same sections always give the same bytes."""
        self._sections.each.sort(key=lambda section: (section.tag, section.game))
        return bytes(Packer(self._sections).record(serial))
