"""The code that ours meets on the drive, and that stays as it is: code.py, boot.py and the libraries."""

import ast
import functools
from collections.abc import Mapping

from flipkeep import mpy
from flipkeep.linker import symbols
from flipkeep.linker.paths import module_of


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
