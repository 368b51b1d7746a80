"""Joins each size's sheets into the one file that a board opens (assets/README.md).

A file of its own would cost each sheet about 450 bytes of the drive, and an open reel 144 of the heap.
"""

import re
import struct
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate

from packer.art.overlap import overlapped

#: Each archive's path, and the folder of the packed sheets that go into it.
FOLDERS = {f"engine/art/{size}.bin": f"engine/art/{size}/" for size in (8, 12)}
#: What a small drive gets in place of LARGE. Its tiles share bands, and are slower to read.
TIGHT, LARGE = "engine/art/12-picopad.bin", "engine/art/12.bin"
_FONT = "font.bin"  # comes first, so that the crash screen needs no index
_HEADER = 4
_OFFSET = 3
_PARTS = 16  # of the index, as in engine/ui/sheet.py
_BAND_ROWS = 3
_TALLEST_IN_PLAY = 36  # a card
_LEAST_SAVING = 200  # bytes, for which a reel is worth cutting into bands


def joined(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same files, with the archives in place of the sheets."""
    others = {path: data for path, data in files.items() if not path.startswith(tuple(FOLDERS.values()))}
    return others | {path: archive(path, files) for path in FOLDERS}


def archive(path: str, files: Mapping[str, bytes], *, tight: bool = False) -> bytes:
    folder = FOLDERS[path]
    sheets = [(name.removeprefix(folder), data) for name, data in files.items() if name.startswith(folder)]
    return _pack(tuple(sorted(sheets, key=lambda sheet: (sheet[0] != _FONT, sheet[0]))), tight)


def names_in(packed: bytes) -> list[str]:
    index = packed[-int.from_bytes(packed[-2:], "little") : -2 * (_PARTS + 1)]
    return [name.decode() for name in re.findall(rb"/([^/]+?\.(?:bin|reel))...", index, re.DOTALL)]


@lru_cache(maxsize=8)
def _pack(sheets: tuple[tuple[str, bytes], ...], tight: bool) -> bytes:
    packed = bytearray()
    starts = {}
    reels = {name: data for name, data in sheets if name.endswith(".reel")}
    for name, data in sheets:
        if name not in reels:
            starts[name] = len(packed)
            packed += data
    rows = {name: _tight_rows(reel) if tight else reel[1] for name, reel in reels.items()}
    bands = {name: _bands(reel, rows[name]) for name, reel in reels.items()}
    pixels = overlapped(band for each in bands.values() for band in each)
    first = len(packed)
    packed += pixels
    for name, reel in reels.items():
        starts[name] = len(packed)
        packed += bytes((*reel[:3], rows[name]))
        packed += b"".join((first + pixels.index(band)).to_bytes(_OFFSET, "little") for band in bands[name])
    return bytes(packed + _index(starts))


def _index(starts: Mapping[str, int]) -> bytes:
    """Its parts, and then how far before the archive's end each one stops, and the last starts."""
    parts = [b""] * _PARTS
    for name, start in starts.items():
        key = f"/{name}".encode()
        parts[sum(key) % _PARTS] += key + start.to_bytes(_OFFSET, "little")
    distances = accumulate(map(len, reversed(parts)), initial=2 * (_PARTS + 1))
    return b"".join(parts) + struct.pack(f"<{_PARTS + 1}H", *distances)


def _tight_rows(reel: bytes) -> int:
    """In each band. Thin bands repeat most but are slowest, which matters little in a menu's pictures."""
    height = reel[1]
    rows = 1 if height > _TALLEST_IN_PLAY else _BAND_ROWS
    bands = _bands(reel, rows)
    saving = len(reel) - sum(map(len, set(bands))) - _OFFSET * len(bands)
    return rows if height % rows == 0 and saving >= _LEAST_SAVING else height


def _bands(reel: bytes, rows: int) -> list[bytes]:
    size = (reel[0] + 1) // 2 * rows
    return [reel[at : at + size] for at in range(_HEADER, len(reel), size)]
