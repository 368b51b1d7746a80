"""Rewrites the game's sources so that they do the same in less heap (docs/performance.md).

On a board every module, imported constant, literal and distinct name costs heap. The sources use all four
freely, to be readable, and the build takes the price off.
"""

import ast
from collections.abc import Mapping
from typing import NamedTuple

from flipkeep import mpy
from flipkeep.linker import constants, merging, names, words

#: Tells which function a short name in a traceback stands for.
NAMES = "flipkeep/names.txt"


class Linked(NamedTuple):
    sources: dict[str, bytes]  # by path on the drive
    data: dict[str, bytes]  # files that they read
    short_names: dict[str, str]  # by the name in the source


def link(modules: Mapping[str, bytes], outside: Mapping[str, bytes]) -> Linked:
    """`outside` is the code that the modules meet on the drive, which stays as it is."""
    trees = {path: mpy.parse(source, path) for path, source in modules.items()}
    for path, tree in trees.items():
        mpy.refuse_unportable(tree, path)  # now, while a refusal can still name the author's line
    constants.fold(trees)
    said = words.gather(trees)
    functions = {path: _functions(tree) for path, tree in trees.items()}
    trees = merging.merge(trees)
    short_names = names.shorten(trees, outside)
    sources = {path: _source(tree) for path, tree in trees.items()}
    return Linked(sources, {words.PATH: said, NAMES: _key(functions, short_names)}, short_names)


def _functions(tree: ast.Module) -> list[str]:
    return sorted({node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)})


def _key(functions: dict[str, list[str]], short_names: dict[str, str]) -> bytes:
    lines = [
        f"{short_names[name]} {path} {name}\n"
        for path, defined in functions.items()
        for name in defined
        if name in short_names
    ]
    return "".join(sorted(lines)).encode()


def _source(tree: ast.Module) -> bytes:
    """`a, b = b, a` builds no tuple on a board, but it does in the brackets that `unparse` would add."""
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Tuple([_, _, *_]) as targets], ast.Tuple([_, _, *_]) as values):
                node.targets, node.value = [_bare(targets)], _bare(values)
    return ast.unparse(tree).encode() + b"\n"


def _bare(items: ast.Tuple) -> ast.expr:
    return ast.Name(", ".join(map(ast.unparse, items.elts)))
