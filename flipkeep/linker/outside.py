"""What our code meets on a board, and must not rename: the firmware, code.py, boot.py and the libraries."""

import ast
import functools
from collections.abc import Iterable, Mapping
from pathlib import Path

from flipkeep import mpy
from flipkeep.linker import symbols
from flipkeep.linker.graphs import reach
from flipkeep.linker.paths import module_of

#: The firmware looks these up on objects that it is given: streams, mappings, generators and errors.
CALLED_BY_FIRMWARE = ("close", "ioctl", "keys", "read", "readinto", "send", "throw", "write")


@functools.cache
def _table() -> dict[str, list[str]]:
    """For each module its names, and with a `+` the modules whose objects it hands out."""
    lines = Path(__file__).with_name("firmware_names.txt").read_text().splitlines()
    return {module: names for module, *names in map(str.split, lines) if module != "#"}


def is_firmware(module: str) -> bool:
    return module.partition(".")[0] in _table()


def firmware_names(modules: Iterable[str]) -> set[str]:
    """Every attribute of every object that a program can get from these modules."""
    table = _table()
    starts = {"builtins", *(module.partition(".")[0] for module in modules)} & table.keys()
    found = reach(starts, lambda module: [name[1:] for name in table[module] if name.startswith("+")])
    return {name for module in found for name in table[module] if not name.startswith("+")}


class Outside:
    """The libraries count only once needed code is seen to import one."""

    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self._sources = sources
        self.libraries = {module_of(path).partition(".")[0] for path in sources if path.startswith("lib/")}

    def nodes(self, *, libraries: bool) -> list[ast.AST]:
        wanted = [path for path in self._sources if libraries or not path.startswith("lib/")]
        return [node for path in wanted for node in _nodes(self._sources[path], path)]

    def imports(self) -> list[str]:
        """The modules that code.py and boot.py may import."""
        found = []
        for node in self.nodes(libraries=False):
            if isinstance(node, ast.Import | ast.ImportFrom):
                source = getattr(node, "module", None)
                found += [f"{source}.{alias.name}" if source else alias.name for alias in node.names]
                found += [source] if source else []
        return found

    def asks_for(self, *, libraries: bool) -> set[str]:
        """The names that it may look up on our modules and objects."""
        found = set()
        for node in self.nodes(libraries=libraries):
            match node:
                case (
                    ast.Attribute(_, name)
                    | ast.alias(name)
                    | ast.keyword(str(name))
                    | ast.Constant(str(name))
                ):
                    found.add(name)
        return found


@functools.cache
def _nodes(source: bytes, path: str) -> list[ast.AST]:
    return symbols.walk(mpy.parse(source, path))
