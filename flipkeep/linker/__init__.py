"""Rewrites the game's sources so that they do the same in less heap (docs/linker.md).

On a board every module, imported constant, literal and distinct name costs heap. The sources use all four
freely, to be readable, and the build takes the price off.
"""

import ast
import functools
import gc
from collections.abc import Mapping
from typing import NamedTuple

from engine.modules import chunk_name
from flipkeep import mpy
from flipkeep.linker import (
    bytecode,
    classes,
    constants,
    entries,
    loading,
    names,
    places,
    slimming,
    symbols,
    words,
)
from flipkeep.linker.chunks import flattening, merging
from flipkeep.linker.forms import FREE
from flipkeep.linker.paths import module_of

#: Tells a debug build's crash screen which file holds each function.
NAMES = "flipkeep/names.txt"


class Linked(NamedTuple):
    sources: dict[str, bytes]  # by path on the drive
    data: dict[str, bytes]  # files that they read
    short_names: dict[str, str]  # by the name in the source


class Traced(NamedTuple):
    """A linked program, with the way back to its sources."""

    linked: Linked
    functions: list[places.Function]
    places: dict[str, places.Places]  # by path on the drive
    padded: dict[str, bytes]  # the sources for the compiler, whose output `bytecode.relabel` must mend


def link(modules: Mapping[str, bytes], outside: Mapping[str, bytes], *, debug: bool = False) -> Linked:
    """`outside` is the code that the modules meet on the drive, which stays as it is."""
    return trace(modules, outside, debug=debug).linked


def trace(
    modules: Mapping[str, bytes],
    outside: Mapping[str, bytes],
    *,
    debug: bool = False,
    checked: frozenset[str] = frozenset(),
) -> Traced:
    """The same sources are linked once in a process. `checked` are the paths of those that mypy reads."""
    collecting = gc.isenabled()
    gc.disable()  # it would spend a third of the time on syntax trees that are all in use
    try:
        traced = _trace(tuple(sorted(modules.items())), tuple(sorted(outside.items())), checked, debug)
    finally:
        if collecting:
            gc.enable()
    sources, data, short_names = traced.linked
    return traced._replace(linked=Linked(dict(sources), dict(data), dict(short_names)))


_Files = tuple[tuple[str, bytes], ...]


@functools.lru_cache(maxsize=8)
def _trace(modules: _Files, outside: _Files, checked: frozenset[str], debug: bool) -> Traced:
    trees = {path: mpy.parse(source, path) for path, source in modules}
    for path, source in modules:
        if b"async" in source or b"await" in source or b"micropython." in source:
            mpy.refuse_unportable(trees[path], path)  # now, while a refusal can still name the author's line
    constants.fold(trees)
    trees = merging.merge(trees, dict(outside))
    classes.name_bases(trees.values(), set(map(module_of, trees)))
    said = words.gather(trees)
    functions = {path: places.functions_of(tree) for path, tree in trees.items()}
    loaders = loading.find(trees)
    short_names = names.shorten(trees, dict(outside), checked, debug)
    moved = flattening.flatten(trees)
    labels = sorted({*short_names.values(), *FREE} - short_names.keys(), key=lambda form: (len(form), form))
    sources, padded, found = {}, {}, {}
    for path, tree in trees.items():
        chunk = module_of(path) if debug or path == moved[path] else chunk_name(module_of(path))
        places.label(chunk, functions[path], tree, labels, debug)
        tree.body += loading.listed(loaders[path])
        slimming.slim(tree, module_of(path) in entries.FIXED or path.startswith("lib/"))
        bytecode.put_common_names_first(tree)
        source = sources[moved[path]] = _source(tree)
        found[moved[path]] = places.places_of(tree, source, functions[path])
        found[moved[path]].chunk = chunk
        bytecode.pad_strings(tree)
        padded[moved[path]] = _source(tree)
    every = [function for each in functions.values() for function in each.values()]
    data = {words.PATH: said} | ({NAMES: places.key(every)} if debug else {})
    return Traced(Linked(sources, data, short_names), every, found, padded)


def _source(tree: ast.Module) -> bytes:
    """`a, b = b, a` builds no tuple on a board, but it does in the brackets that `unparse` would add."""
    for node in symbols.walk(tree):
        match node:
            case ast.Assign([ast.Tuple([_, _, *_]) as targets], ast.Tuple([_, _, *_]) as values):
                node.targets, node.value = [_bare(targets)], _bare(values)
    return ast.unparse(ast.Module(tree.body, [])).encode() + b"\n"


def _bare(items: ast.Tuple) -> ast.expr:
    return ast.Name(", ".join(map(ast.unparse, items.elts)))
