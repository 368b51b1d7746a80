"""Gives each user of a little shared code a copy, since each file that a board imports takes time."""

import ast
from copy import deepcopy
from typing import NamedTuple

from flipkeep.linker import symbols
from flipkeep.linker.constants import is_literal
from flipkeep.linker.pruning import Needed
from flipkeep.linker.symbols import home, plain


class Copy(NamedTuple):
    users: list[str]  # the modules of one chunk
    names: dict[str, str]  # of the copies that they are to use, by the original's


def make_copies(copies: list[Copy], modules: dict[str, ast.Module], paths: dict[str, str]) -> None:
    """Each copy is a new module, from the same file."""
    for users, names in copies:
        for module, name in names.items():
            if name not in modules:
                modules[name] = deepcopy(modules[module])
                paths[name] = paths[module]
        for module in (*names.values(), *users):
            used = _redirect(modules[module], names) - {module}
            modules[module].body[:0] = [ast.Import([ast.alias(name)]) for name in sorted(used)]


def _redirect(tree: ast.Module, names: dict[str, str]) -> set[str]:
    """Returns the copies that it now refers to."""
    used = set()
    for node in symbols.walk(tree):
        field = "name" if isinstance(node, ast.FunctionDef | ast.ClassDef) else "id"
        symbol = getattr(node, field, "")
        if copy := names.get(home(symbol)):
            setattr(node, field, symbols.qualified(copy, plain(symbol)))
            used.add(copy)
    return used


def told_apart(needed: Needed) -> set[str]:
    """Modules with a function, a class or a type that is more than called or extended, as by `isinstance`."""
    units = [unit for each in needed.units.values() for unit in each]
    made = {name for unit in units if not is_literal(_value(unit.statement)) for name in unit.binds}
    nodes = [node for unit in units for part in unit.parts() for node in part.nodes]
    harmless = {node.func for node in nodes if isinstance(node, ast.Call)}
    harmless.update(*(node.bases for node in nodes if isinstance(node, ast.ClassDef)))
    harmless.update(node.value for node in nodes if isinstance(node, ast.Attribute))
    read = (node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load))
    return {home(node.id) for node in read if node.id in made and node not in harmless}


def _value(statement: ast.stmt) -> ast.expr:
    return statement.value if isinstance(statement, ast.Assign) else ast.Name("")
