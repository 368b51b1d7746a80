"""Makes the contents of a CIRCUITPY drive. The same sources give the same bytes on any computer."""

import codecs
import hashlib
import io
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from engine.ui.art_size import LARGE_HEIGHT, LARGE_WIDTH
from flipkeep import SOURCES, explaining, libraries, linker, manifest, mpy
from flipkeep.comments import without_comments
from flipkeep.errors import Refusal
from flipkeep.linker import bytecode, library_names
from flipkeep.linker.paths import module_of
from packer import GAME_FOLDERS, folders, is_asset
from packer import drive as packed
from packer.art import archive as art
from packer.declarations import without_unused_art
from sim.boards import Board, board_of
from sim.importer import Source
from sim.libraries import installed

#: The crash screen shows what this file holds.
IDENTITY = "flipkeep/build.txt"
GAME_LIST = "engine/games/__init__.py"
READ_ME = "FLIPKEEP-READ-ME-FIRST.txt"

_MISSING = b'raise ImportError("a board has no such module")\n'
# The firmware only runs these as source.
_ENTRY_POINTS = ("boot.py", "code.py")
_PACKAGES = ("engine", "lib/handheld")
_SETUP = re.compile(r"engine/games/(\w+)/setup\.py")
_ARCHIVE_DATE = (2020, 1, 1, 0, 0, 0)
_UNIX = 3
_SMALL_DRIVE = "pajenicko_picopad"


def drive_files(
    *,
    sources: Path = SOURCES,
    header: bytes = mpy.CIRCUITPYTHON,
    board: str | Board | None = None,
    debug: bool = False,
    extra: Mapping[str, bytes] | None = None,
) -> dict[str, bytes]:
    """Every file of the drive, by its path there.

    `sources` is the folder with code.py, boot.py, engine/ and lib/. `header=b"M"` compiles for MicroPython.
    With `board`, the files serve that board alone. Without, they serve any, and are to be copied by hand.
    `debug` keeps names and line numbers. `extra` are files to lay over the sources, by path on the drive.
    """
    made = _Build(sources, debug, extra)
    files = made.entry_points | made.data() | {art.TIGHT: made.tight_art()}
    for path, source in made.traced.padded.items():
        # A module's name is in memory anyway, and its path would not be.
        try:
            compiled = mpy.compile_checked(source, made.traced.places[path].chunk)
        except mpy.Rejected as rejected:
            file, line, _ = made.traced.places[path].place_of(rejected.line)
            raise Refusal(
                f"{file}, line {line}: a board's compiler rejects this ({rejected.reason})."
            ) from None
        files[_compiled(path)] = (
            header + bytecode.relabel(compiled, made.traced.places[path], lines=debug)[1:]
        )
    borrowed = made.borrowed
    if not debug and libraries.are_pinned(borrowed):  # what another would ask of them is unknown
        borrowed = library_names.shorten(borrowed, made.traced.linked.sources.values())
    for path, source in borrowed.items():
        files[_compiled(path)] = mpy.compile_source(source, module_of(path), header, lines=debug)
    # Empty, and only so that a later flash can tell which games it takes off.
    files |= {f"engine/{found[1]}.game": b"" for found in map(_SETUP.fullmatch, made.modules) if found}
    files["flipkeep/LICENSE.txt"] = libraries.licences(read_source(SOURCES / "LICENSE"), made.borrowed)
    files |= {path: without_comments(files[path]) for path in (*_ENTRY_POINTS, *packed.launcher())}
    if board is None:
        files[READ_ME] = read_source(Path(__file__).parent / "flash/read_me.txt")
    else:
        files = for_board(files, board)
    return manifest.completed(libraries.set_apart(files))


def for_board(files: dict[str, bytes], board: str | Board) -> dict[str, bytes]:
    """Without the size of art, the profiles and the drivers that this board never opens."""
    board = board_of(board)
    unused = _for_other_boards(files, board) | {art.TIGHT}
    if board.id == _SMALL_DRIVE:
        files = files | {art.LARGE: files[art.TIGHT]}
    if {"start", "select"} <= board.labels.keys():
        unused.add("lib/handheld/chords.mpy")  # it stands in for those buttons
    if board.screen_is_known:
        is_large = board.width >= LARGE_WIDTH and board.height >= LARGE_HEIGHT
        unused.add(f"engine/art/{8 if is_large else 12}.bin")
    return {path: content for path, content in files.items() if path not in unused}


def _for_other_boards(files: Mapping[str, bytes], board: Board) -> set[str]:
    """A module of the hardware layer is needed only if code that is needed spells its name."""
    profile = re.sub(r"[-.]", "_", board.id)
    code = {path: content for path, content in files.items() if path.endswith((".mpy", ".py"))}
    names = {path: PurePosixPath(path).stem for path in code if path.startswith("lib/handheld/")}
    unused = {path for path, name in names.items() if name not in ("__init__", profile, "own_" + profile)}
    while named := {
        path for path in unused if any(names[path].encode() in code[user] for user in code.keys() - unused)
    }:
        unused -= named
    return unused


