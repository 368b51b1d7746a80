"""Adds games from folders outside the engine, for `--game`."""

import re
from collections.abc import Sequence
from pathlib import Path

from flipkeep import SOURCES, mpy
from flipkeep.build import read_source
from flipkeep.errors import Refusal
from packer import drive
from packer.declarations import declared

_LIST = "engine/games/__init__.py"
_END_OF_LIST = b"\n)\n"
_ID = re.compile(r"[a-z][a-z0-9_]{0,15}")


def game_files(folders: Sequence[Path]) -> dict[str, bytes]:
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
    return files | drive.added_files(folders) if folders else files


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
