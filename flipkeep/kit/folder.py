"""One game's folder: the code that its scenes reach, as a board will get it, and the files that it uses."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from flipkeep import mpy
from flipkeep.errors import Refusal
from flipkeep.kit import respelling
from packer import GAME_FOLDERS, folders
from packer.art.source import read_lines
from packer.challenges import source_in
from packer.declarations import declared
from sim.importer import Source

#: A file of these kinds goes on the drive if the code spells its name.
_DATA = (".bdf", ".bin", ".bmp", ".gif", ".pcf", ".wav")
_MEANT_FOR_THE_GAME = (*_DATA, ".jpg", ".mp3", ".png", ".py", ".txt")
_NOT_FOR_THE_GAME = re.compile(r"test_.*|.*_test\.py|conftest\.py|__init__\.py|(licen|readme|require).*")
_ID = re.compile(r"[a-z][a-z0-9_]{0,15}")
_TAKEN = ("title", "declaration", *(folder.name for folder in GAME_FOLDERS))


def id_of(folder: Path) -> str:
    game = folder.resolve().name
    if not _ID.fullmatch(game):
        raise Refusal(f"Rename {folder}: an id is a small letter and up to 15 more letters, digits or _.")
    if game in _TAKEN:
        raise Refusal(f"Rename {folder}: the id {game} is taken.")
    return game


class Folder:
    def __init__(self, path: Path) -> None:
        if not path.is_dir():
            raise Refusal(f"{path} is not a folder. --game takes the folder that has a game's setup.py.")
        for needed in ("setup.py", "scene.py"):
            if not (path / needed).is_file():
                raise Refusal(f"{path} has no {needed}. `flipkeep new` writes a folder to start from.")
        self.path = path
        self.id = id_of(path)
        self.place = f"engine/games/{self.id}/"  # on the drive
        self.sources: dict[Path, bytes] = {}
        self._read(path / "setup.py")
        setup, where = self.sources[path / "setup.py"], str(path / "setup.py")
        self.name = declared(setup, where, "NAME")
        if not (isinstance(self.name, str) and self.name):
            raise Refusal(f'{where} needs a line like NAME = "My Game".')
        if declared(setup, where, "CHALLENGES") and not source_in(path):
            raise Refusal(
                f"{where} has CHALLENGES, but {path} has no challenges.txt. Write it, or drop the line."
            )
        for part in ("scene", *(declared(setup, where, "PARTS") or ())):
            for file in self._files_run_by(part):
                self._read(file)
        self.strings = {text for source in self.sources.values() for text in _strings(source)}
        self._data = [file for file in self._files() if file.suffix in _DATA and self._spelled(file)]

    def _read(self, file: Path) -> None:
        if file not in self.sources:
            source = self.sources[file] = respelling.with_plain_text(file)
            package = file.relative_to(self.path).parts[:-1]
            for module in _imports(mpy.parse(source, str(file)), ("engine", "games", self.id, *package)):
                if module.startswith(prefix := self.place.replace("/", ".")):
                    for other in self._files_run_by(module.removeprefix(prefix)):
                        self._read(other)

    def _files_run_by(self, module: str) -> list[Path]:
        parts = module.split(".")
        packages = [self.path.joinpath(*parts[:depth], "__init__.py") for depth in range(len(parts) + 1)]
        return [file for file in (*packages, self.path / ("/".join(parts) + ".py")) if file.is_file()]

    def _files(self) -> list[Path]:
        """Those of the folder itself, of its assets, and beside its code."""
        places = {self.path / "assets", *(file.parent for file in self.sources)}
        return sorted(file for place in places for file in place.glob("[!.]*.*") if file.is_file())

    def _inside(self, file: Path) -> str:
        return file.relative_to(self.path).as_posix()

    def _spelled(self, file: Path) -> bool:
        return self._inside(file) in self.strings

    def drive_files(self, sheets: dict[str, str], tunes: dict[str, str]) -> dict[str, bytes]:
        """`sheets` and `tunes` give the names on the drive of those of its own whose names were taken."""
        challenges = source_in(self.path)
        for where, (key, *words) in read_lines(challenges) if challenges else ():
            if key.lower() in ("places", "tiles", "person") and words and words[0] in sheets:
                raise Refusal(f"{where}: rename your sheet {words[0]}, since another sheet has its name.")
        data = {self._inside(file): self.place + file.name for file in self._data}
        files = {self.place + "__init__.py": b""}
        files |= {self.place + file.name: file.read_bytes() for file in self._data}
        for file, source in self.sources.items():
            content = respelling.with_names(source, file, sheets, tunes, data)
            files[self.place + self._inside(file)] = Source(content, file)
        return files

    def unused(self) -> list[str]:
        """A warning for each file that looks like a part of the game, and is none."""
        used = {*self.sources, *self._data, *folders.own_tunes(self.path), source_in(self.path)}
        for sheet in folders.own_sheets(self.path).values():
            lines = read_lines(sheet) if sheet.suffix == ".txt" else ()
            used |= {sheet, *(sheet.parent / words[-1] for _, words in lines if words[-2:-1] == ["from"])}
        if (self.path / "assets/pack.py").exists():  # which may read any of them
            used |= set(self.path.glob("assets/*"))
        advice = {".py": " No scene imports it.", ".txt": " If it is a sheet, list it in the setup's ART."}
        advice[".png"] = advice[".txt"]
        return [
            f"Nothing uses {file}.{advice.get(file.suffix, '')}"
            for file in self._files()
            if file.suffix in _MEANT_FOR_THE_GAME
            and file not in used
            and not _NOT_FOR_THE_GAME.fullmatch(file.name.lower())
        ]


def _strings(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def _imports(tree: ast.Module, package: tuple[str, ...]) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module, names, level):
                start = [*(package[: len(package) + 1 - level] if level else ()), *filter(None, [module])]
                yield from (".".join(start + last) for alias in names for last in ([], [alias.name]))
            case ast.Call(ast.Name("__import__"), [ast.Constant(str(module)), *_]):
                yield module
