"""Makes the contents of a CIRCUITPY drive. The same sources give the same bytes on any computer."""

import codecs
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from flipkeep import SOURCES, libraries, linker, manifest, mpy
from flipkeep.errors import Refusal
from flipkeep.linker.paths import module_of
from packer import drive as packed

# The firmware only runs these as source.
_ENTRY_POINTS = ("boot.py", "code.py")
_PACKAGES = ("engine", "lib/handheld")
_DESKTOP_ONLY = ("engine/moved.py", "engine/old_paths.py")
_ARCHIVE_DATE = (2020, 1, 1, 0, 0, 0)
_UNIX = 3


def drive_files(*, sources: Path = SOURCES, header: bytes = mpy.CIRCUITPYTHON) -> dict[str, bytes]:
    """Every file of the drive, by its path there.

    `sources` is the folder with code.py, boot.py, engine/ and lib/. `header=b"M"` compiles for MicroPython.
    """
    files, linked, borrowed = link(sources)
    for path, source in (linked.sources | borrowed).items():
        # Linking renumbers our lines, so the numbers would mislead. A module's name is in memory anyway.
        compiled = mpy.compile_source(source, module_of(path), header, lines=path in borrowed)
        files[path.removesuffix(".py") + ".mpy"] = compiled
    files |= linked.data | packed.data_files()
    files |= libraries.licences(borrowed)
    files["flipkeep/LICENSE.txt"] = _source(SOURCES / "LICENSE")
    return manifest.completed(libraries.set_apart(files))


def link(sources: Path = SOURCES) -> tuple[dict[str, bytes], linker.Linked, dict[str, bytes]]:
    """The entry points, our modules as the compiler is given them, and the library modules that they use."""
    entry_points = {name: _source(sources / name) for name in _ENTRY_POINTS}
    modules = {
        file.relative_to(sources).as_posix(): _source(file)
        for package in _PACKAGES
        for file in _modules(sources / package)
    } | packed.modules()
    modules = {path: source for path, source in modules.items() if path not in _DESKTOP_ONLY}
    modules["engine/__init__.py"] = b""
    linked = linker.link(modules, entry_points | libraries.sources_used_by(entry_points | modules))
    return entry_points, linked, libraries.sources_used_by(entry_points | linked.sources)


def supported_boards() -> list[str]:
    """The `board_id` of each board that has a profile."""
    profiles = _modules(SOURCES / "lib/handheld/boards")
    return [profile.stem for profile in profiles if not profile.name.startswith("_")]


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


def _source(file: Path) -> bytes:
    """Without what Windows may add: other line ends, and a byte-order mark that a board cannot read."""
    return file.read_bytes().removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
