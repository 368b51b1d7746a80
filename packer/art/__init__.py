"""Packs the text drawings in assets/ into the files that a board reads (see assets/README.md)."""

import re
from functools import cache
from pathlib import Path

from packer import ASSETS
from packer.art.paint import Painter
from packer.art.pixels import Pixels
from packer.art.source import ArtError, read_palette, read_parts, read_sheet

__all__ = ["SHEETS", "ArtError", "pack_folder", "packed_files", "tile_names"]


def _sheets_in(folder: Path) -> tuple[str, ...]:
    heading = re.compile(rb"^(\xef\xbb\xbf)?sheet \d", re.MULTILINE)
    return tuple(path.stem for path in sorted(folder.glob("[!.]*.txt")) if heading.search(path.read_bytes()))


SHEETS = _sheets_in(ASSETS)


def packed_files() -> dict[str, bytes]:
    """The game's art by its path on the drive. The caller may change the dictionary."""
    return dict(_packed_assets())


def tile_names(sheet: str) -> list[str]:
    """The names of a sheet's tiles, in the order of their tile numbers."""
    if sheet not in SHEETS:
        raise ArtError(f"There is no sheet {sheet!r}. The sheets are {', '.join(SHEETS)}.")
    return read_sheet(ASSETS / f"{sheet}.txt").tiles


def pack_folder(folder: Path, sheets: tuple[str, ...] = SHEETS) -> dict[str, bytes]:
    """Packs a folder laid out like assets/. Raises ArtError, naming the file and line of the first fault."""
    files = {"engine/art/palette.bin": read_palette(folder / "palette.txt")}
    for name in sheets:
        files |= pack_sheet(folder / f"{name}.txt", folder)[0]
    return files


def pack_sheet(path: Path, assets: Path) -> tuple[dict[str, bytes], list[str]]:
    """One sheet's files, and the names of its tiles. It may put the parts of the folder `assets`."""
    sheet = read_sheet(path, read_parts(assets / "parts.txt"))
    files = {
        f"engine/art/{size}/{path.stem}.bin": _strip(Painter(sheet, large).tiles(), sheet.bits)
        for size, large in ((8, False), (12, True))
    }
    return files, sheet.tiles


@cache
def _packed_assets() -> dict[str, bytes]:
    return pack_folder(ASSETS)


def reel_files() -> dict[str, bytes]:
    """Each sheet of colours again, a whole tile after another, for sprites to read one at a time."""
    return reels_of(packed_files())


def reels_of(packed: dict[str, bytes]) -> dict[str, bytes]:
    return {
        path.removesuffix("bin") + "reel": _reel(strip)
        for path, strip in packed.items()
        if not path.endswith("palette.bin") and strip[3] == 4
    }


def _reel(strip: bytes) -> bytes:
    width, height, count, _ = strip[:4]
    row_bytes = (width * count + 1) // 2
    rows = [int.from_bytes(strip[4 + y * row_bytes :][:row_bytes], "little") for y in range(height)]
    mask = (1 << 4 * width) - 1
    return strip[:4] + b"".join(
        (row >> 4 * width * tile & mask).to_bytes((width + 1) // 2, "little")
        for tile in range(count)
        for row in rows
    )


def _strip(tiles: list[Pixels], bits: int) -> bytes:
    """The header, then the tiles side by side, with each row's first pixel in the low bits of a byte."""
    width, height = len(tiles[0][0]), len(tiles[0])
    row_bytes = (width * len(tiles) * bits + 7) // 8
    packed = bytearray((width, height, len(tiles), bits))
    for y in range(height):
        # A pixel is one digit in base 2 or 16, so a row read backwards is one little-endian number.
        digits = b"".join(tile[y] for tile in tiles)[::-1].hex()[1::2]
        packed += int(digits, 1 << bits).to_bytes(row_bytes, "little")
    return bytes(packed)
