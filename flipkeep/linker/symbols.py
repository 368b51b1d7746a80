"""How the linker spells a name once it knows what the name means.

    area·engine·sizes    a global, with the module that defines it
    __module__·os        a module itself
    width·2              a variable of a function, with the depth of that function
    draw·class           a name in the body of a class
    len                  a built-in

So two names that are spelled alike are the same, and no later step needs to understand scopes.
"""

import ast
import functools
from collections.abc import Iterator, Sequence

from flipkeep.errors import Refusal

MODULE = "__module__"
BLOCKS = ("body", "orelse", "finalbody")
_MARK = "·"  # Python allows it in a name
_MEMBER = "class"
_SPELLERS = {ast.FunctionDef, ast.ClassDef, ast.ExceptHandler, ast.arg, ast.alias, ast.Global, ast.Nonlocal}
#: The fields that hold no node, or none of interest.
_LEAVES = {"arg", "attr", "conversion", "ctx", "id", "is_async", "level", "module", "name", "op", "ops"}
_LEAVES |= {"simple", "type_comment"}


def qualified(module: str, name: str = MODULE) -> str:
    return _MARK.join([name, *module.split(".")])


def local(name: str, depth: int) -> str:
    return f"{name}{_MARK}{depth}"


def member(name: str) -> str:
    return f"{name}{_MARK}{_MEMBER}"


def plain(symbol: str) -> str:
    """The name as its author wrote it."""
    return symbol.partition(_MARK)[0]


@functools.cache
def home(symbol: str) -> str:
    """The module of a global, and "" for any other name."""
    rest = symbol.partition(_MARK)[2]
    return "" if rest.isdigit() or rest == _MEMBER else rest.replace(_MARK, ".")


def is_local(symbol: str) -> bool:
    return symbol.partition(_MARK)[2].isdigit()


def is_member(symbol: str) -> bool:
    return symbol.partition(_MARK)[2] == _MEMBER


def is_module(symbol: str) -> bool:
    return plain(symbol) == MODULE and bool(home(symbol))


def spelled(node: ast.AST) -> Sequence[str]:
    """The variables that this one node reads, binds or declares."""
    if isinstance(node, ast.Name):
        return (node.id,)
    if type(node) not in _SPELLERS:
        return ()
    if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler):
        return [node.name] if node.name else []
    if isinstance(node, ast.arg):
        return [node.arg]
    if isinstance(node, ast.alias):
        return [name for name in (node.name if _MARK in node.name else None, node.asname) if name]
    return node.names if isinstance(node, ast.Global | ast.Nonlocal) else []


@functools.cache
def _branches(kind: type) -> tuple[str, ...]:
    leaf = issubclass(kind, (ast.Constant, ast.alias, ast.Global, ast.Nonlocal))
    return () if leaf else tuple(field for field in getattr(kind, "_fields", ()) if field not in _LEAVES)


def children(node: ast.AST) -> list[ast.AST]:
    """As `ast.iter_child_nodes` without the operators, `Load` and `Store`, which makes it much quicker."""
    found: list[ast.AST] = []
    kind: type = type(node)
    for field in _branches(kind):
        child = getattr(node, field, None)
        if type(child) is list:
            found += filter(None, child)
        elif child:
            found.append(child)
    return found


def walk(*roots: ast.AST) -> list[ast.AST]:
    nodes = list(roots)
    for node in nodes:
        if type(node) is not ast.Name:
            nodes += children(node)
    return nodes


def statements_in(node: ast.stmt) -> list[ast.stmt]:
    """Those directly inside a compound statement."""
    parts = (node, *getattr(node, "handlers", ()))
    return [each for part in parts for block in BLOCKS for each in getattr(part, block, ())]


def bindings(*nodes: ast.AST) -> Iterator[str]:
    """The names that statements bind in their own scope, once for each time."""
    for node in nodes:
        if isinstance(node, ast.Name):
            if not isinstance(node.ctx, ast.Load):
                yield node.id
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            yield node.name
        elif isinstance(node, ast.alias):
            if node.asname:
                yield node.asname
        elif isinstance(node, ast.comprehension):
            yield from bindings(*node.ifs)  # only `:=` reaches out of one
        elif not isinstance(node, ast.Lambda):
            if isinstance(node, ast.ExceptHandler) and node.name:
                yield node.name
            yield from bindings(*children(node))


def assignment(symbol: str, value: ast.expr, where: ast.AST) -> ast.stmt:
    made = ast.copy_location(ast.Assign([ast.Name(symbol, ast.Store())], value), where)
    return ast.fix_missing_locations(made)


def refusal(path: str, node: ast.AST, words: str) -> Refusal:
    return Refusal(f"{path}, line {getattr(node, 'lineno', 1)}: {words}")
