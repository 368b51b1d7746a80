"""Finds the functions that a table needs only while it loads, so that they can go with its constructors.

Nothing holds such a function as a value, and every call of it leads back to `open_scene` or `furnish`.
"""

import ast
from collections.abc import Iterator, Mapping

from flipkeep.linker import symbols
from flipkeep.linker.graphs import reach
from flipkeep.linker.symbols import plain

_OPENERS = ("open_scene", "furnish")
_RUNS_LATER = (ast.FunctionDef, ast.ClassDef, ast.Lambda, ast.GeneratorExp, ast.Yield, ast.YieldFrom)


def find(trees: Mapping[str, ast.Module]) -> dict[str, list[ast.FunctionDef | ast.alias]]:
    """For each chunk, what gives those functions their names there."""
    tops = [node for tree in trees.values() for node in tree.body]
    calls = {name: _calls(function) for name, function in _callables(tops) if _runs_at_once(function)}
    binders = {path: list(_binders(tree)) for path, tree in trees.items()}
    harmless: set[ast.AST] = set().union(*calls.values(), *binders.values())
    in_play = {_symbol(node) for node in symbols.walk(*tops) if node not in harmless}
    for tree in trees.values():
        in_play.update(name for name in getattr(tree, "exports", None) or () if plain(name) not in _OPENERS)
    in_play = reach(in_play, lambda name: map(_symbol, calls.get(name, ())))
    spare = {node.name for node in tops if isinstance(node, ast.FunctionDef)} - in_play
    return {path: [node for node in nodes if node.name in spare] for path, nodes in binders.items()}


def listed(binders: list[ast.FunctionDef | ast.alias]) -> list[ast.stmt]:
    """Once the names are shortened: the global that `engine.modules.end_loading` reads."""
    names = tuple(getattr(node, "asname", node.name) for node in binders)
    return ast.parse(f"LOADERS = {names}").body if names else []


def _callables(tops: list[ast.stmt]) -> Iterator[tuple[str, ast.FunctionDef]]:
    """What runs when each global is called: a function, or a class's constructor."""
    for node in tops:
        match node:
            case ast.FunctionDef(name, decorator_list=[]):
                yield name, node
            case ast.ClassDef(name, body=members, decorator_list=[]):
                methods = (each for each in members if isinstance(each, ast.FunctionDef))
                yield from ((name, each) for each in methods if plain(each.name) == "__init__")


def _runs_at_once(function: ast.FunctionDef) -> bool:
    """Whether all of it has run by the time that a call returns."""
    return not any(isinstance(node, _RUNS_LATER) for node in symbols.walk(*function.body))


def _calls(function: ast.FunctionDef) -> list[ast.AST]:
    """The names that it calls, and its own imports of any that it does nothing else with."""
    nodes = symbols.walk(*function.body)
    called = [node.func for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)]
    read = (node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load))
    held = {node.id for node in read if node not in called}
    imports = (node for node in nodes if isinstance(node, ast.alias))
    own = [node for node in imports if symbols.is_local(node.asname or "") and node.asname not in held]
    return [*called, *own]


def _binders(tree: ast.Module) -> Iterator[ast.FunctionDef | ast.alias]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield node
        elif isinstance(node, ast.ImportFrom):
            yield from (alias for alias in node.names if alias.name == alias.asname)


def _symbol(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.name if isinstance(node, ast.alias) else ""