def link(
    sources: Path = SOURCES, *, debug: bool = False, extra: Mapping[str, bytes] | None = None
) -> tuple[dict[str, bytes], linker.Linked, dict[str, bytes]]:
    """The entry points, our modules as the compiler is given them, and the library modules that they use."""
    made = _Build(sources, debug, extra)
    return made.entry_points, made.traced.linked, made.borrowed


def linked_files(
    sources: Path = SOURCES, *, debug: bool = False, extra: Mapping[str, bytes] | None = None
) -> dict[str, bytes]:
    """The `files` with which a simulated machine runs the linked code. This needs no compiler."""
    made = _Build(sources, debug, extra)
    # The machine would otherwise find the source of a module that a board does not get.
    gone = {path: b"" if path.endswith("/__init__.py") else _MISSING for path in made.modules}
    linked = {path: Source(source) for path, source in made.traced.linked.sources.items()}
    for path, source in linked.items():
        source.place_of = made.traced.places[path].place_of
    return gone | made.entry_points | linked | made.data()


def explain(
    place: str, sources: Path = SOURCES, *, debug: bool = False, extra: Mapping[str, bytes] | None = None
) -> list[str]:
    """The build's id, and what a line of the crash screen or a short name in its message stands for."""
    made = _Build(sources, debug, extra)
    return [f"Build {made.identity()}", *explaining.explain(place, made.traced)]


class _Build:
    def __init__(self, sources: Path, debug: bool, extra: Mapping[str, bytes] | None) -> None:
        self._debug = debug
        files = {name: read_source(sources / name) for name in _ENTRY_POINTS}
        for package in _PACKAGES:
            files |= {
                file.relative_to(sources).as_posix(): read_source(file)
                for file in _modules(sources / package)
                if not is_asset(file.relative_to(sources).as_posix())
            }
        files |= packed.modules() | dict(extra or {})
        self.entry_points = {name: files.pop(name) for name in _ENTRY_POINTS}
        self._extra_data = {path: files.pop(path) for path in list(files) if not path.endswith(".py")}
        listed = files.get(GAME_LIST, b"")
        self._left_out = [
            game for game in GAME_FOLDERS if listed and f'declared("{game.name}")'.encode() not in listed
        ]
        places = tuple(f"engine/games/{game.name}/" for game in self._left_out)
        self.modules = {path: source for path, source in files.items() if not path.startswith(places)}
        outside = self.entry_points | _libraries(self.entry_points | self.modules)
        ours = frozenset(self.modules).difference(extra or ())
        self.traced = linker.trace(self.modules, outside, debug=debug, checked=ours)
        self.borrowed = _libraries(self.entry_points | self.traced.linked.sources)

    def data(self) -> dict[str, bytes]:
        return art.joined(self._read_by_code()) | {IDENTITY: self.identity().encode() + b"\n"}

    def tight_art(self) -> bytes:
        return art.archive(art.LARGE, self._read_by_code(), tight=True)

    def identity(self) -> str:
        """Short enough for the crash screen. It is of the sources, since Pythons unparse differently."""
        files = self.entry_points | self.modules | self._read_by_code()
        digest = hashlib.sha256(manifest.dump(manifest.entries(dict(sorted(files.items()))))).hexdigest()
        return digest[:6] + " debug" * self._debug

    def _read_by_code(self) -> dict[str, bytes]:
        paths = {path for places in self.traced.places.values() for path, _ in places.lines.values()}
        used = {
            path: source
            for path, source in self.modules.items()
            if path in paths or path.endswith("/setup.py")
        }
        data = packed.data_files() | self._extra_data
        code = b"".join(used.values())
        for game in self._left_out:
            sheets = [
                name for name in folders.own_sheets(game) if not re.search(f"[\"']{name}[\"']".encode(), code)
            ]
            theirs = packed.files_of(game, sheets)
            data = {path: content for path, content in data.items() if path not in theirs}
        return self.traced.linked.data | without_unused_art(data, used)


def _libraries(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    names = [name.encode() for name in installed()]
    return libraries.sources_used_by(
        {path: source for path, source in sources.items() if any(name in source for name in names)}
    )


def _compiled(path: str) -> str:
    return path.removesuffix(".py") + ".mpy"


def archive(files: Mapping[str, bytes]) -> bytes:
    """A zip file to unpack onto a drive. It is not compressed, since versions of zlib differ in output."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_STORED) as zipped:
        # code.py last, so that the game is whole when the board first runs it.
        for path in sorted(files, key=lambda path: (path in _ENTRY_POINTS, path)):
            member = zipfile.ZipInfo(path, _ARCHIVE_DATE)
            member.create_system = _UNIX
            member.external_attr = 0o100644 << 16
            zipped.writestr(member, files[path])
    return buffer.getvalue()


def _modules(folder: Path) -> list[Path]:
    """Python files, without the hidden ones that editors and macOS leave."""
    if not folder.is_dir():
        raise Refusal(f"{folder} is missing. Restore it, or reinstall Flipkeep.")
    return sorted(
        file
        for file in folder.rglob("*.py")
        if not any(part.startswith(".") for part in file.relative_to(folder).parts)
    )


def read_source(file: Path) -> bytes:
    """Without what Windows may add: other line ends, and a byte-order mark that a board cannot read."""
    return file.read_bytes().removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
