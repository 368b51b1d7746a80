"""Finds the assets in games' folders. Ours and those of `--game` are laid out alike."""

from collections.abc import Iterable
from pathlib import Path

from packer import ASSETS, GAME_FOLDERS
from packer.art.source import sheets_in
from packer.declarations import declared
from packer.errors import Refusal


def sheets(added: Iterable[Path] = ()) -> dict[str, Path]:
    """Every sheet by its name on the drive: the shared ones, our games', and those of the `added` games.

    Where an added game's name for one is taken, the game's id goes before it.
    """
    found = {path.stem: path for path in sheets_in(ASSETS)}
    folders = (*GAME_FOLDERS, *added)
    for folder in folders:
        for name, path in own_sheets(folder).items():
            if name in found and folder not in GAME_FOLDERS:
                name = f"{folder.resolve().name}_{name}"
            _add(found, name, path)
    for folder in folders:
        for name in _art(folder):
            if name not in found:
                setup = folder / "setup.py"
                raise Refusal(f"{setup} lists {name} in ART, but there is no {name}.txt or {name}.png.")
    return found


def own_sheets(folder: Path) -> dict[str, Path]:
    found: dict[str, Path] = {}
    listed = {place / f"{name}.txt" for name in _art(folder) for place in _places(folder)}
    for path in sorted(filter(Path.exists, listed.union(sheets_in(folder / "assets")))):
        _add(found, path.stem, path)
    pictures = [path.with_suffix(".png") for path in sorted(listed) if path.stem not in found]
    for path in filter(Path.exists, pictures):
        _add(found, path.stem, path)
    return found


def _add(found: dict[str, Path], name: str, path: Path) -> None:
    if found.setdefault(name, path) != path:
        raise Refusal(f"Rename {path}: there is already a sheet called {name}.")


def tunes() -> list[Path]:
    return [ASSETS / "tunes.txt", *(path for folder in GAME_FOLDERS for path in own_tunes(folder))]


def own_tunes(folder: Path) -> list[Path]:
    return [place / "tunes.txt" for place in _places(folder) if (place / "tunes.txt").exists()]


def _places(folder: Path) -> tuple[Path, Path]:
    return folder, folder / "assets"


def _art(folder: Path) -> tuple[str, ...]:
    setup = folder / "setup.py"
    return declared(setup.read_bytes(), str(setup), "ART") or ()
