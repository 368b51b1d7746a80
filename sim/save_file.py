"""Keeps a machine's save in a file on this computer, whichever board it is."""

import contextlib
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import filelock

from handheld.store import DAMAGED, NEWER
from packer.errors import Refusal
from packer.files import write_whole
from sim.firmware._boards import NVM_SIZES
from sim.saves import LARGEST, Save

if TYPE_CHECKING:
    from sim.machine import Machine

_TROUBLES = {DAMAGED: "it is damaged", NEWER: "it is from a later release of Flipkeep"}


def understood(content: bytes) -> Save:
    """A portable save, or the nvm that earlier releases kept. Raises ValueError, with the reason, if not."""
    save = Save(content[:LARGEST])
    if save.is_old and len(content) <= LARGEST:
        return _migrated(content)
    is_blank = not content or (len(content) in NVM_SIZES.values() and not save.trouble)
    if len(content) > LARGEST or not (save.serial or is_blank):
        raise ValueError(_TROUBLES.get(save.trouble, "it is not a save"))
    return save


def _migrated(nvm: bytes) -> Save:
    from sim.machine import Machine

    machine = Machine("pybadge", nvm=nvm.ljust(LARGEST, b"\xff"))
    saver = machine.load("engine.start").power_on().saver
    saver.store()
    if saver.trouble:
        raise ValueError(_TROUBLES[DAMAGED])
    return machine.saved


@contextlib.contextmanager
def opened(path: Path) -> Iterator["SaveFile"]:
    """The save, for this program alone until the block ends."""
    SaveFile(path)  # refuses a place that cannot keep a save, before a lock is put there
    real = Path(os.path.realpath(path))
    lock = filelock.FileLock(real.with_name(f".{real.name}.lock"))
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise Refusal(
            f"another Flipkeep window is using the save {real}.\n"
            "Play there or close it, or give this one a save of its own with --save FILE."
        ) from None
    try:
        yield SaveFile(path)
    finally:
        lock.release()


class SaveFile:
    def __init__(self, path: Path) -> None:
        """Reads the file, and refuses it now if it is no save or could not be written later."""
        self._path = Path(os.path.realpath(path))
        self.failed = False
        try:
            self._seen = self._read()
            self._save = understood(self._seen)
            self._path.parent.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self._path.parent).close()
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            raise Refusal(
                f"cannot use {self._path} as a save: {reason}. It is unchanged; --save names another file."
            ) from None

    @property
    def portable(self) -> bytes:
        """For a machine to start with."""
        return self._save.portable()

    def follow(self, machine: "Machine") -> None:
        """From now on, each step that the board stores reaches the file at once."""
        machine.chip.on_flash = lambda: self.write(machine.saved)

    def write(self, save: Save) -> bool:
        """False, with a warning, if it fails. Whatever the file held is safe throughout."""
        if save.sections == self._save.sections:
            return True
        try:
            if self._read() not in (self._seen, b""):
                self._keep_other_save()
            content = save.portable()
            write_whole(self._path, content)
        except (OSError, ValueError) as error:
            if not self.failed:
                print(f"flipkeep: could not save to {self._path}: {error}", file=sys.stderr)
            self.failed = True
        else:
            self._seen, self._save, self.failed = content, save, False
        return not self.failed

    def _read(self) -> bytes:
        if not os.path.lexists(self._path):
            return b""
        if not self._path.is_file():
            raise ValueError("it is not a file")
        with self._path.open("r+b") as file:  # opened for writing, so that a read-only file is refused
            return file.read(LARGEST + 1)

    def _keep_other_save(self) -> None:
        handle, copy = tempfile.mkstemp(dir=self._path.parent, prefix=self._path.name + ".", suffix=".old")
        os.close(handle)
        shutil.copy(self._path, copy)
        print(
            f"flipkeep: another program changed {self._path}; its version is kept as {copy}", file=sys.stderr
        )
