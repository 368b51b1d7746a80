"""Writes the modules that give tiles and tunes their names."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from packer.art.source import ArtError, read_lines, read_sheet

_NOTE = re.compile(r"(?:([A-G])(#?)([4-7])|-):([1-9])")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def tile_modules(sheets: Mapping[str, Path]) -> dict[str, bytes]:
    """The font has none, since its tiles go by character."""
    return {f"engine/tiles/{name}.py": _tile_module(path) for name, path in sheets.items() if name != "font"}


def _tile_module(path: Path) -> bytes:
    source = "from micropython import const\n\n"
    for number, tile in enumerate(read_sheet(path).tiles):
        if not (tile.isidentifier() and tile.isascii()):
            raise ArtError(f"{path}: the tile {tile!r} needs a name of letters, digits and _")
        source += f"{tile.upper()}_TILE = const({number})\n"
    return source.encode()


def read_tunes(paths: Iterable[Path]) -> dict[str, str]:
    tunes: dict[str, str] = {}
    homes: dict[str, Path] = {}
    for path in paths:
        for where, (name, *notes) in read_lines(path):
            if not (name.isidentifier() and name.isascii() and notes):
                raise ArtError(f"{where}: expected a tune's name and then its notes, like 'chime C5:2 G5:4'")
            constant = name.upper()
            if homes.setdefault(constant, path) != path:
                raise ArtError(f"{where}: rename {name}, since {homes[constant]} has a tune of that name")
            tunes[constant] = tunes.get(constant, "") + "".join(_note(where, note) for note in notes)
    return tunes


def tune_module(tunes: Mapping[str, str]) -> dict[str, bytes]:
    return {"engine/tunes.py": "".join(f'{name} = rb"{tune}"\n' for name, tune in tunes.items()).encode()}


def _note(where: str, note: str) -> str:
    """In the two bytes that engine/ui/sounds.py plays."""
    match = _NOTE.fullmatch(note)
    if not match or note.startswith("B#7"):
        raise ArtError(f"{where}: {note!r} is no note. Write C4 to B7 or -, a colon, and 1 to 9 frames.")
    letter, sharp, octave, frames = match.groups()
    if not letter:
        return " " + frames
    return chr(ord("A") + 12 * (int(octave) - 4) + _SEMITONES[letter] + len(sharp)) + frames
