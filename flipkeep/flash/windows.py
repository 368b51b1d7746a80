"""What Windows knows of a volume and neither the standard library nor psutil passes on."""

import ctypes
import sys
from pathlib import Path
from typing import NamedTuple

_FAIL_CRITICAL_ERRORS = 0x1
_READ_ONLY_VOLUME = 0x80000


class VolumeFacts(NamedTuple):
    label: str = ""
    read_only: bool = False
    cluster_size: int = 4096


def volume_facts(path: Path) -> VolumeFacts:
    if sys.platform != "win32":
        raise NotImplementedError("only Windows has these calls")
    kernel = ctypes.windll.kernel32
    label = ctypes.create_unicode_buffer(261)
    flags, sectors, sector_size, free, total = (ctypes.c_ulong() for _ in range(5))
    previous = kernel.SetErrorMode(_FAIL_CRITICAL_ERRORS)  # No "insert a disk" dialog for an empty reader.
    try:
        kernel.GetVolumeInformationW(path.anchor, label, len(label), None, None, ctypes.byref(flags), None, 0)
        kernel.GetDiskFreeSpaceW(path.anchor, *map(ctypes.byref, (sectors, sector_size, free, total)))
    finally:
        kernel.SetErrorMode(previous)
    cluster_size = sectors.value * sector_size.value or VolumeFacts().cluster_size
    return VolumeFacts(label.value, bool(flags.value & _READ_ONLY_VOLUME), cluster_size)
