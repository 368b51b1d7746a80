"""Joins the modules into the few that are loaded one at a time.

A module that no other imports at its top is an entry: it is loaded by name, or inside a function. Each entry
takes in all that it imports, except what the resident entries hold, which it imports from them.
"""

import ast
import copy
from collections.abc import Iterator
from typing import TypeGuard

from flipkeep.errors import Refusal
from flipkeep.linker.paths import module_of

#: In the order in which they load. They stay in memory for as long as the game runs.
RESIDENT = ("engine.start", "handheld.buttons", "handheld.device", "engine.app")
#: Loaded when the resident code has been dropped, so it holds all that it needs.
_ALONE = "engine.crash"


def merge(trees: dict[str, ast.Module]) -> dict[str, ast.Module]:
    paths = {module_of(path): path for path in trees if "__init__" not in path}
    modules = {name: trees[path] for name, path in paths.items()}
    at_top = {node.module for tree in modules.values() for node in tree.body if _imports(node, modules)}
    later = {
        node.module
        for tree in modules.values()
        for node in ast.walk(tree)
        if _imports(node, modules) and node not in tree.body
    }
    entries = [
        name
        for name in modules
        if name not in at_top or name in (*later, *RESIDENT) or name.endswith(".setup")
    ]
    merged = {path: tree for path, tree in trees.items() if path not in paths.values()}
    resident: dict[str, str] = {}
    for entry in sorted(
        entries, key=lambda name: RESIDENT.index(name) if name in RESIDENT else len(RESIDENT)
    ):
        joiner = _Joiner(modules, {} if entry == _ALONE else resident)
        joiner.take_in(entry)
        merged[paths[entry]] = ast.Module(joiner.body, [])
        if entry in RESIDENT:
            resident |= dict.fromkeys(joiner.taken, entry)
    return merged


def _imports(node: ast.AST, modules: dict[str, ast.Module]) -> TypeGuard[ast.ImportFrom]:
    return isinstance(node, ast.ImportFrom) and node.module in modules


class _Joiner:
    def __init__(self, modules: dict[str, ast.Module], resident: dict[str, str]) -> None:
        self.body: list[ast.stmt] = []
        self.taken: list[str] = []
        self._modules = modules
        self._resident = resident
        self._origins: dict[str, str] = {}  # of each global name

    def take_in(self, name: str) -> None:
        if name in self.taken:
            return
        self.taken.append(name)
        for statement in copy.deepcopy(self._modules[name].body):
            if not _imports(statement, self._modules):
                self._add(statement, name)
            elif statement.module in self._resident:
                statement.module = self._resident[statement.module]
                self._add(statement, name)
            elif any(alias.asname for alias in statement.names):
                raise Refusal(f"{name} renames what it imports from {statement.module}. Leave out the `as`.")
            else:
                self.take_in(statement.module or "")

    def _add(self, statement: ast.stmt, module: str) -> None:
        for name, origin in _bound(statement, module):
            if self._origins.setdefault(name, origin) != origin:
                raise Refusal(
                    f"{name} is in both {self._origins[name]} and {origin}, which load as one. Rename either."
                )
        self.body.append(statement)


def _bound(node: ast.AST, module: str) -> Iterator[tuple[str, str]]:
    """The global names that a statement binds, each with the module that defines it."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        for alias in node.names:
            yield alias.asname or alias.name, getattr(node, "module", alias.name)
    elif isinstance(node, ast.FunctionDef | ast.ClassDef):
        yield node.name, module
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id, module
    elif not isinstance(node, ast.comprehension):
        for child in ast.iter_child_nodes(node):
            yield from _bound(child, module)
