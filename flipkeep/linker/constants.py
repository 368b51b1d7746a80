"""Works out what is known at build time, and puts each constant where it is used."""

import ast
import operator
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

from flipkeep.linker import entries, scopes, symbols, words
from flipkeep.linker.paths import module_of
from flipkeep.linker.symbols import home, qualified

_CONST = ("const", qualified("micropython", "const"))
_SHORT = 64  # the longest text that is copied to several modules
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
}


def fold(trees: dict[str, ast.Module]) -> None:
    """The first step. It leaves the names spelled as symbols.py describes."""
    scopes.resolve(trees)
    folder = _Folder(trees)
    for path, tree in trees.items():
        tree.body = [folder.statement(path, statement) for statement in tree.body]


def is_literal(node: ast.expr) -> bool:
    """Whether the compiler makes one object of it, which nothing can change."""
    if isinstance(node, ast.Tuple):
        return all(map(is_literal, node.elts))
    return isinstance(node, ast.Constant) or _number(node) is not None


def _number(node: ast.expr) -> int | None:
    match node:
        case ast.Constant(int(value)):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value))):
            return -value
    return None


def _plain_bytes(node: ast.expr) -> bytes | None:
    return node.value if type(node) is ast.Constant and isinstance(node.value, bytes) else None


def _literal(value: int | bytes, where: ast.expr) -> ast.expr:
    negative = isinstance(value, int) and value < 0
    made = ast.UnaryOp(ast.USub(), ast.Constant(-int(value))) if negative else ast.Constant(value)
    return ast.copy_location(made, where)


def _duplicate(literal: ast.expr, where: ast.expr) -> ast.expr:
    made: ast.expr
    if isinstance(literal, ast.Tuple):
        made = ast.Tuple([_duplicate(item, where) for item in literal.elts], ast.Load())
    elif isinstance(literal, ast.Constant):
        made = type(literal)(literal.value)
    else:
        made = _literal(_number(literal) or 0, where)
    return ast.copy_location(made, where)


