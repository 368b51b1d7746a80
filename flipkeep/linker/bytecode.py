"""Rewrites what a compiled module tells a traceback, and keeps its short strings from becoming names.

The format is that of py/persistentcode.c and py/bc.h in the firmware, version 6. No instruction is touched.
"""

import ast
import builtins
import io
from collections import Counter

from flipkeep.linker import symbols
from flipkeep.linker.places import Places

_ONE_BYTE = 126  # names, after the module's own and `<module>`
_HEADER = 4
_HAS_CHILDREN = 4
_FIRST_SIZED_OBJECT, _STR, _BYTES, _TUPLE = 5, 5, 6, 10
#: The compiler makes a name of any string of up to ten letters, and a board keeps names until it restarts.
_PADDING = "~flipkeep-padding~"

_Lines = list[tuple[int, int]]  # an offset in a function's bytecode, and the line that starts there


def pad_strings(tree: ast.Module) -> None:
    """Lengthens all but the shortest. One that spells a name which a board has by then costs nothing."""
    nodes = symbols.walk(tree)
    specs = symbols.walk(*filter(None, (getattr(node, "format_spec", None) for node in nodes)))
    parts = {part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
    for node in set(nodes).difference(specs, parts):
        if isinstance(node, ast.JoinedStr):
            node.values.append(ast.Constant(_PADDING))
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and len(node.value) > 2:
            node.value += _PADDING


def put_common_names_first(tree: ast.Module) -> None:
    """The compiler numbers names as it meets them, and only the first take one byte in an instruction."""
    globals_ = {*symbols.bindings(*tree.body), *dir(builtins)}
    uses = Counter(
        getattr(node, "attr", None) or getattr(node, "arg", None) or getattr(node, "id", "")
        for node in symbols.walk(tree)
        if isinstance(node, ast.Attribute | ast.arg) or getattr(node, "id", "") in globals_
    )
    if len(uses) > _ONE_BYTE + 20:  # with fewer, the mention costs more than it saves
        common = ".".join(name for name, _ in uses.most_common(_ONE_BYTE))
        tree.body[:0] = ast.parse(f"__name__ or __name__.{common}").body


def relabel(compiled: bytes, places: Places, *, lines: bool) -> bytes:
    """`compiled` has the linked source's line numbers. They become the author's if `lines`, and else go."""
    return _Module(compiled, places, lines).rewritten()


class _Module:
    def __init__(self, compiled: bytes, places: Places, lines: bool) -> None:
        self._file = io.BytesIO(compiled)
        self._places = places
        self._keeps_lines = lines
        self._names: list[bytes] = []  # each as the file spells it

    def rewritten(self) -> bytes:
        file = self._file
        header = file.read(_HEADER)
        names, objects = _read_number(file), _read_number(file)
        for _ in range(names):
            size = _read_number(file)  # odd for one of the firmware's fixed names, which is not spelled out
            self._names.append(_number(size) + (b"" if size & 1 else file.read(size // 2 + 1)))
        constants = b"".join(self._object() for _ in range(objects))
        code = self._code()
        return (
            header + _number(len(self._names)) + _number(objects) + b"".join(self._names) + constants + code
        )

    def _object(self) -> bytes:
        kind = self._file.read(1)
        if kind[0] < _FIRST_SIZED_OBJECT:
            return kind
        size = _read_number(self._file)
        if kind[0] == _TUPLE:
            return kind + _number(size) + b"".join(self._object() for _ in range(size))
        content = self._file.read(size)
        if kind[0] == _STR:
            content = content.replace(_PADDING.encode(), b"")
        return kind + _number(len(content)) + content + self._file.read(kind[0] in (_STR, _BYTES))

    def _code(self) -> bytes:
        size, flags = divmod(_read_number(self._file), 8)
        function = self._function(io.BytesIO(self._file.read(size)))
        code = _number(len(function) * 8 + flags) + function
        if flags & _HAS_CHILDREN:
            count = _read_number(self._file)
            code += _number(count) + b"".join(self._code() for _ in range(count))
        return code

    def _function(self, data: io.BytesIO) -> bytes:
        signature = _read_run(data)
        arguments = signature[0] & 3
        for index, byte in enumerate(signature[1:]):
            arguments += ((byte & 4) << index) + ((byte >> 3 & 1) << index)  # by position, and by keyword
        sizes = _read_run(data)
        cells = sum((byte & 1) << index for index, byte in enumerate(sizes))
        info = io.BytesIO(data.read(sum((byte >> 1 & 63) << 6 * index for index, byte in enumerate(sizes))))
        name = _read_number(info)
        parameters = b"".join(_read_run(info) for _ in range(arguments))
        lines = _read_lines(info.read())
        function = self._places.functions.get(lines[-1][1]) if lines else None
        if function and (function.label != function.defined_as or self._is_nameless(name)):
            name = self._label(function.label)
        new = _number(name) + parameters + (self._in_source(lines) if self._keeps_lines else b"")
        return signature + _sizes(len(new), cells) + new + data.read()

    def _is_nameless(self, name: int) -> bool:
        """A lambda or a comprehension, which takes the label of the function that it is in."""
        return self._names[name][1:2] == b"<"

    def _label(self, label: str) -> int:
        """The index of a label in the module's names."""
        spelled = _number(len(label.encode()) * 2) + label.encode() + b"\0"
        if spelled not in self._names:
            self._names.append(spelled)
        return self._names.index(spelled)

    def _in_source(self, lines: _Lines) -> bytes:
        """The numbers can only rise, so the top of a chunk that joins several files goes without."""
        places = [(offset, self._places.lines[line]) for offset, line in lines if line in self._places.lines]
        if len({path for _, (path, _) in places}) > 1:
            return b""
        return _lines([(offset, line) for offset, (_, line) in places])


def _read_run(file: io.BytesIO) -> bytes:
    """Bytes up to the first whose top bit is clear."""
    run = file.read(1)
    while run[-1] & 128:
        run += file.read(1)
    return run


def _read_number(file: io.BytesIO) -> int:
    number = 0
    for byte in _read_run(file):
        number = number << 7 | byte & 127
    return number


def _number(number: int) -> bytes:
    run = [number & 127]
    while number := number >> 7:
        run.insert(0, number & 127 | 128)
    return bytes(run)


def _sizes(info: int, cells: int) -> bytes:
    run: list[int] = []
    while True:
        byte = (info & 63) << 1 | cells & 1
        info, cells = info >> 6, cells >> 1
        if not info and not cells:
            return bytes([*run, byte])
        run.append(byte | 128)


def _read_lines(table: bytes) -> _Lines:
    lines = []
    offset, line = 0, 1
    rest = iter(table)
    for byte in rest:
        further, lower = (byte & 15, (byte & 112) << 4 | next(rest)) if byte & 128 else (byte & 31, byte >> 5)
        offset, line = offset + further, line + lower
        if lower:
            lines.append((offset, line))
    return list(dict(lines).items())  # a long jump takes several steps at one offset


def _lines(lines: _Lines) -> bytes:
    table = bytearray()
    at, current = 0, 1
    for offset, line in lines:
        while line > current:
            further, lower = offset - at, line - current
            if further > 31 or (lower > 3 and further > 15):
                further, lower = min(further, 31), 0
            lower = min(lower, 2047)
            table += bytes(
                [128 | lower >> 4 & 112 | further, lower & 255] if lower > 3 else [lower << 5 | further]
            )
            at, current = at + further, current + lower
    return bytes(table)
