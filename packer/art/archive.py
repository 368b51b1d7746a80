"""Joins each size's sheets into the one file that a board opens (assets/README.md).

A file of its own would cost each sheet about 450 bytes of the drive, and an open reel 144 of the heap.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

#: Each archive's path, and the folder of the packed sheets that go into it.
FOLDERS = {f"engine/art/{size}.bin": f"engine/art/{size}/" for size in (8, 12)}
_FONT = "font.bin"  # comes first, so that the crash screen needs no index
_HEADER = 4
_OFFSET = 3


def joined(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same files, with the archives in place of the sheets."""
    others = {path: data for path, data in files.items() if not path.startswith(tuple(FOLDERS.values()))}
    return others | {path: archive(path, files) for path in FOLDERS}


def archive(path: str, files: Mapping[str, bytes]) -> bytes:
    folder = FOLDERS[path]
    sheets = [(name.removeprefix(folder), data) for name, data in files.items() if name.startswith(folder)]
    return _pack(tuple(sorted(sheets, key=lambda sheet: (sheet[0] != _FONT, sheet[0]))))


def names_in(packed: bytes) -> list[str]:
    index = packed[-2 - int.from_bytes(packed[-2:], "little") : -2]
    return re.findall(r"/([^/]+)/\d+", index.decode())


@lru_cache(maxsize=8)
def _pack(sheets: tuple[tuple[str, bytes], ...]) -> bytes:
    packed = bytearray()
    starts = {}
    reels = {name: data for name, data in sheets if name.endswith(".reel")}
    for name, data in sheets:
        if name not in reels:
            starts[name] = len(packed)
            packed += data
    places = _overlap([tile for reel in reels.values() for tile in _tiles(reel)], packed)
    for name, reel in reels.items():
        starts[name] = len(packed)
        packed += reel[:_HEADER] + b"".join(places[tile].to_bytes(_OFFSET, "little") for tile in _tiles(reel))
    index = "".join(f"/{name}/{start}" for name, start in starts.items()).encode() + b"/"
    return bytes(packed + index + len(index).to_bytes(2, "little"))


def _tiles(reel: bytes) -> list[bytes]:
    size = (reel[0] + 1) // 2 * reel[1]
    return [reel[at : at + size] for at in range(_HEADER, len(reel), size)]


def _overlap(tiles: list[bytes], packed: bytearray) -> dict[bytes, int]:
    """Adds each tile once, and returns its place. One's clear end serves as the next one's clear start."""
    clear = {tile: len(tile) - len(tile.lstrip(b"\0")) for tile in tiles}
    waiting = sorted(clear, key=clear.__getitem__)
    places = {}
    spare = 0
    while waiting:
        tile = min(waiting, key=lambda tile: abs(clear[tile] - spare))
        waiting.remove(tile)
        shared = min(spare, clear[tile])
        places[tile] = len(packed) - shared
        packed += tile[shared:]
        spare = len(tile) - len(tile.rstrip(b"\0"))
    return places
