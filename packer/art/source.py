"""Reads the text of sheets, parts and the palette, and says where they are wrong."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from packer import ASSETS
from packer.art.pictures import cut, read_picture
from packer.art.pixels import LETTERS, Pixels
from packer.errors import Refusal

_INDEXES = bytes.maketrans(LETTERS.encode(), bytes(range(len(LETTERS))))
_LETTER = f"[{re.escape(LETTERS)}]"
_HEADER = re.compile(r"sheet (\d{1,3})x(\d{1,3}) (\d{1,3})x(\d{1,3}) ([14])bpp", re.ASCII)
_PUT = re.compile(
    rf"put (\S+) (\d{{1,3}}) (\d{{1,3}})((?: (?:mirror|(?:edge|{_LETTER})={_LETTER}))*)", re.ASCII
)
_BYTE_MAX = 255


class ArtError(Refusal):
    """A fault in the art's source."""


@dataclass(frozen=True)
class Put:
    """A `put` line: another drawing, stamped on top."""

    where: str
    name: str
    x: int
    y: int
    mirror: bool
    edge: int | None
    #: A table for bytes.translate.
    colours: bytes


@dataclass
class Drawing:
    """Rows of pixels, with other drawings put on them in order. A tile may have no rows."""

    where: str
    rows: Pixels = field(default_factory=list)
    puts: list[Put] = field(default_factory=list)


@dataclass
class Drawings:
    """Tiles and parts by name: as drawn for size 8, and those that are drawn again for size 12."""

    small: dict[str, Drawing] = field(default_factory=dict)
    large: dict[str, Drawing] = field(default_factory=dict)


@dataclass
class Sheet:
    cell: tuple[int, int]
    large_cell: tuple[int, int]
    bits: int
    tiles: list[str]
    drawings: Drawings


def sheets_in(folder: Path) -> list[Path]:
    """The text files that start as a sheet does."""
    texts = sorted(folder.glob("[!.]*.txt"))
    return [path for path in texts if next(read_lines(path), ("", [""]))[1][0] == "sheet"]


def read_palette(path: Path) -> bytes:
    """Red, green and blue for each of the 16 indexes."""
    lines = list(read_lines(path))
    if len(lines) != len(LETTERS):
        where = lines[-1][0] if lines else f"{path}:1"
        raise ArtError(f"{where}: the palette has {len(lines)} colours and needs {len(LETTERS)}")
    for letter, (where, words) in zip(LETTERS, lines, strict=True):
        if words[0] != letter or len(words) < 2 or not re.fullmatch("[0-9a-fA-F]{6}", words[1]):
            raise ArtError(f"{where}: expected '{letter} RRGGBB name'")
    return b"".join(bytes.fromhex(words[1]) for _, words in lines)


def read_parts(path: Path) -> Drawings:
    """The parts that every sheet may put."""
    drawings = Drawings()
    for name in _read_blocks(read_lines(path), drawings, path.parent, {}):
        raise ArtError(f"{drawings.small[name].where}: a tile belongs in a sheet; write 'part {name}'")
    return drawings


def read_sheet(path: Path, shared: Drawings | None = None) -> Sheet:
    if path.suffix == ".png":
        return _sheet_of_squares(path)
    lines = read_lines(path)
    where, words = next(lines, (f"{path}:1", []))
    header = _HEADER.fullmatch(" ".join(words))
    if not header:
        raise ArtError(f"{where}: a sheet starts with a line like 'sheet 16x8 24x12 4bpp' (or 1bpp)")
    width, height, large_width, large_height, bits = map(int, header.groups())
    if not all(1 <= side <= _BYTE_MAX for side in (width, height, large_width, large_height)):
        raise ArtError(f"{where}: a tile is 1 to {_BYTE_MAX} pixels each way")
    drawings = Drawings(dict(shared.small), dict(shared.large)) if shared else Drawings()
    cells = {"tile": (width, height), "large": (large_width, large_height)}
    tiles = _read_blocks(lines, drawings, path.parent, cells)
    if not 1 <= len(tiles) <= _BYTE_MAX:
        raise ArtError(f"{where}: a sheet holds 1 to {_BYTE_MAX} tiles, not {len(tiles)}")
    return Sheet((width, height), (large_width, large_height), bits, tiles, drawings)


