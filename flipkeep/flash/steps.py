"""The only code that changes a drive. A step that is cut short has either happened or not."""

import contextlib
import errno
import os
import stat
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from flipkeep.flash.cache import read_from_drive
from sim.saves import is_blank

#: Each file is written under this name and then renamed, so no half file ever has a real name.
TEMPORARY = "flipkeep.tmp"


@dataclass(frozen=True)
class Step(ABC):
    path: str

    @abstractmethod
    def run(self, root: Path) -> None:
        """Change the drive at `root`, and wait until the change has left the computer's cache."""


@dataclass(frozen=True)
class Write(Step):
    content: bytes
    note: str = ""
    replaced_size: int = 0
    #: For a copy: the file whose date it keeps.
    original: str | None = None

    def __str__(self) -> str:
        return f"write {self.path}{self.note}"

    def run(self, root: Path) -> None:
        target, temporary = root / self.path, root / TEMPORARY
        companion = target.with_name(f"._{target.name}")
        had_companion = os.path.lexists(companion)
        with open(temporary, "xb") as file:
            file.write(self.content)
            file.flush()
            os.fsync(file.fileno())
        _compare(temporary, self.content, target)
        if self.original:
            dates = (root / self.original).stat()
            with contextlib.suppress(OSError):  # Some mounts let only their owner set a date.
                os.utime(temporary, ns=(dates.st_atime_ns, dates.st_mtime_ns))
        _unlock(target)
        os.replace(temporary, target)
        if not had_companion and os.path.lexists(companion):
            os.unlink(companion)  # macOS made it just now, and at 4 KB a file they would fill a small drive.
        _sync(target, target.parent, root)


@dataclass(frozen=True)
class Move(Step):
    to: str
    over_notice: bool = False

    def __str__(self) -> str:
        return f"move {self.path} to {self.to}"

    def run(self, root: Path) -> None:
        source, target = root / self.path, root / self.to
        if os.path.lexists(target) and not self.over_notice:
            raise FileExistsError(errno.EEXIST, "something else is writing to the drive", str(target))
        os.replace(source, target)
        if not target.is_symlink() and (target.is_file() or target.is_dir()):
            with contextlib.suppress(PermissionError):  # In a plain folder, a file may be closed to us.
                _sync(target)
        _sync(target.parent, source.parent)


@dataclass(frozen=True)
class Remove(Step):
    size: int

    def __str__(self) -> str:
        return f"remove {self.path}"

    def run(self, root: Path) -> None:
        target = root / self.path
        if os.path.lexists(target):  # macOS takes a ._ companion along when its file moves or goes.
            _unlock(target)
            os.unlink(target)
            _sync(target.parent)


@dataclass(frozen=True)
class RemoveBlankSave(Remove):
    def run(self, root: Path) -> None:
        if is_blank(read_from_drive(root / self.path)):  # The game has run on since the plan was made.
            super().run(root)


@dataclass(frozen=True)
class MakeFolder(Step):
    def __str__(self) -> str:
        return f"make folder {self.path}"

    def run(self, root: Path) -> None:
        target = root / self.path
        os.mkdir(target)
        _sync(target, target.parent)


@dataclass(frozen=True)
class RemoveFolder(Step):
    def __str__(self) -> str:
        return f"remove empty folder {self.path}"

    def run(self, root: Path) -> None:
        target = root / self.path
        try:
            os.rmdir(target)
        except OSError as error:
            if error.errno != errno.ENOTEMPTY:  # A file manager has dropped something in: the folder stays.
                raise
        _sync(target.parent)


@dataclass(frozen=True)
class ReadBack(Step):
    files: Mapping[str, bytes]

    def __str__(self) -> str:
        return f"read back {len(self.files)} files"

    def run(self, root: Path) -> None:
        for path, content in self.files.items():
            _compare(root / path, content, root / path)


def _compare(file: Path, content: bytes, known_as: Path) -> None:
    if read_from_drive(file) != content:
        raise OSError(errno.EIO, "it reads back differently from what was written", str(known_as))


def _unlock(file: Path) -> None:
    """Windows will not replace or remove a file that is marked read-only."""
    if file.is_file() and not file.is_symlink() and not os.access(file, os.W_OK):
        with contextlib.suppress(PermissionError):
            file.chmod(file.stat().st_mode | stat.S_IWUSR)


def _sync(*paths: Path) -> None:
    """On Linux a renamed file is empty on a FAT drive until it is synced itself. Its folder is not enough."""
    if sys.platform == "win32":
        return  # It cannot open a folder, and by default it does not hold back writes to a removable drive.
    for path in dict.fromkeys(paths):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Not every file system syncs folders.
                raise
        finally:
            os.close(descriptor)
