"""Rewrites the game's sources so that they do the same in less heap (docs/linker.md).

On a board every module, imported constant, literal and distinct name costs heap. The sources use all four
freely, to be readable, and the build takes the price off.
"""

import ast
from collections.abc import Mapping
from typing import NamedTuple

from flipkeep import mpy
from flipkeep.linker import constants, merging, names, symbols, words
from flipkeep.linker.paths import module_of

#: Tells which function a short name in a traceback stands for.
NAMES = "flipkeep/names.txt"


class Linked(NamedTuple):
    sources: dict[str, bytes]  # by path on the drive
    data: dict[str, bytes]  # files that they read
    short_names: dict[str, str]  # by the name in the source


def link(modules: Mapping[str, bytes], outside: Mapping[str, bytes], *, debug: bool = False) -> Linked:
    """`outside` is the code that the modules meet on the drive, which stays as it is."""
    trees = {path: mpy.parse(source, path) for path, source in sorted(modules.items())}
    for path, tree in trees.items():
        mpy.refuse_unportable(tree, path)  # now, while a refusal can still name the author's line
    constants.fold(trees)
    trees = merging.merge(trees, outside)
    said = words.gather(trees)
    functions = [
        (module_of(path), node, getattr(tree, "origins", {}).get(statement), symbols.plain(node.name))
        for path, tree in trees.items()
        for statement in tree.body
        for node in symbols.walk(statement)
        if isinstance(node, ast.FunctionDef)
    ]
    short_names = names.shorten(trees, outside, debug=debug)
    key = "".join(sorted(f"{chunk} {node.name} {path} {name}\n" for chunk, node, path, name in functions))
    sources = {path: _source(tree) for path, tree in trees.items()}
    return Linked(sources, {words.PATH: said, NAMES: key.encode()}, short_names)


def _source(tree: ast.Module) -> bytes:
    """`a, b = b, a` builds no tuple on a board, but it does in the brackets that `unparse` would add."""
    for node in symbols.walk(tree):
        match node:
            case ast.Assign([ast.Tuple([_, _, *_]) as targets], ast.Tuple([_, _, *_]) as values):
                node.targets, node.value = [_bare(targets)], _bare(values)
    return ast.unparse(ast.fix_missing_locations(ast.Module(tree.body, []))).encode() + b"\n"


def _bare(items: ast.Tuple) -> ast.expr:
    return ast.Name(", ".join(map(ast.unparse, items.elts)))
