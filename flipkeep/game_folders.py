"""Adds games from folders outside the engine, for `--game`."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from flipkeep import SOURCES
from flipkeep.build import GAME_LIST, read_source
from flipkeep.errors import Refusal
from flipkeep.kit import mistakes
from flipkeep.kit.folder import Folder
from packer import drive
from sim.boards import BOARDS, Board
from sim.importer import Source


def game_files(paths: Sequence[Path], *, only: bool = False) -> dict[str, bytes]:
    """What to lay over the drive's sources and data, by path there, so that it has those games."""
    return _files([Folder(path) for path in paths], only)


def checked_files(
    paths: Sequence[Path], board: Board | None, warn: Callable[[str], object], *, only: bool = False
) -> dict[str, bytes]:
    """The same, unless a game has a mistake. With no `board`, it must suit all that we ship."""
    folders = [Folder(path) for path in paths]
    files = _files(folders, only)
    for folder in folders:
        for warning in folder.unused():
            warn(warning)
        own = {path: file for path, file in files.items() if path.startswith(folder.place)}
        sources = {path: file for path, file in own.items() if isinstance(file, Source)}
        try:
            mistakes.check(sources, [board] if board else list(BOARDS.values()))
        except Refusal as refusal:
            raise Refusal(in_makers_terms(str(refusal), files)) from None
    for folder in folders:
        from flipkeep.kit import trial  # the simulator is slow to import

        for warning in trial.check(folder, files, board.id if board and board.id in BOARDS else "pybadge"):
            warn(warning)
    return files


def in_makers_terms(text: str, files: Mapping[str, bytes]) -> str:
    """Paths on the drive become those of the maker's files."""
    return re.sub(r"[\w/]+\.py", lambda path: str(getattr(files.get(path[0]), "file", path[0])), text)


def _files(folders: Sequence[Folder], only: bool) -> dict[str, bytes]:
    if not folders:
        return {}
    ids = [folder.id for folder in folders]
    for folder in folders:
        if ids.count(folder.id) > 1:
            raise Refusal(f"Rename {folder.path}: the id {folder.id} is taken.")
    start, opening, rest = read_source(SOURCES / GAME_LIST).partition(b"\nGAMES = (\n")
    ours, closing, end = rest.partition(b"\n)\n")
    listed = [ours] * (not only) + [f'    declared("{game}"),'.encode() for game in ids]
    files = {GAME_LIST: start + opening + b"\n".join(listed) + closing + end}
    added = drive.Added([folder.path for folder in folders])
    for folder in folders:
        files |= folder.drive_files(added.sheet_names[folder.path], added.tune_names[folder.path])
    return files | added.files | (drive.title(folders[0].path, folders[0].name) if only else {})
