"""Tells whether running a statement at the top of a module does anything but bind names."""

import ast
from collections.abc import Iterable

from flipkeep.linker import symbols
from flipkeep.linker.symbols import qualified

_NAMEDTUPLE = qualified("collections", "namedtuple")
_SAVED = qualified("engine.save.layout", "saved")
_PURE_FUNCTIONS = {
    *("abs", "bool", "bytearray", "bytes", "chr", "dict", "divmod", "enumerate", "float", "frozenset"),
    *("int", "len", "list", "max", "memoryview", "min", "object", "ord", "range", "reversed", "round"),
    *("set", "sorted", "str", "sum", "tuple", "zip", "property", "staticmethod", "classmethod"),
    qualified("array", "array"),
    _NAMEDTUPLE,
    qualified("struct", "calcsize"),
    _SAVED,
}
_PURE_METHODS = ("array", "calcsize", "namedtuple", "unhexlify")


class Effects:
    def __init__(self, modules: Iterable[ast.Module]) -> None:
        self._pure = set(_PURE_FUNCTIONS)
        for statement in (each for module in modules for each in module.body):
            match statement:
                case ast.Assign([ast.Name(kind)], value) if _calls(value, _NAMEDTUPLE):
                    self._pure.add(kind)

    def has_effect(self, statement: ast.stmt) -> bool:
        match statement:
            case ast.Pass() | ast.Import():
                return False
            case ast.FunctionDef(_, arguments, _, decorators):
                defaults = [each for each in (*arguments.defaults, *arguments.kw_defaults) if each]
                return not all(map(_only_wraps, decorators)) or any(map(self._acts, defaults))
            case ast.ClassDef(_, bases, [], body, []):
                return any(map(self._acts, bases)) or any(map(self.has_effect, body))
            case ast.Assign(targets, value):
                stores = (node for node in symbols.walk(*targets))
                return self._acts(value) or any(
                    isinstance(node, ast.Attribute | ast.Subscript) for node in stores
                )
        return True

    def _acts(self, node: ast.AST) -> bool:
        match node:
            case ast.Lambda(arguments):
                return self._acts(arguments)
            case ast.Call(ast.Name(name), _, keywords):
                if name not in self._pure or any(each.arg == "key" for each in keywords):
                    return True
            case ast.Call(ast.Attribute(ast.Name(owner), name)):
                if not symbols.is_module(owner) or name not in _PURE_METHODS:
                    return True
            case ast.Call(function) if not isinstance(getattr(function, "value", None), ast.Constant):
                return True
        return any(map(self._acts, symbols.children(node)))


def makes_a_constant(node: ast.expr) -> bool:
    """A type of tuple, or a place in the save."""
    return _calls(node, _NAMEDTUPLE) or _calls(node, _SAVED)


def _calls(node: ast.expr, function: str) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == function


def _only_wraps(decorator: ast.expr) -> bool:
    match decorator:
        case ast.Name("property" | "staticmethod" | "classmethod"):
            return True
        case ast.Attribute(ast.Name(name), "setter" | "deleter"):
            return symbols.is_member(name)
    return False
