"""Leads from a line of a traceback back to the source.

Methods of many classes share a short name, so each function of a chunk also gets a label of its own, which
bytecode.py makes the name that tracebacks give it.
"""

import ast
import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from flipkeep.linker import symbols
from flipkeep.linker.symbols import plain


@dataclass
class Function:
    path: str
    name: str  # with its class, as in Castle.draw
    lines: range  # in its source file
    defined_as: str = ""
    label: str = ""
    chunk: str = ""


@dataclass
class Places:
    """By line of a chunk's linked source."""

    functions: dict[int, Function] = field(default_factory=dict)
    lines: dict[int, tuple[str, int]] = field(default_factory=dict)
    chunk: str = ""  # as a traceback calls it

    def place_of(self, line: int) -> tuple[str, int, str]:
        """The file, the line and the function."""
        function = self.functions.get(line)
        return *line_in(self.lines, line), function.name if function else "<module>"


def functions_of(tree: ast.Module) -> dict[ast.FunctionDef, Function]:
    """Before the names are shortened."""
    found = {}

    def visit(statements: list[ast.stmt], path: str, prefix: str) -> None:
        for node in statements:
            name = prefix
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                name += plain(node.name) + "."
            if isinstance(node, ast.FunctionDef):
                lines = range(node.lineno, (node.end_lineno or node.lineno) + 1)
                found[node] = Function(path, name[:-1], lines)
            visit(symbols.statements_in(node), path, name)

    for statement, path in getattr(tree, "origins", {}).items():
        visit([statement], path, "")
    return found


def label(
    chunk: str, functions: dict[ast.FunctionDef, Function], tree: ast.Module, forms: list[str], debug: bool
) -> None:
    """After the names are shortened. A label is free where it is a name that the chunk holds anyway."""
    counts = Counter(node.name for node in functions)
    held = {getattr(node, "attr", None) or getattr(node, "id", None) for node in symbols.walk(tree)}
    numbered = (f"f{number}" for number in itertools.count())
    ordered = itertools.chain(sorted(forms, key=lambda form: form not in held), numbered)
    spare = (form for form in ordered if form not in counts)
    taken = set()
    for node, function in functions.items():
        if debug:
            function.label = node.name if counts[node.name] == 1 else function.name
        else:
            function.label = next(spare) if node.name in taken else node.name
        function.defined_as = node.name
        function.chunk = chunk
        taken.add(node.name)


def places_of(
    tree: ast.Module, source: bytes, functions: dict[ast.FunctionDef, Function], path: str = ""
) -> Places:
    """`source` is the tree written out, with the same statements on other lines. A chunk has no `path`."""
    places = Places()

    def visit(ours: list[ast.stmt], written: list[ast.stmt], path: str, inside: Function | None) -> None:
        for node, twin in zip(ours, written, strict=True):
            origin = path or getattr(tree, "origins", {}).get(node, "")
            if origin and hasattr(node, "lineno"):
                places.lines[twin.lineno] = origin, node.lineno
            if inside:
                places.functions[twin.lineno] = inside
            own = functions.get(node) if isinstance(node, ast.FunctionDef) else None
            visit(symbols.statements_in(node), symbols.statements_in(twin), origin, own or inside)

    visit(tree.body, ast.parse(source).body, path, None)
    return places


def line_in(lines: dict[int, tuple[str, int]], line: int) -> tuple[str, int]:
    """The source of a line, or else of the last statement before it."""
    return lines.get(max((each for each in lines if each <= line), default=0), ("", 1))


def key(functions: list[Function]) -> bytes:
    """The text of names.txt: under each module of a traceback, its files, and their functions' labels."""
    return "".join(_key_lines(functions)).encode()


def _key_lines(functions: list[Function]) -> Iterator[str]:
    for chunk, of_chunk in itertools.groupby(functions, lambda function: function.chunk):
        yield chunk + "\n"
        for path, of_file in itertools.groupby(of_chunk, lambda function: function.path):
            yield f" {path}\n"
            for owner, members in itertools.groupby(
                of_file, lambda function: function.name.rpartition(".")[0]
            ):
                pairs = " ".join(f"{each.label}={each.name.rpartition('.')[2]}" for each in members)
                yield f"  {owner}: {pairs}\n" if owner else f"  {pairs}\n"
