"""The game as sources for CPython, and as compiled for MicroPython."""

import ast
from collections.abc import Mapping
from pathlib import PurePosixPath

from bench.budgets import Target
from flipkeep import SOURCES, build, mpy
from sim import saves
from sim.machine import Machine

_CLUSTER = 512
_RIG = ("sim/firmware/**/*.py", "bench/board/*.py")


class Drive:
    def __init__(self, changes: Mapping[str, bytes] | None = None) -> None:
        """`changes` are laid over the sources for MicroPython alone, by their paths on the drive."""
        self.with_rig = build.drive_files(header=mpy.MICROPYTHON, extra=changes)
        for file in (file for pattern in _RIG for file in SOURCES.glob(pattern)):
            path = file.relative_to(SOURCES).as_posix()
            self.with_rig[path.removesuffix("py") + "mpy"] = mpy.compile_source(
                file.read_bytes(), path, mpy.MICROPYTHON
            )
        linked = build.link(extra=changes)[1]
        self.short_names = linked.short_names
        nodes = (node for source in linked.sources.values() for node in ast.walk(ast.parse(source)))
        #: Of the linked code's functions, and all that the linker has shortened.
        self.names = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        self.names |= set(self.short_names.values())

    @staticmethod
    def machine(target: Target) -> Machine:
        """A desktop board that counts pixels but paints nothing, which is quicker."""
        machine = Machine(target.board, firmware=target.firmware)
        machine.display._panel = None
        return machine


def installed_bytes(board: str) -> int:
    """With the save file, in whole clusters. A listed name takes 32 bytes, and 32 for each 13 letters."""
    files = {PurePosixPath(path): len(content) for path, content in build.drive_files(board=board).items()}
    files[PurePosixPath(saves.SAVE_PATH)] = len(saves.blank_file(board))
    sizes = files | {folder: 64 for path in files for folder in path.parents if folder.name}
    for path in sizes:
        if path.parent.name:  # the top folder has a place of its own
            sizes[path.parent] += 32 * (1 + -(-len(path.name) // 13))
    return sum(-(-size // _CLUSTER) * _CLUSTER for size in sizes.values())