class _Folder(ast.NodeTransformer):
    def __init__(self, trees: dict[str, ast.Module]) -> None:
        self._path = ""
        self._done: set[ast.stmt] = set()
        self._definitions: dict[str, tuple[str, ast.Assign]] = {}
        self._readers: dict[str, list[str]] = defaultdict(list)
        # Compared with `is`, so they must stay one object, or inside an f-string, where quotes cannot nest.
        self._left_alone: set[str] = set()
        self._in_tuples: set[str] = set()
        self._bound: Counter[str] = Counter()
        assigned: set[str] = set()
        for path, tree in trees.items():
            self._bound.update(symbols.bindings(*tree.body))
            for statement in tree.body:
                match statement:
                    case ast.Assign([ast.Name(name)], value):
                        self._definitions[name] = path, statement
                        if isinstance(value, ast.Name):
                            continue  # mostly an import, which is no use in itself
                for node in symbols.walk(statement):
                    self._note(node, module_of(path), assigned)
        for name in list(self._definitions):
            if self._bound[name] > 1 or symbols.plain(name) in assigned:
                del self._definitions[name]

    def _note(self, node: ast.AST, module: str, assigned: set[str]) -> None:
        match node:
            case ast.Name(name, ast.Load()):
                self._readers[name].append(module)
            case ast.Global(names):
                self._bound.update(names)
            case ast.Attribute(ast.Name(owner), name, ast.Store() | ast.Del()):
                if symbols.plain(owner) != "self":
                    assigned.add(name)
            case ast.Call(ast.Name("setattr" | "delattr"), [_, ast.Constant(str(name)), *_]):
                assigned.add(name)
            case ast.JoinedStr():
                self._left_alone.update(each.id for each in symbols.walk(node) if isinstance(each, ast.Name))
            case ast.Tuple(items):
                self._in_tuples.update(item.id for item in items if isinstance(item, ast.Name))
            case ast.Compare(left, [ast.Is() | ast.IsNot()], [right]):
                self._left_alone.update(side.id for side in (left, right) if isinstance(side, ast.Name))

    def statement(self, path: str, statement: ast.stmt) -> ast.stmt:
        if statement in self._done:
            return statement
        self._done.add(statement)
        outer, self._path = self._path, path
        folded: ast.stmt = self.visit(statement)
        self._path = outer
        return folded

    def _value(self, node: ast.expr) -> ast.expr:
        """The literal that a global always holds, or else the node itself."""
        if isinstance(node, ast.Name) and node.id in self._definitions:
            path, definition = self._definitions[node.id]
            self.statement(path, definition)
            if is_literal(definition.value):
                return definition.value
        return node

    def _is_free_to_copy(self, symbol: str, value: ast.expr) -> bool:
        """A small number is no object, and the compiler keeps equal objects of one module once.

        A copy of the engine's short text, such as a tune, is in memory only with the code that uses it.
        """
        if isinstance(value, words.Phrase) or _number(value) is not None:
            return True
        readers = self._readers[symbol]
        nested_twice = symbol in self._in_tuples and len(readers) > 1
        text = getattr(value, "value", None)
        is_shared = not home(symbol).startswith(entries.GAMES + ".")
        is_short = is_shared and isinstance(text, bytes | str) and len(text) <= _SHORT
        return (is_short or len(set(readers)) == 1) and symbol not in self._left_alone and not nested_twice

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        value = self._value(node) if isinstance(node.ctx, ast.Load) else node
        return (
            _duplicate(value, node) if value is not node and self._is_free_to_copy(node.id, value) else node
        )

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        (alias,) = node.names
        value = self._value(ast.Name(alias.name)) if home(alias.name) else None
        if value and (isinstance(value, words.Phrase) or _number(value) is not None):
            return symbols.assignment(alias.asname or "", _duplicate(value, value), node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name(name), [value], []) if name in _CONST:
                return value
            case ast.Call(ast.Name(name)) if name in words.MARKERS:
                return words.marked(self._path, node, [self._value(each) for each in node.args])
            case ast.Call(ast.Name(entries.DECLARED), [ast.Constant(str(game))], []):
                return self._declared(game, node)
            case ast.Call(ast.Name("bytes"), [ast.Tuple(items) | ast.List(items)], []):
                numbers = [
                    number for number in map(_number, items) if number is not None and 0 <= number < 256
                ]
                if len(numbers) == len(items):
                    return _literal(bytes(numbers), node)
        return node

    def _declared(self, game: str, call: ast.Call) -> ast.expr:
        """What engine/games/__init__.py would read from the game's setup, if that is all constant."""
        name, moves = (qualified(f"{entries.GAMES}.{game}.setup", each) for each in ("NAME", "MOST_MOVES"))
        if moves not in self._bound:
            moves = qualified(entries.GAMES, "_USUAL_MOVES")
        values = [self._value(ast.Name(symbol)) for symbol in (name, moves)]
        if all(map(is_literal, values)):
            call.func = ast.Name(qualified(entries.GAMES, "Game"), ast.Load())
            call.args += [_duplicate(value, call) for value in values]
        return call

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        self.generic_visit(node)
        number, operation = _number(node.operand), _OPERATORS.get(type(node.op))
        return _literal(operation(number), node) if operation and number is not None else node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        left, right = _number(node.left), _number(node.right)
        if left is not None and right is not None and type(node.op) in _OPERATORS:
            fails = right == 0 and isinstance(node.op, ast.FloorDiv | ast.Mod)
            wild = not 0 <= right <= 64 and isinstance(node.op, ast.LShift | ast.RShift | ast.Pow)
            return node if fails or wild else _literal(_OPERATORS[type(node.op)](left, right), node)
        head, tail = _plain_bytes(node.left), _plain_bytes(node.right)
        if isinstance(node.op, ast.Add) and head is not None and tail is not None:
            return _literal(head + tail, node)
        return node
