"""Packs the text drawings into the files that a board reads (assets/README.md)."""

from collections.abc import Callable
from pathlib import Path

from packer.art.lettering import lettered
from packer.art.paint import Painter
from packer.art.pixels import Pixels
from packer.art.source import ArtError, read_palette, read_parts, read_sheet


def pack_palette(path: Path) -> dict[str, bytes]:
    return {"engine/art/palette.bin": read_palette(path)}


def pack_sheet(path: Path, parts: Path, name: str = "") -> dict[str, bytes]:
    """Both forms of a sheet at both sizes. Raises ArtError, naming the file and line of the first fault."""
    sheet = read_sheet(path, read_parts(parts))
    return _packed(name or path.stem, lambda large: Painter(sheet, large).tiles(), sheet.bits)


def pack_logo(assets: Path, words: str, own: Path | None) -> dict[str, bytes]:
    """A logo from a game's own sheet or else from the words, cut into tiles as ours is."""
    usual = read_sheet(assets / "logo.txt")
    cells = usual.cell, usual.large_cell
    whole = [(width * len(usual.tiles), height) for width, height in cells]
    sheet = read_sheet(own, read_parts(assets / "parts.txt")) if own else None
    if sheet and [sheet.cell, sheet.large_cell] != whole:
        raise ArtError("{}: a logo is one tile of {}x{}.".format(own, *whole[0]))
    font = read_sheet(assets / "font.txt")

    def paint(large: bool) -> list[Pixels]:
        rows = Painter(sheet, large).tiles()[0] if sheet else lettered(words, font, large, *whole[large])
        width = cells[large][0]
        return [[row[x : x + width] for row in rows] for x in range(0, whole[large][0], width)]

    return _packed("logo", paint, sheet.bits if sheet else 4)


def _packed(name: str, paint: Callable[[bool], list[Pixels]], bits: int) -> dict[str, bytes]:
    files = {}
    for size in (8, 12):
        stem, tiles = f"engine/art/{size}/{name}", paint(size == 12)
        strip = files[stem + ".bin"] = _strip(tiles, bits)
        files[stem + ".reel"] = _reel(strip if bits == 4 else _strip(tiles, 4))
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
