"""Gives free words to the names that only Adafruit's two libraries use among themselves.

One look at a page of Labels would otherwise leave a hundred and more on the heap, until a restart.
"""

import ast
import builtins
import re
from collections.abc import Iterable, Mapping

from flipkeep import mpy
from flipkeep.linker import forms
from flipkeep.linker.outside import firmware_names

_NAME_FIELDS = ("id", "attr", "arg", "name", "asname")


def shorten(libraries: Mapping[str, bytes], users: Iterable[bytes]) -> dict[str, bytes]:
    """Each name has one form everywhere, and keeps its own if `users` or the firmware may know it."""
    trees = {path: mpy.parse(source, path) for path, source in libraries.items()}
    for tree in trees.values():
        tree.body = [node for node in tree.body if not _is_for_types(node)]
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    spelled = _words([*users, *map(str.encode, libraries)])
    theirs = _words(libraries.values())
    known = {*spelled, *firmware_names(theirs), *dir(builtins), *forms.FREE_ON_OUR_OBJECTS}
    defined = set()
    for node in nodes:
        match node:
            case ast.Constant(str(name)) | ast.keyword(str(name)):
                known.add(name)
            case ast.Global(names) | ast.Nonlocal(names):
                known.update(names)
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.arg(name):
                defined.add(name)
            case ast.Name(name, ast.Store()) | ast.Attribute(ast.Name("self"), name, ast.Store()):
                defined.add(name)
    own = sorted(name for name in defined - known if not name.startswith("__"))
    free = (form for form in forms.FREE if form not in spelled and form not in theirs)
    short = dict(zip(own, free, strict=False))
    for node in nodes:
        for field in _NAME_FIELDS:
            if (old := getattr(node, field, None)) in short:
                setattr(node, field, short[old])
    return {path: ast.unparse(tree).encode() for path, tree in trees.items()}


def _is_for_types(node: ast.stmt) -> bool:
    """A board has no `typing`, so it gets no further in such a block."""
    match node:
        case ast.Try([ast.ImportFrom("typing"), *_], [ast.ExceptHandler(body=[ast.Pass()])], [], []):
            return True
    return False


def _words(sources: Iterable[bytes]) -> set[str]:
    return set(re.findall(r"\w+", b"\n".join(sources).decode()))
