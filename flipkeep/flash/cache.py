"""Reads a file from its drive, and not from this computer's memory of what was written."""

import ctypes
import mmap
import os
import sys
from pathlib import Path

#: Windows has no such request for an ordinary file.
CAN_BYPASS = sys.platform in ("linux", "darwin")
_MS_INVALIDATE = 2
_MAP_FAILED = ctypes.c_void_p(-1).value


def read_from_drive(file: Path) -> bytes:
    with file.open("rb") as stream:
        if sys.platform == "linux":
            os.posix_fadvise(stream.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        elif sys.platform == "darwin" and (size := file.stat().st_size):
            _invalidate(stream.fileno(), size)
        return stream.read()


def _invalidate(descriptor: int, size: int) -> None:
    """On macOS F_NOCACHE still serves the pages that are cached, and `mmap.flush` cannot drop them."""
    libc = ctypes.CDLL(None, use_errno=True)
    libc.mmap.restype = ctypes.c_void_p
    length, offset = ctypes.c_size_t(size), ctypes.c_int64(0)
    address = ctypes.c_void_p(libc.mmap(None, length, mmap.PROT_READ, mmap.MAP_SHARED, descriptor, offset))
    if (
        address.value == _MAP_FAILED
        or libc.msync(address, length, _MS_INVALIDATE)
        or libc.munmap(address, length)
    ):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
