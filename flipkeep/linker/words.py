"""Moves what `phrase(b"...")` marks into one file, which `engine.ui.text` reads as it writes.

Each phrase becomes the number -(FIRST + its offset in the file). No other bytes are touched.
"""

import ast

from flipkeep.linker import symbols
from flipkeep.linker.symbols import refusal

PATH = "engine/words.bin"
FIRST = 0x10000  # so that a negative number that is shown as a value is not taken for a phrase
# engine/ui/text.py has the buffers.
LONGEST = 319
LONGEST_VALUE = 47
MARKERS = ("phrase", symbols.qualified("engine.phrases", "phrase"))

_LOOK_INSIDE = ("len", "bytes", "bytearray", "memoryview", "list", "tuple", "str", "enumerate", "reversed")


class Phrase(ast.Constant):
    """Words that are yet to be given their number."""


def marked(path: str, call: ast.Call, arguments: list[ast.expr]) -> ast.expr:
    match arguments:
        case [ast.Constant(bytes(words))] if not call.keywords:
            if len(words) > LONGEST:
                raise refusal(path, call, f"split these words, to {LONGEST} characters.")
            if 0 in words:
                raise refusal(path, call, "a zero byte would end this phrase. Use plain bytes.")
            return ast.copy_location(Phrase(words) if words else ast.Constant(words), call)
    raise refusal(path, call, 'a phrase must be written out, as in phrase(b"Hello"). Use plain bytes.')


def gather(trees: dict[str, ast.Module]) -> bytes:
    file = bytearray()
    starts: dict[bytes, int] = {}
    for tree in trees.values():
        for node in symbols.walk(tree):
            if isinstance(node, Phrase) and isinstance(words := node.value, bytes):
                if words not in starts:
                    starts[words] = len(file)
                    file += words + b"\0"
                node.value = -(FIRST + starts[words])
                node.__class__ = ast.Constant  # type: ignore[assignment]
    return bytes(file)


class Uses:
    """Refuses what works on bytes and not on a number, where the source shows that a phrase is meant."""

    def __init__(self, statements: list[ast.stmt]) -> None:
        self._globals: dict[str, ast.expr] = {}
        self._locals: dict[str, ast.expr] = {}
        for statement in statements:
            match statement:
                case ast.Assign([ast.Name(name)], value):
                    self._globals[name] = value

    def check(self, path: str, nodes: list[ast.AST]) -> None:
        """`nodes` are those of one function, or of one statement outside any."""
        self._locals = {}
        for node in nodes:
            match node:
                case ast.Assign([ast.Name(name)], value) if symbols.is_local(name) and self._phrase(value):
                    self._locals[name] = value
                case ast.For(ast.Name(name), items) | ast.comprehension(ast.Name(name), items):
                    if said := self._values(items, (None,)):
                        self._locals[name] = said[0]
        for node in nodes:
            if fault := self._fault(node):
                raise refusal(path, node.iter if isinstance(node, ast.comprehension) else node, fault)

    def _values(self, node: ast.expr, indexes: tuple[object, ...] = (), steps: int = 0) -> list[ast.expr]:
        """The phrases that an expression may give under these indexes, where None is any."""
        parts: list[tuple[ast.expr, tuple[object, ...]]] = []
        match node:
            case Phrase() if not indexes:
                return [node]
            case ast.Name(name) if value := self._locals.get(name) or self._globals.get(name):
                parts = [(value, indexes)]
            case ast.IfExp(_, one, other):
                parts = [(one, indexes), (other, indexes)]
            case ast.Subscript(value, index) if not isinstance(index, ast.Slice):
                parts = [(value, (index.value if isinstance(index, ast.Constant) else None, *indexes))]
            case ast.Tuple(items) | ast.List(items) | ast.Dict(_, items) if indexes:
                if isinstance(at := indexes[0], int) and not isinstance(node, ast.Dict):
                    items = items[at : at + 1]
                found = [self._values(item, indexes[1:], steps + 1) for item in items]
                return [each for some in found for each in some] if all(found) else []
        return [each for part in parts if steps < 8 for each in self._values(*part, steps + 1)]

    def _phrase(self, node: ast.expr) -> bool:
        return bool(self._values(node))

    def _fault(self, node: ast.AST) -> str:
        opened: list[ast.expr] = []
        match node:
            case ast.Subscript(value) | ast.Attribute(value) | ast.Starred(value):
                opened = [value]
            case ast.For(_, value) | ast.comprehension(_, value):
                opened = [value]
            case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
                opened = [left, right]
            case ast.Call(ast.Name(name), arguments) if name in _LOOK_INSIDE:
                opened = arguments
            case ast.Call(ast.Attribute(ast.Constant()), arguments):
                opened = [*arguments, *(ast.Subscript(each, ast.Constant(0)) for each in arguments)]
            case ast.Call(_, arguments):
                return self._too_long(arguments)
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
                opened = [one for one, other in ((left, right), (right, left)) if self._is_bytes(other)]
            case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
                items = right.elts if isinstance(right, ast.Tuple) else [right]
                opened = [right, left] if any(map(self._is_bytes, items)) else [right]
                opened += items if self._is_bytes(left) else []
            case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()], [right]):
                opened = [left, right]
        if any(map(self._phrase, opened)):
            return (
                "on a board a phrase is a number, which can be shown, stored, tested for truth and "
                "compared with another phrase. For anything else use plain bytes."
            )
        return ""

    def _is_bytes(self, node: ast.expr) -> bool:
        value = self._globals.get(node.id, node) if isinstance(node, ast.Name) else node
        return type(value) is ast.Constant and isinstance(value.value, bytes) and bool(value.value)

    def _too_long(self, arguments: list[ast.expr]) -> str:
        places = 0
        for argument in arguments:
            said = [each.value for each in self._values(argument) if isinstance(each, Phrase)]
            texts = [words for words in said if isinstance(words, bytes)]
            if not places:
                places = min((words.replace(b"%%", b"").count(b"%") for words in texts), default=0)
            elif texts and min(map(len, texts)) > LONGEST_VALUE:
                return f"a phrase that is shown inside another holds {LONGEST_VALUE} characters. Shorten it."
            else:
                places -= 1
        return ""
