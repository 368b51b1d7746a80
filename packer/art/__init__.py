"""Packs the text drawings into the files that a board reads (assets/README.md)."""

from pathlib import Path

from packer.art.paint import Painter
from packer.art.pixels import Pixels
from packer.art.source import read_palette, read_parts, read_sheet


def pack_palette(path: Path) -> dict[str, bytes]:
    return {"engine/art/palette.bin": read_palette(path)}


def pack_sheet(path: Path, parts: Path) -> dict[str, bytes]:
    """Both forms of a sheet at both sizes. Raises ArtError, naming the file and line of the first fault."""
    sheet = read_sheet(path, read_parts(parts))
    files = {}
    for size in (8, 12):
        stem = f"engine/art/{size}/{path.stem}"
        strip = files[stem + ".bin"] = _strip(Painter(sheet, size == 12).tiles(), sheet.bits)
        if sheet.bits == 4:
            files[stem + ".reel"] = _reel(strip)
    return files


def _reel(strip: bytes) -> bytes:
    """A whole tile after another, for sprites to read one at a time."""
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
