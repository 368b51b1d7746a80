"""One snapshot of the game, as sources for CPython and compiled for MicroPython."""

import ast
import functools
import tempfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from flipkeep import SOURCES, build, libraries, linker, mpy
from sim.machine import Machine

_DEVICE = ("boot.py", "code.py", "engine/**/*.py", "lib/**/*.py")
_CLUSTER = 512
_RIG = ("sim/firmware/*.py", "bench/__init__.py", "bench/board/*.py")


def _read(patterns: tuple[str, ...]) -> dict[str, bytes]:
    files = (file for pattern in patterns for file in SOURCES.glob(pattern))
    return {file.relative_to(SOURCES).as_posix(): file.read_bytes() for file in files}


@functools.cache
def _rig() -> dict[str, bytes]:
    sources = _read(_RIG) | {"bench/__init__.py": b""}
    sources |= libraries.sources_used_by({"usual.py": sources["bench/board/usual.py"]})
    return {
        path.removesuffix("py") + "mpy": mpy.compile_source(source, path, mpy.MICROPYTHON)
        for path, source in sources.items()
    }


class Drive:
    def __init__(self, sources: Mapping[str, bytes] | None = None) -> None:
        self.sources = dict(sources or _read(_DEVICE))

    def machine(self, board: str) -> Machine:
        """A desktop board that counts pixels and tiles but paints nothing, which is quicker."""
        machine = Machine(board, files=self.sources)
        machine.display._panel = None
        return machine

    @property
    def built(self) -> dict[str, bytes]:
        """What `flipkeep build` makes, with MicroPython's first byte."""
        return self._build[0]

    @property
    def linked(self) -> linker.Linked:
        return self._build[1]

    def build(self) -> "Drive":
        """Now, rather than when first needed, so that a copy that is pickled has the result."""
        _ = self.with_rig, self.names
        return self

    @functools.cached_property
    def _build(self) -> tuple[dict[str, bytes], linker.Linked]:
        with tempfile.TemporaryDirectory(prefix="flipkeep-") as folder:
            for path, source in self.sources.items():
                Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, path).write_bytes(source)
            files = build.drive_files(sources=Path(folder), header=mpy.MICROPYTHON)
            return files, build.link(Path(folder))[1]

    @functools.cached_property
    def with_rig(self) -> dict[str, bytes]:
        return self.built | _rig()

    @property
    def mpy_bytes(self) -> int:
        return sum(len(content) for path, content in self.built.items() if path.endswith(".mpy"))

    @functools.cached_property
    def names(self) -> set[str]:
        """Of the linked code's functions, and all that the linker has shortened."""
        nodes = (node for source in self.linked.sources.values() for node in ast.walk(ast.parse(source)))
        defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        return defined | set(self.linked.short_names.values())

    def bytes_of(self, modules: list[str]) -> int:
        """The size of their .mpy files."""
        stems = [f"/{name.replace('.', '/')}" for name in modules]
        endings = tuple(stem + ending for stem in stems for ending in (".mpy", "/__init__.mpy"))
        return sum(len(content) for path, content in self.built.items() if f"/{path}".endswith(endings))

    @property
    def drive_bytes(self) -> int:
        """On the smallest drive. A folder lists each name in 32 bytes, and 32 more for every 13 letters."""
        paths = {PurePosixPath(path) for path in self.built}
        paths |= {folder for path in paths for folder in path.parents if folder.name}
        sizes = {path: len(self.built.get(str(path), bytes(64))) for path in paths}
        for path in paths:
            if path.parent.name:  # the top folder has a place of its own
                sizes[path.parent] += 32 * (1 + -(-len(path.name) // 13))
        return sum(-(-size // _CLUSTER) * _CLUSTER for size in sizes.values())
