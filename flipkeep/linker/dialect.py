"""Refuses the Python that linking would change: code that looks at its own names, or inside a phrase."""

import ast

from flipkeep.linker import symbols, words
from flipkeep.linker.entries import PROFILES
from flipkeep.linker.pruning import Needed
from flipkeep.linker.symbols import home, refusal

#: These are written for short names: they load and unload code, and report crashes.
_REFLECTIVE = ("engine.crash", "engine.loader", "engine.modules")
_SEE_NAMES = ("dir", "eval", "exec", "globals", "locals", "vars", "__file__")
_HOLD_NAMES = ("__dict__", "__globals__", "__module__", "__name__", "__qualname__")
_TAKE_A_NAME = ("delattr", "getattr", "hasattr", "setattr")


def check(needed: Needed, paths: dict[str, str]) -> None:
    units = [unit for each in needed.units.values() for unit in each]
    phrases = words.Uses([unit.statement for unit in units])
    for part in (part for unit in units for part in unit.parts()):
        path = paths[part.module]
        phrases.check(path, part.nodes)
        for node in () if part.module in _REFLECTIVE else part.nodes:
            if fault := _fault(node, part.nodes, paths):
                raise refusal(path, node, fault)


def _fault(node: ast.AST, around: list[ast.AST], ours: dict[str, str]) -> str:
    match node:
        case ast.Name(name) if name in _SEE_NAMES:
            return f"{name} sees names, which the build shortens. Keep such things in a dictionary."
        case ast.Name(name) if name in words.MARKERS:
            return 'phrase can only be called, as in phrase(b"Hello"). Use plain bytes.'
        case ast.Attribute(owner, name) if name in _HOLD_NAMES and not _is_type_of_error(owner, around):
            return (
                f"{name} holds names, which the build shortens. Store the text in an attribute of your own."
            )
        case ast.Call(ast.Name("__import__"), [name, *_]) if not _is_known_module(name, around):
            return "the build cannot tell which module __import__ is given. Use an import statement."
        case ast.Call(ast.Name(function), [owner, name, *_]) if function in _TAKE_A_NAME:
            outside = (
                isinstance(owner, ast.Name) and symbols.is_module(owner.id) and home(owner.id) not in ours
            )
            if not outside and _is_computed(name, around):
                return (
                    f"the build cannot tell which name {function} is given. "
                    "Write each name as a whole string, or use a dictionary."
                )
    return ""


def _is_known_module(name: ast.expr, around: list[ast.AST]) -> bool:
    """Written out, or put together as the name of a board's profile."""
    texts = [node.value for node in around if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    by_name = any(text.startswith(PROFILES) for text in texts)
    return by_name or isinstance(name, ast.Constant)


def _is_type_of_error(node: ast.expr, around: list[ast.AST]) -> bool:
    """Exceptions keep their names."""
    match node:
        case ast.Call(ast.Name("type"), [ast.Name(name)]) | ast.Attribute(ast.Name(name), "__class__"):
            return any(isinstance(each, ast.ExceptHandler) and each.name == name for each in around)
    return False


def _is_computed(name: ast.expr, around: list[ast.AST]) -> bool:
    sources = [name]
    for node in around if isinstance(name, ast.Name) else ():
        match node:
            case ast.Assign([target], value) | ast.For(target, value) | ast.comprehension(target, value):
                if isinstance(target, ast.Name) and target.id == getattr(name, "id", None):
                    sources.append(value)
    return any(map(_makes_text, sources))


def _makes_text(node: ast.expr) -> bool:
    match node:
        case (
            ast.BinOp() | ast.JoinedStr() | ast.Subscript(_, ast.Slice()) | ast.Call(ast.Name("str" | "chr"))
        ):
            return True
        case ast.Call(ast.Attribute(_, method)):
            return hasattr(str, method) or method == "decode"
    return False
