"""Finds the assets in games' folders. Ours and those of `--game` are laid out alike."""

from collections.abc import Iterable
from pathlib import Path

from packer import ASSETS, GAME_FOLDERS
from packer.art.source import sheets_in
from packer.declarations import declared
from packer.errors import Refusal


def sheets(added: Iterable[Path] = ()) -> dict[str, Path]:
    """Every sheet by its name: the shared ones, those of our games, and those of the `added` games."""
    found = {path.stem: path for path in sheets_in(ASSETS)}
    folders = (*GAME_FOLDERS, *added)
    for folder in folders:
        listed = {place / f"{name}.txt" for name in _art(folder) for place in _places(folder)}
        for path in sorted(filter(Path.exists, listed.union(sheets_in(folder / "assets")))):
            if found.setdefault(path.stem, path) != path:
                raise Refusal(f"Rename {path}: there is already a sheet called {path.stem}.")
    for folder in folders:
        for name in _art(folder):
            if name not in found:
                raise Refusal(f"{folder / 'setup.py'} lists {name} in ART, but there is no {name}.txt.")
    return found


def tunes(added: Iterable[Path] = ()) -> list[Path]:
    places = [ASSETS, *(place for folder in (*GAME_FOLDERS, *added) for place in _places(folder))]
    return [place / "tunes.txt" for place in places if (place / "tunes.txt").exists()]


def _places(folder: Path) -> tuple[Path, Path]:
    return folder, folder / "assets"


def _art(folder: Path) -> tuple[str, ...]:
    setup = folder / "setup.py"
    return declared(setup.read_bytes(), str(setup), "ART") or ()
