"""Writes the modules that give tiles and tunes their names."""

import re
from pathlib import Path

from packer import ASSETS, art
from packer.art.source import ArtError, read_lines

_HEADING = '"""Made from {} by `python -m packer`. Edit that file, not this one."""\n\n'
_NOTE = re.compile(r"(?:([A-G])(#?)([4-7])|-):([1-9])")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def tile_modules() -> dict[str, bytes]:
    modules = {
        f"engine/tiles/{sheet}.py": tile_module(f"assets/{sheet}.txt", art.tile_names(sheet))
        for sheet in art.SHEETS
        if sheet != "font"  # its tiles go by character
    }
    return modules | {"engine/tiles/__init__.py": b'"""A module for each sheet, that names its tiles."""\n'}


def tile_module(source: str, tiles: list[str]) -> bytes:
    for tile in tiles:
        if not (tile.isidentifier() and tile.isascii()):
            raise ArtError(f"{source}: the tile {tile!r} needs a name of letters, digits and _")
    lines = [f"{tile.upper()}_TILE = const({number})\n" for number, tile in enumerate(tiles)]
    return (_HEADING.format(source) + "from micropython import const\n\n" + "".join(lines)).encode()


def tune_module(path: Path = ASSETS / "tunes.txt") -> dict[str, bytes]:
    tunes: dict[str, str] = {}
    for where, (name, *notes) in read_lines(path):
        if not (name.isidentifier() and name.isascii() and notes):
            raise ArtError(f"{where}: expected a tune's name and then its notes, like 'chime C5:2 G5:4'")
        tunes[name] = tunes.get(name, "") + "".join(_note(where, note) for note in notes)
    lines = [f'{name.upper()} = rb"{tune}"\n' for name, tune in tunes.items()]
    return {"engine/tunes.py": (_HEADING.format("assets/tunes.txt") + "".join(lines)).encode()}


def _note(where: str, note: str) -> str:
    """In the two bytes that engine/ui/sounds.py plays."""
    match = _NOTE.fullmatch(note)
    if not match or note.startswith("B#7"):
        raise ArtError(f"{where}: {note!r} is no note. Write C4 to B7 or -, a colon, and 1 to 9 frames.")
    letter, sharp, octave, frames = match.groups()
    if not letter:
        return " " + frames
    return chr(ord("A") + 12 * (int(octave) - 4) + _SEMITONES[letter] + len(sharp)) + frames