def _sheet_of_squares(path: Path) -> Sheet:
    """A picture by itself is square tiles side by side, or else one tile. They are named n0, n1 and so on."""
    picture = _picture(path)
    width, height = len(picture[0]), len(picture)
    width = width if width % height else height
    tiles = {f"n{at}": Drawing(str(path), rows) for at, rows in enumerate(cut(picture, width, height))}
    large = width * 3 // 2, height * 3 // 2
    if max(*large, len(tiles)) > _BYTE_MAX:
        raise ArtError(f"{path}: a sheet holds up to {_BYTE_MAX} tiles, of up to 170 pixels each way")
    return Sheet((width, height), large, 4, list(tiles), Drawings(tiles))


def _picture(path: Path) -> Pixels:
    return read_picture(path, read_palette(ASSETS / "palette.txt"))


def read_lines(path: Path) -> Iterator[tuple[str, list[str]]]:
    """The place and the words of each line that is neither empty nor a comment."""
    try:
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise ArtError(f"{path}: cannot be read: {error.strerror}") from error
    for number, line in enumerate(text.split("\n"), 1):
        words = line.split()
        if words and not words[0].startswith(";"):
            yield f"{path}:{number}", words


def _read_blocks(
    lines: Iterator[tuple[str, list[str]]],
    drawings: Drawings,
    folder: Path,
    cells: dict[str, tuple[int, int]],
) -> list[str]:
    """Adds every block to `drawings`, and returns the names of the tiles among them."""
    tiles: list[str] = []
    block: list[Drawing] = []
    for where, words in lines:
        if words[0] in ("tile", "part", "large"):
            pictured = words[-2:-1] == ["from"] and words[0] in cells and "." in words[-1]
            names = words[1:-2] if pictured else words[1:]
            block = _start_block(where, words[0], names, drawings)
            if pictured:
                _fill_block(where, block, folder / words[-1], *cells[words[0]])
            if words[0] == "tile":
                tiles += names
        elif not block:
            raise ArtError(f"{where}: expected 'tile NAME', 'part NAME' or 'large NAME'")
        elif words[0] == "put":
            put = _read_put(where, words)
            for drawing in block:
                drawing.puts.append(put)
        else:
            _add_row(where, words, block)
    return tiles


def _start_block(where: str, keyword: str, names: list[str], drawings: Drawings) -> list[Drawing]:
    if not names:
        raise ArtError(f"{where}: '{keyword}' needs a name")
    known = drawings.large if keyword == "large" else drawings.small
    for name in names:
        if name in known:
            raise ArtError(f"{where}: '{name}' is already drawn at {known[name].where}")
        if keyword == "large" and name not in drawings.small:
            raise ArtError(f"{where}: there is no tile or part '{name}' above this line")
        known[name] = Drawing(where)
    return [known[name] for name in names]


def _fill_block(where: str, block: list[Drawing], file: Path, width: int, height: int) -> None:
    picture = _picture(file)
    tiles = cut(picture, width, height)
    if len(tiles) < len(block):
        size = f"{len(picture[0])}x{len(picture)}"
        raise ArtError(f"{where}: {file.name} is {size}, which is not {len(block)} tiles of {width}x{height}")
    for drawing, rows in zip(block, tiles, strict=False):
        drawing.rows = rows


def _read_put(where: str, words: list[str]) -> Put:
    match = _PUT.fullmatch(" ".join(words))
    if not match:
        raise ArtError(f"{where}: expected 'put NAME X Y', then any of 'mirror', 'edge=#' and 'r=b'")
    options = match[4].split()
    swaps = {option[:-2]: LETTERS.index(option[-1]) for option in options if option != "mirror"}
    edge = swaps.pop("edge", None)
    colours = bytes.maketrans(bytes(map(LETTERS.index, swaps)), bytes(swaps.values()))
    return Put(where, match[1], int(match[2]), int(match[3]), "mirror" in options, edge, colours)


def _add_row(where: str, words: list[str], block: list[Drawing]) -> None:
    if len(words) != len(block):
        raise ArtError(f"{where}: expected a row for each of {len(block)} name(s), found {len(words)}")
    for word, drawing in zip(words, block, strict=True):
        if strange := word.strip(LETTERS):
            raise ArtError(f"{where}: {strange[0]!r} is no colour; the colours are {LETTERS}")
        if drawing.puts:
            raise ArtError(f"{where}: rows of pixels go before the 'put' lines")
        if drawing.rows and len(word) != len(drawing.rows[0]):
            raise ArtError(f"{where}: '{word}' is {len(word)} wide, the row above {len(drawing.rows[0])}")
        drawing.rows.append(word.encode().translate(_INDEXES))
