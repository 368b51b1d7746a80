"""A lock between programs. The system lets go of it when its holder dies, so it is never stale."""

import contextlib
import errno
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO


@contextlib.contextmanager
def held(path: Path) -> Iterator[bool]:
    """Gives False at once if another program holds it. The file at `path` is removed afterwards."""
    with path.open("ab") as file:
        is_ours = _take(file) and _is_still_at(path, file)
        try:
            yield is_ours
        finally:
            if is_ours:
                if sys.platform == "win32":
                    file.close()  # Windows cannot remove an open file.
                with contextlib.suppress(OSError):
                    path.unlink()


def _take(file: BinaryIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno not in (errno.EAGAIN, errno.EACCES)  # Any other means a file system without locks.
    return True


def _is_still_at(path: Path, file: BinaryIO) -> bool:
    """The last holder may have removed the file just after we opened it."""
    try:
        return os.path.samestat(path.stat(), os.fstat(file.fileno()))
    except FileNotFoundError:
        return False
