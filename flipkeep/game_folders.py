"""Adds games from folders outside the engine, for `--game`."""

import re
from collections.abc import Iterable
from pathlib import Path

from flipkeep import SOURCES, mpy
from flipkeep.build import read_source
from flipkeep.errors import Refusal
from packer import ASSETS, art, names
from packer.declarations import declared

_LIST = "engine/games/__init__.py"
_END_OF_LIST = b"\n)\n"
_ID = re.compile(r"[a-z][a-z0-9_]{0,15}")


def game_files(folders: Iterable[Path]) -> dict[str, bytes]:
    """What to lay over the drive's sources and data, by path there, so that it has those games too."""
    files: dict[str, bytes] = {}
    for folder in folders:
        game = folder.resolve().name
        listed = files.get(_LIST) or read_source(SOURCES / _LIST)
        _check(folder, game, listed)
        before, end, after = listed.rpartition(_END_OF_LIST)
        files[_LIST] = before + f'\n    declared("{game}"),'.encode() + end + after
        files[f"engine/games/{game}/__init__.py"] = b""
        for file in sorted(folder.glob("[!.]*.py")):
            source = files[f"engine/games/{game}/{file.name}"] = read_source(file)
            mpy.parse(source, str(file))
        files |= _art(folder, files)
    return files


def _check(folder: Path, game: str, listed: bytes) -> None:
    if not folder.is_dir():
        raise Refusal(f"{folder} is not a folder. --game takes the folder that has a game's setup.py.")
    for needed in ("setup.py", "scene.py"):
        if not (folder / needed).is_file():
            raise Refusal(f"{folder} has no {needed}. docs/tutorial.md shows what a game's folder holds.")
    if not _ID.fullmatch(game):
        raise Refusal(f"Rename {folder}: an id is a small letter and up to 15 more letters, digits or _.")
    if f'"{game}"'.encode() in listed or game in ("title", "declaration"):
        raise Refusal(f"Rename {folder}: the id {game} is taken.")
    setup = folder / "setup.py"
    name = declared(read_source(setup), str(setup), "NAME")
    if not (isinstance(name, str) and 0 < len(name) <= 18 and name.isascii()):
        raise Refusal(f'{setup} needs a line like NAME = "My Game", of up to 18 plain characters.')


def _art(folder: Path, others: dict[str, bytes]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    setup = folder / "setup.py"
    for sheet in declared(read_source(setup), str(setup), "ART") or ():
        source = folder / f"{sheet}.txt"
        taken = sheet in art.SHEETS or f"engine/tiles/{sheet}.py" in others
        if taken and source.exists():
            raise Refusal(f"Rename {source}: there is already a sheet called {sheet}.")
        if not taken:
            packed, tiles = art.pack_sheet(source, ASSETS)
            files |= packed | art.reels_of(packed)
            files[f"engine/tiles/{sheet}.py"] = names.tile_module(source.name, tiles)
    return files
