"""Everything that is made from assets, by its path on the drive."""

import runpy
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from packer import ASSETS, GAME_FOLDERS, art, challenges, folders, names


@cache
def data_files() -> dict[str, bytes]:
    """What the game opens and reads."""
    return launcher() | art.pack_palette(ASSETS / "palette.txt") | _data(folders.sheets(), GAME_FOLDERS)


def launcher() -> dict[str, bytes]:
    """What the firmware runs to give the board back to its owner."""
    return {"flipkeep/launcher.py": (ASSETS / "launcher.py").read_text(encoding="utf-8").encode()}


@cache
def modules() -> dict[str, bytes]:
    """What the game imports: the names of tiles and tunes. The repository has no copy of them."""
    return names.tile_modules(folders.sheets()) | names.tune_module(names.read_tunes(folders.tunes()))


class Added:
    """The data and the modules to lay over those, for games from other folders."""

    def __init__(self, games: Sequence[Path]) -> None:
        ours = folders.sheets()
        sheets = {name: path for name, path in folders.sheets(games).items() if name not in ours}
        tunes = names.read_tunes(folders.tunes())
        #: For each game, the drive's names for its sheets and tunes whose own names were taken.
        self.sheet_names: dict[Path, dict[str, str]] = {}
        self.tune_names: dict[Path, dict[str, str]] = {}
        for game in games:
            own = folders.own_sheets(game).values()
            self.sheet_names[game] = {
                path.stem: name for name, path in sheets.items() if path in own and name != path.stem
            }
            notes = names.read_tunes(folders.own_tunes(game))
            renamed = {name: f"{game.resolve().name.upper()}_{name}" for name in notes if name in tunes}
            tunes |= {renamed.get(name, name): tune for name, tune in notes.items()}
            self.tune_names[game] = renamed
        self.files = _data(sheets, games) | names.tile_modules(sheets) | names.tune_module(tunes)


def files_of(game: Path, sheets: Iterable[str]) -> set[str]:
    """The paths of one of our games' data, with those of its sheets."""
    return set(_data({name: folders.own_sheets(game)[name] for name in sheets}, [game]))


def title(game: Path, name: str) -> dict[str, bytes]:
    """What takes the logo's place when the game is alone: its own sheet called logo, or else its name."""
    return art.pack_logo(ASSETS, name, folders.own_sheets(game).get("logo"))


def _data(sheets: Mapping[str, Path], games: Sequence[Path]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for name, sheet in sheets.items():
        files |= art.pack_sheet(sheet, ASSETS / "parts.txt", name)
    for game in games:
        if book := challenges.book_in(game, games):
            files |= book.files()
        if (own := game / "assets/pack.py").exists():
            files |= runpy.run_path(str(own))["packed_files"]()
    return files
