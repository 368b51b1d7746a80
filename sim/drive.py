"""The CIRCUITPY drive, as a program on the board sees it: read-only, with / at its top."""

import errno
import functools
import importlib.util
import io
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any

from packer import SOURCES, is_asset
from packer import drive as packed

_SOURCES = ("code.py", "boot.py", "engine", "lib")
_LIBRARY = re.compile(r"adafruit_\w+")


@functools.cache
def _library(name: str) -> Path | None:
    """Where one of Adafruit's packages is installed. Finding it runs none of it."""
    spec = importlib.util.find_spec(name)
    return Path(spec.submodule_search_locations[0]) if spec and spec.submodule_search_locations else None


class Drive:
    def __init__(self, folder: Path | None, files: Mapping[str, str | bytes]) -> None:
        """Shows `folder`, or else the sources and what the build adds to them. `files` lie on top."""
        self._folder = folder
        self._files = {
            _normal(path): data.encode() if isinstance(data, str) else data for path, data in files.items()
        }

    def origin(self, path: str) -> Path | None:
        """The place on this computer that stands for `path`."""
        parts = _normal(path).split("/")
        if self._folder is not None:
            return self._folder.joinpath(*parts)
        if len(parts) > 1 and parts[0] == "lib" and _LIBRARY.fullmatch(parts[1]):
            library = _library(parts[1])
            return library.joinpath(*parts[2:]) if library else None
        return SOURCES.joinpath(*parts) if parts[0] in _SOURCES and not is_asset(_normal(path)) else None

    def is_folder(self, path: str) -> bool:
        origin = self.origin(path)
        inside = _normal(path) + "/"
        return any(name.startswith(inside) for name in self._files) or bool(origin and origin.is_dir())

    def read(self, path: str) -> bytes | None:
        path = _normal(path)
        if path in self._files:
            return self._files[path]
        if self._folder is None and (made := packed.data_files().get(path) or packed.modules().get(path)):
            return made
        origin = self.origin(path)
        return origin.read_bytes() if origin and origin.is_file() else None

    def open(self, file: str, mode: str = "r") -> IO[Any]:
        if set(mode) & set("wax+"):
            raise _os_error(errno.EROFS, "Read-only filesystem")
        data = self.read(file)
        if data is None:
            raise _os_error(errno.ENOENT, f"No such file/directory: {file}")
        return io.BytesIO(data) if "b" in mode else io.StringIO(data.decode())


def _os_error(number: int, text: str) -> OSError:
    """A plain OSError. Given the number, its constructor would choose a subclass that no board has."""
    error = OSError()
    error.args = error.errno, error.strerror = number, text
    return error


def _normal(path: str) -> str:
    return posixpath.normpath("/" + path).lstrip("/")
