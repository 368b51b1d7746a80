"""Puts the chunks side by side in engine/, under short names.

A board keeps a module's name, each part of it and its path until it restarts, and a module for each folder.
"""

import ast

from engine.modules import chunk_name
from flipkeep.errors import Refusal
from flipkeep.linker import symbols
from flipkeep.linker.paths import module_of
from flipkeep.linker.pruning import imported_by_string

_TOP = "engine/__init__.py"
_ON_THE_PATH = "__import__('sys').path.insert(0, __path__)"


def flatten(trees: dict[str, ast.Module]) -> dict[str, str]:
    """Points every import at the new names. Returns each file's new path, by its old one."""
    moving = [path for path, tree in trees.items() if getattr(tree, "may_move", False)]
    names = {module_of(path): chunk_name(module_of(path)) for path in moving}
    for module, name in names.items():
        if list(names.values()).count(name) > 1:
            raise Refusal(f"{module} and another module would share a file on the board. Rename it.")
    for node in symbols.walk(*trees.values()):
        if isinstance(node, ast.ImportFrom) and node.module in names:
            node.module = names[node.module]
        elif isinstance(node, ast.Import):
            node.names[0].name = names.get(node.names[0].name, node.names[0].name)
        elif isinstance(node, ast.Call) and (imported := imported_by_string(node)) in names:
            node.args[0] = ast.Constant(names[imported])
    if moving:
        trees[_TOP].body[:0] = ast.parse(_ON_THE_PATH).body
    return {path: f"engine/{names[module_of(path)]}.py" if path in moving else path for path in trees}
