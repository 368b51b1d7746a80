"""Keeps a machine's nvm in a file, byte for byte."""

import contextlib
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from packer.errors import Refusal
from sim import lock
from sim.firmware._boards import NVM_SIZES

_ERASED = b"\xff"


def default_path(board_id: str) -> Path:
    return data_folder() / f"{board_id}.nvm"


def data_folder() -> Path:
    return platformdirs.user_data_path("flipkeep", appauthor=False)


@contextlib.contextmanager
def opened(path: Path, size: int) -> Iterator["SaveFile"]:
    """The save, for this program alone until the block ends."""
    SaveFile(path, size)  # refuses a place that cannot keep a save, before a lock is put there
    real = Path(os.path.realpath(path))
    with lock.held(real.with_name(f".{real.name}.lock")) as is_ours:
        if not is_ours:
            raise Refusal(
                f"another Flipkeep window is using the save {real}.\n"
                "Play there or close it, or give this one a save of its own with --save FILE."
            )
        save = SaveFile(path, size)
        try:
            yield save
        finally:
            save.sync()


class SaveFile:
    def __init__(self, path: Path, size: int) -> None:
        """Reads the file, and refuses it now if it is no nvm or could not be written later."""
        self._path = Path(os.path.realpath(path))  # so that a link stays a link
        self.failed = False
        try:
            self._seen = self._read()
            #: For the machine to start with.
            self.nvm = self._fitted(self._seen, size)
            self._path.parent.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self._path.parent).close()
        except OSError as error:
            raise self._refusal(error.strerror or str(error)) from None

    def write(self, nvm: bytes) -> bool:
        """False, with a warning, if it fails. Whatever the file held is safe throughout."""
        try:
            found = self._read()
            if found not in (self._seen, b""):
                self._keep_other_save()
            if _only_adds(found, nvm):
                self._overwrite(nvm)
            else:
                self._replace(nvm)
        except (OSError, Refusal) as error:
            print(f"flipkeep: could not save to {self._path}: {error}", file=sys.stderr)
            self.failed = True
        else:
            self._seen = nvm
            self.failed = False
        return not self.failed

    def sync(self) -> None:
        """Waits until all that was written is on the disk."""
        with contextlib.suppress(OSError), self._path.open("r+b") as file:
            os.fsync(file.fileno())

    def _read(self) -> bytes:
        if not os.path.lexists(self._path):
            return b""
        if not self._path.is_file():
            raise self._refusal("it is not a file")
        with self._path.open("r+b") as file:  # opened for writing, so that a read-only file is refused
            return file.read(max(NVM_SIZES.values()) + 1)

    def _fitted(self, data: bytes, size: int) -> bytes:
        if data and len(data) not in NVM_SIZES.values():
            sizes = " or ".join(str(size) for size in sorted(NVM_SIZES.values()))
            raise self._refusal(f"a save holds {sizes} bytes, and this holds {self._path.stat().st_size}")
        if (nvm := resized(data, size)) is None:
            raise self._refusal(f"it holds more than the {size} bytes of this board's memory")
        return nvm

    def _keep_other_save(self) -> None:
        handle, copy = tempfile.mkstemp(dir=self._path.parent, prefix=self._path.name + ".", suffix=".old")
        os.close(handle)
        shutil.copy(self._path, copy)
        print(
            f"flipkeep: another program changed {self._path}; its version is kept as {copy}", file=sys.stderr
        )

    def _overwrite(self, nvm: bytes) -> None:
        """Quick enough for every move. It needs no sync to outlive this program."""
        with self._path.open("r+b") as file:
            file.write(nvm)

    def _replace(self, nvm: bytes) -> None:
        handle, name = tempfile.mkstemp(dir=self._path.parent, prefix=".flipkeep-")
        try:
            with open(handle, "wb") as file:
                file.write(nvm)
                file.flush()
                os.fsync(handle)
            if self._path.exists():
                shutil.copymode(self._path, name)
            os.replace(name, self._path)
        finally:
            Path(name).unlink(missing_ok=True)

    def _refusal(self, reason: str) -> Refusal:
        return Refusal(
            f"cannot use {self._path} as a save: {reason}. It is unchanged; --save names another file."
        )


def resized(nvm: bytes, size: int) -> bytes | None:
    """One chip's memory as another's. None if that would lose anything but erased bytes."""
    return None if nvm[size:].strip(_ERASED) else nvm[:size].ljust(size, _ERASED)


def _only_adds(old: bytes, new: bytes) -> bool:
    return len(old) == len(new) and new.startswith(old.rstrip(_ERASED))
