"""Tells whether running a statement at the top of a module does anything but bind names."""

import ast

from flipkeep.linker import symbols
from flipkeep.linker.symbols import qualified

_PURE_FUNCTIONS = {
    *("abs", "bool", "bytearray", "bytes", "chr", "dict", "divmod", "enumerate", "float", "frozenset"),
    *("int", "len", "list", "max", "memoryview", "min", "object", "ord", "range", "reversed", "round"),
    *("set", "sorted", "str", "sum", "tuple", "zip", "property", "staticmethod", "classmethod"),
    qualified("array", "array"),
    qualified("collections", "namedtuple"),
    qualified("struct", "calcsize"),
}
_PURE_METHODS = ("array", "calcsize", "namedtuple", "unhexlify")


def has_effect(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Import():
            return False
        case ast.FunctionDef(_, arguments, _, decorators):
            defaults = [each for each in (*arguments.defaults, *arguments.kw_defaults) if each]
            return not all(map(_only_wraps, decorators)) or any(map(_acts, defaults))
        case ast.ClassDef(_, bases, [], body, []):
            return any(map(_acts, bases)) or any(map(has_effect, body))
        case ast.Assign(targets, value):
            stores = (node for node in symbols.walk(*targets))
            return _acts(value) or any(isinstance(node, ast.Attribute | ast.Subscript) for node in stores)
    return True


def _only_wraps(decorator: ast.expr) -> bool:
    match decorator:
        case ast.Name("property" | "staticmethod" | "classmethod"):
            return True
        case ast.Attribute(ast.Name(name), "setter" | "deleter"):
            return symbols.is_member(name)
    return False


def _acts(node: ast.AST) -> bool:
    match node:
        case ast.Lambda(arguments):
            return _acts(arguments)
        case ast.Call(ast.Name(name), _, keywords):
            if name not in _PURE_FUNCTIONS or any(each.arg == "key" for each in keywords):
                return True
        case ast.Call(ast.Attribute(ast.Name(owner), name)):
            if not symbols.is_module(owner) or name not in _PURE_METHODS:
                return True
        case ast.Call(function) if not isinstance(getattr(function, "value", None), ast.Constant):
            return True
    return any(map(_acts, symbols.children(node)))
