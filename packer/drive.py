"""Everything that is made from assets, by its path on the drive."""

import runpy
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from packer import ASSETS, GAME_FOLDERS, art, challenges, folders, names


@cache
def data_files() -> dict[str, bytes]:
    """What the game opens and reads."""
    return (
        launcher() | art.pack_palette(ASSETS / "palette.txt") | _data(folders.sheets().values(), GAME_FOLDERS)
    )


def launcher() -> dict[str, bytes]:
    """What the firmware runs to give the board back to its owner."""
    return {"flipkeep/launcher.py": (ASSETS / "launcher.py").read_text(encoding="utf-8").encode()}


@cache
def modules() -> dict[str, bytes]:
    """What the game imports: the names of tiles and tunes. The repository has no copy of them."""
    return names.tile_modules(folders.sheets().values()) | names.tune_module(folders.tunes())


def added_files(games: Sequence[Path]) -> dict[str, bytes]:
    """The data and the modules to lay over those, for games from other folders."""
    ours = folders.sheets()
    sheets = [path for name, path in folders.sheets(games).items() if name not in ours]
    return _data(sheets, games) | names.tile_modules(sheets) | names.tune_module(folders.tunes(games))


def _data(sheets: Iterable[Path], games: Sequence[Path]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for sheet in sheets:
        files |= art.pack_sheet(sheet, ASSETS / "parts.txt")
    for game in games:
        if book := challenges.book_in(game, games):
            files |= book.files()
        if (own := game / "assets/pack.py").exists():
            files |= runpy.run_path(str(own))["packed_files"]()
    return files
