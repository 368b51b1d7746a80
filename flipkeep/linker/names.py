"""Makes do with fewer names. A board keeps each distinct one until it restarts.

A name is changed everywhere or nowhere, so no scope needs to be understood. It stays if any code but ours
could know it, or a string could spell it.
"""

import array
import ast
import builtins
import io
import itertools
import keyword
import string
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from flipkeep import SOURCES, mpy

_BUILT_IN_TYPES = (array.array, bytearray, dict, int, io.BytesIO, list, memoryview, OSError, set, str, tuple)
_FIELDS: dict[type, str] = {
    ast.Name: "id",
    ast.Attribute: "attr",
    ast.arg: "arg",
    ast.keyword: "arg",
    ast.alias: "name",
    ast.ExceptHandler: "name",
    ast.FunctionDef: "name",
    ast.ClassDef: "name",
}
_ONE_BYTE_NAMES = 120  # bytecode refers to a module's first 128 names in one byte, and the rest in two


def shorten(trees: dict[str, ast.Module], outside: Mapping[str, bytes]) -> dict[str, str]:
    """Returns what each changed name became."""
    others = [mpy.parse(source, path) for path, source in outside.items()]
    fixed = _known_outside(others) | {name for tree in trees.values() for name in _pinned(tree)}
    uses = Counter(name for tree in trees.values() for name in _names(tree))
    ours = {name for tree in trees.values() for name in _defined(tree)} - fixed
    unusable = (set(uses) - ours) | set(keyword.kwlist) | set(dir(builtins))
    forms = [form for form in itertools.islice(_forms(others), 3000) if form not in unusable]

    reaches = _reaches(trees)
    occupied: dict[str, set[object]] = defaultdict(set)
    short = {}
    for name, _ in uses.most_common():
        if name in ours:
            short[name] = next(form for form in forms if reaches[name].isdisjoint(occupied[form]))
            occupied[short[name]] |= reaches[name]
    for tree in trees.values():
        _rename(tree, short)
        _number_by_use(tree)
    return short


def _forms(others: list[ast.Module]) -> Iterator[str]:
    """First the libraries' private names and arguments, which are in memory anyway."""
    nodes = [node for tree in others for node in ast.walk(tree)]
    private = {name for tree in others for name in _defined(tree) if _is_private(name)}
    arguments = {node.arg for node in nodes if isinstance(node, ast.arg)}
    probed = {node.value for node in nodes if isinstance(node, ast.Constant)}
    yield from sorted(name for name in private | arguments if name not in probed)
    for length in itertools.count(1):
        yield from map("".join, itertools.product(string.ascii_letters, repeat=length))


def _reaches(trees: dict[str, ast.Module]) -> dict[str, set[object]]:
    """For each name, where it is in use. Two names can take one form if they have no such place in common.

    A variable is in use in the statements that mention it. A global or an attribute is also in use among all
    of its kind that can be in memory with it, and two scenes never are.
    """
    reaches: dict[str, set[object]] = defaultdict(set)
    scenes = [path for path in trees if path.endswith("/scene.py")]
    for path, tree in trees.items():
        together = [path] if path in scenes else [*scenes, ""]
        for kind, names in (("global", _globals(tree)), ("attribute", _attributes(tree))):
            for name in names:
                reaches[name].update((kind, scene) for scene in together)
        for part in _parts(tree):
            for name in _names(part, ast.Name, ast.arg, ast.keyword, ast.alias, ast.ExceptHandler):
                reaches[name].add(part)
            for node in ast.walk(part):
                if isinstance(node, ast.FunctionDef) and node is not part:
                    reaches[node.name].add(part)
    return reaches


def _globals(tree: ast.Module) -> Iterator[str]:
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield statement.name
        else:
            yield from _names(statement, ast.Name, ast.alias)


def _attributes(tree: ast.Module) -> Iterator[str]:
    """With every name in the scope of a class's body, where a method would hide a global."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            yield node.attr
        for member in node.body if isinstance(node, ast.ClassDef) else ():
            if isinstance(member, ast.FunctionDef):
                yield member.name
                yield from _names(ast.Tuple([*member.args.defaults, *member.decorator_list]))
            else:
                yield from _names(member)


def _parts(node: ast.Module | ast.ClassDef) -> Iterator[ast.stmt]:
    for statement in node.body:
        yield from _parts(statement) if isinstance(statement, ast.ClassDef) else [statement]


def _rename(tree: ast.Module, short: dict[str, str]) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [short.get(name, name) for name in node.names]
        elif (field := _FIELDS.get(type(node))) and getattr(node, field) in short:
            setattr(node, field, short[getattr(node, field)])


def _number_by_use(tree: ast.Module) -> None:
    """The compiler numbers names as it meets them, so a line that never runs lists the busiest."""
    defined = {*_globals(tree), *dir(builtins)}
    uses = Counter(_names(tree, ast.Attribute)) + Counter(n for n in _names(tree, ast.Name) if n in defined)
    if len(uses) > _ONE_BYTE_NAMES:
        busiest = ", ".join(name for name, _ in uses.most_common(_ONE_BYTE_NAMES) if name != "super")
        tree.body[:0] = ast.parse(f"if not __name__: ({busiest})").body


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__")


def _names(tree: ast.AST, *kinds: type) -> Iterator[str]:
    for node in ast.walk(tree):
        if type(node) in (kinds or _FIELDS) and (name := getattr(node, _FIELDS[type(node)])):
            yield name


def _defined(tree: ast.Module) -> Iterator[str]:
    """All but a function's own variables, which have no names once compiled."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
    for part in _parts(tree):
        for node in () if isinstance(part, ast.FunctionDef) else ast.walk(part):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                yield node.id


def _pinned(tree: ast.Module) -> Iterator[str]:
    """Names that the interpreter calls, that a string may spell, or that are imported from outside."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name.startswith("__"):
            yield node.name
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.alias) and node.asname:
            yield node.asname
        elif isinstance(node, ast.Import) or (
            isinstance(node, ast.ImportFrom) and not (node.module or "").startswith(("engine.", "handheld."))
        ):
            yield from _names(node)


def _known_outside(others: list[ast.Module]) -> set[str]:
    """The stand-ins have all that the game uses of the firmware, or it would not run on them."""
    stand_ins = [ast.parse(file.read_bytes()) for file in (SOURCES / "sim/firmware").glob("[!.]*.py")]
    known = {name for kind in (builtins, *_BUILT_IN_TYPES) for name in dir(kind)} | {"self"}
    known.update(name for tree in stand_ins + others for name in _defined(tree))
    known.update(name for tree in others for name in _names(tree, ast.Attribute, ast.alias))
    return {name for name in known if not _is_private(name)}
