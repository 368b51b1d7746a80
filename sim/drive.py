"""The CIRCUITPY drive, as a program on the board sees it, with / at its top. Writes stay in memory."""

import errno
import io
import posixpath
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from packer import SOURCES, is_asset
from packer import drive as packed
from packer.art import archive
from sim import libraries
from sim.file_flash import BLOCK, FileFlash, OpenFile

_SOURCES = ("code.py", "boot.py", "engine", "lib")
_FILE, _FOLDER = 0x8000, 0x4000


# Only the linker makes it. Merely importing a game looks for it, and that must not pack every asset.
_WORDS = "engine/words.bin"


class _NewFile(io.BytesIO):
    def __init__(self, keep: Callable[[bytes], None]) -> None:
        super().__init__()
        self._keep = keep

    def close(self) -> None:
        if not self.closed:
            self._keep(self.getvalue())
        super().close()


class Drive:
    def __init__(self, folder: Path | None, files: Mapping[str, str | bytes | None], stand_ins: Any) -> None:  # noqa: ANN401
        """Shows `folder`, or else the sources and what the build adds to them. `files` lie on top."""
        self._folder = folder
        self._stand_ins = stand_ins
        self._chip = stand_ins["_chip"].chip
        self._files = {  # None for one that has been deleted
            _normal(path): data.encode() if isinstance(data, str) else data for path, data in files.items()
        }
        self._changes: dict[str, int] = {}  # which stand for the files' times
        #: The files that have been opened for writing in place.
        self.flashes: dict[str, FileFlash] = {}
        #: How many blocks into an erase sector those start.
        self.offset = 3
        #: The files that lie in more than one piece, and how many of the next new files will.
        self.split: set[str] = set()
        self.gaps = 0
        self.free_bytes = 1 << 20
        #: Where the program's relative paths start.
        self.working_folder = "/"

    @property
    def files(self) -> dict[str, bytes | None]:
        """All that lies on top, as the flash now holds it."""
        return self._files | {path: flash.content for path, flash in self.flashes.items()}

    def put(self, path: str, content: bytes | None) -> None:
        """Writes a file as a computer would, or with None deletes it."""
        path = _normal(path)
        self._files[path] = content
        self._changes[path] = self._changes.get(path, 0) + 1
        self.flashes.pop(path, None)
        self.split.discard(path)

    def resolve(self, path: str) -> str:
        """A path as the program gave it, from the top of the drive."""
        return _normal(posixpath.join(self.working_folder, path))

    def chdir(self, path: str) -> None:
        if self.resolve(path) and not self.is_folder(self.resolve(path)):
            raise _os_error(errno.ENOENT, f"No such file/directory: {path}")
        self.working_folder = "/" + self.resolve(path)

    def origin(self, path: str) -> Path | None:
        """The place on this computer that stands for `path`."""
        parts = _normal(path).split("/")
        if self._folder is not None:
            return self._folder.joinpath(*parts)
        if parts[0] == "lib" and parts[1:2] not in ([], ["handheld"]):
            return libraries.origin("/".join(parts[1:]))
        return SOURCES.joinpath(*parts) if parts[0] in _SOURCES and not is_asset(_normal(path)) else None

    def is_folder(self, path: str) -> bool:
        origin = self.origin(path)
        inside = _normal(path) + "/"
        return any(name.startswith(inside) for name in self._files) or bool(origin and origin.is_dir())

    def read(self, path: str) -> bytes | None:
        path = _normal(path)
        if path in self.flashes:
            return self.flashes[path].content
        if path in self._files:
            return self._files[path]
        if self._folder is None and path in archive.FOLDERS:
            sheets = {name: data for name, data in (packed.data_files() | self._files).items() if data}
            return archive.archive(path, sheets)
        if (
            self._folder is None
            and path != _WORDS
            and (made := packed.data_files().get(path) or packed.modules().get(path))
        ):
            return made
        origin = self.origin(path)
        return origin.read_bytes() if origin and origin.is_file() else None

    def open(self, file: str, mode: str = "r") -> Any:  # noqa: ANN401  (as with the built-in, it depends on the mode)
        path = self.resolve(file)
        if set(mode) & set("wax+"):
            self._check_writable()
        if mode == "wb":
            return _NewFile(lambda content: self._create(path, content))
        data = self._existing(path)
        if mode == "r+b":
            if path not in self.flashes:
                self.flashes[path] = FileFlash(data, self.offset, self._stand_ins)
            return OpenFile(self.flashes[path])
        if set(mode) - set("rbt"):
            raise NotImplementedError(f"the simulator has no mode {mode}")
        self._chip.allocated += 16 * (path in self.split)  # the firmware's map of its pieces
        return io.BytesIO(data) if "b" in mode else io.StringIO(data.decode())

    def sync(self) -> None:
        for flash in self.flashes.values():
            flash.flush()

    def stat(self, path: str) -> tuple[int, ...]:
        path = self.resolve(path)
        kind, size = (_FOLDER, 0) if self.is_folder(path) else (_FILE, len(self._existing(path)))
        return (kind, 0, 0, 0, 0, 0, size, *[self._changes.get(_normal(path), 0)] * 3)

    def statvfs(self, path: str) -> tuple[int, ...]:
        return (BLOCK, BLOCK, 4096, self.free_bytes // BLOCK, self.free_bytes // BLOCK, 0, 0, 0, 0, 255)

    def listdir(self, path: str = "") -> list[str]:
        path = self.resolve(path)
        origin = self.origin(path)
        inside = (_normal(path) + "/").lstrip("/")
        names = {name.removeprefix(inside).split("/")[0] for name in self._files if name.startswith(inside)}
        names.update(each.name for each in (origin.iterdir() if origin and origin.is_dir() else ()))
        return sorted(n for n in names if self.is_folder(inside + n) or self.read(inside + n) is not None)

    def mkdir(self, path: str) -> None:
        self._check_writable()  # a folder is there as soon as a file is in it

    def remove(self, path: str) -> None:
        self._check_writable()
        path = self.resolve(path)
        self.free_bytes += len(self._existing(path))
        self.put(path, None)

    def rename(self, old_path: str, new_path: str) -> None:
        self._check_writable()
        self.put(self.resolve(new_path), self._existing(self.resolve(old_path)))
        self.put(self.resolve(old_path), None)

    def _create(self, path: str, content: bytes) -> None:
        self.put(path, content)
        self.free_bytes -= len(content)
        if self.gaps:
            self.gaps -= 1
            self.split.add(path)

    def _existing(self, path: str) -> bytes:
        if (data := self.read(path)) is None:
            raise _os_error(errno.ENOENT, f"No such file/directory: {path}")
        return data

    def _check_writable(self) -> None:
        if not self._chip.drive_writable:
            raise _os_error(errno.EROFS, "Read-only filesystem")


def _os_error(number: int, text: str) -> OSError:
    """A plain OSError. Given the number, its constructor would choose a subclass that no board has."""
    error = OSError()
    error.args = error.errno, error.strerror = number, text
    return error


def _normal(path: str) -> str:
    return posixpath.normpath("/" + path).lstrip("/")
