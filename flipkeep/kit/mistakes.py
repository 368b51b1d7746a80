"""What a board would stumble on in a maker's code, found without running it."""

import ast
import dis
from collections.abc import Iterator, Mapping, Sequence
from types import CodeType

from flipkeep import mpy
from flipkeep.errors import Refusal
from flipkeep.kit.respelling import lacking
from flipkeep.linker import places
from flipkeep.linker.outside import firmware_names, is_firmware
from flipkeep.linker.stripping import strip
from sim import libraries
from sim.boards import Board
from sim.boards.stubs import firmware_has
from sim.importer import Source

#: `dir(builtins)` on CircuitPython 9, and the names that a module or a class is given.
_BUILT_IN = """
ArithmeticError AssertionError AttributeError BaseException BrokenPipeError ConnectionError EOFError Ellipsis
Exception FutureWarning GeneratorExit ImportError IndentationError IndexError KeyError KeyboardInterrupt
LookupError MemoryError NameError NotImplemented NotImplementedError OSError OverflowError RuntimeError
StopIteration SyntaxError SystemExit TimeoutError TypeError UnicodeError ValueError Warning ZeroDivisionError
abs all any bin bool bytearray bytes callable chr classmethod compile complex delattr dict dir divmod
enumerate eval exec filter float frozenset getattr globals hasattr hash help hex id input int isinstance
issubclass iter len list locals map max memoryview min next object oct open ord pow print property range repr
reversed round set setattr slice sorted staticmethod str sum super tuple type zip
__file__ __import__ __name__ TYPE_CHECKING
""".split()  # noqa: SIM905
_ALWAYS_THERE = ("engine", "handheld", "gc", "micropython")
#: Desktop Python has these too, with more in them.
_SMALLER = ("array", "binascii", "collections", "gc", "io", "json", "os", "random", "re", "struct", "time")
_INSTEAD = {
    "enum": "Use plain numbers.",
    "dataclasses": "Use a plain class.",
    "typing": "Import it under `if TYPE_CHECKING:`, after `TYPE_CHECKING = False`.",
}
_LINE = 31  # characters, under the game
_VERB = 5
#: The calls that write, and which of their arguments is the words.
_WRITERS = {"show": 0, "centre": 0, "line": 1, "say": 0, "refuse": 0}

_Faults = Iterator[tuple[int, str]]


def check(sources: Mapping[str, Source], boards: Sequence[Board]) -> None:
    """Refuses the first mistake in one game's sources, which must suit all of the `boards`."""
    trees = {path: ast.parse(source) for path, source in sources.items()}
    nodes = (node for tree in trees.values() for node in ast.walk(tree))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    for path, tree in trees.items():
        file = str(sources[path].file)
        mpy.refuse_unportable(tree, file)
        strip(tree, path, ())  # a board sees no annotation, and nothing under TYPE_CHECKING
        ast.fix_missing_locations(tree)
        faults = [*_imports(tree, boards), *_undefined(tree), *_words(tree, own), *_rejected(tree, path)]
        if faults:
            raise Refusal("{}, line {}: {}".format(file, *min(faults)))


def _imports(tree: ast.Module, boards: Sequence[Board]) -> _Faults:
    optional: set[ast.AST] = set()
    modules: dict[str | None, str] = {}
    for node in ast.walk(tree):
        module = member = ""
        match node:
            case ast.Try(body, handlers) if any(_catches_import(handler) for handler in handlers):
                optional.update(each for statement in body for each in ast.walk(statement))
            case ast.Import([alias]):
                module = modules[alias.asname] = alias.name
            case ast.ImportFrom(str(module), [ast.alias(member)]):
                pass
            case ast.Attribute(ast.Name(name), member) if name in modules:
                module = modules[name]
            case ast.Call(ast.Name("deque") | ast.Attribute(attr="deque"), arguments) if len(arguments) < 2:
                yield node.lineno, "on a board a deque needs its greatest length, as in deque((), 64)."
        if module and node not in optional and (fault := _missing(module, member, boards)):
            yield getattr(node, "lineno", 1), fault


def _catches_import(handler: ast.ExceptHandler) -> bool:
    return not handler.type or any(name in ast.unparse(handler.type) for name in ("ImportError", "Exception"))


def _missing(module: str, member: str, boards: Sequence[Board]) -> str:
    top = module.partition(".")[0]
    if top in _SMALLER and (module != top or member and member not in firmware_names([top])):
        return f"on a board, {top} has no {member if module == top else module.partition('.')[2]}."
    if top in _ALWAYS_THERE:
        return ""
    if top in libraries.installed():
        return "" if libraries.has(module) else f"the library {top} has no module {module}."
    if not is_firmware(top):
        usual = f"If it is a CircuitPython library, install it with pip. If it is yours, write .{top}."
        return f"a board has no module {top}. {_INSTEAD.get(top, usual)}"
    if lack := [board.id for board in boards if board.port and not firmware_has(board, top)]:
        return f"the firmware of {lack[0]} has no module {top}. Import it in a `try`, or do without it."
    return ""


def _undefined(tree: ast.Module) -> _Faults:
    try:
        module = compile(tree, "", "exec", dont_inherit=True)
    except SyntaxError as error:  # such as a `return` outside a function
        yield error.lineno or 1, error.msg
        return
    codes = [module]
    for code in codes:
        codes += [each for each in code.co_consts if isinstance(each, CodeType)]
    steps = [(code, step) for code in codes for step in dis.get_instructions(code)]
    bound = {
        (module if step.opname == "STORE_GLOBAL" else code, step.argval)
        for code, step in steps
        if step.opname in ("STORE_NAME", "STORE_GLOBAL")
    }
    for code, step in steps:
        name = step.argval
        if step.opname not in ("LOAD_NAME", "LOAD_GLOBAL") or name in _BUILT_IN or name == "__annotations__":
            continue
        if (code, name) not in bound and (module, name) not in bound:
            line = next(line for start, end, line in code.co_lines() if start <= step.offset < end)
            yield line or 1, f"{name} is not defined on a board. Check its spelling, or import it."


def _words(tree: ast.Module, own: set[str]) -> _Faults:
    """`own` are the game's functions, which may take what they like."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(attr=call), arguments) if call in _WRITERS and call not in own:
                for words in arguments[_WRITERS[call] :]:
                    if isinstance(words, ast.JoinedStr) or isinstance(getattr(words, "value", 0), str):
                        example = f'{call}({"row, " * _WRITERS[call]}phrase(b"Score %"), score)'
                        yield words.lineno, f"the screen takes a phrase and its values, as in {example}."
                if call in ("say", "refuse") and arguments:
                    yield from _too_long(arguments[0], _LINE)
            case ast.FunctionDef("refusal"):
                for result in ast.walk(node):
                    if isinstance(result, ast.Return):
                        yield from _too_long(result, _LINE)
            case ast.Assign([ast.Attribute(attr="why")], value):
                yield from _too_long(value, _LINE)
            case ast.Assign([ast.Name("verb") | ast.Attribute(attr="verb")], value):
                yield from _too_long(value, _VERB)


def _too_long(words: ast.AST, columns: int) -> _Faults:
    for node in ast.walk(words):
        match node:
            case ast.Constant(bytes(text)) if fault := misfit(text, columns):
                yield node.lineno, fault


def misfit(words: str | bytes, columns: int, rows: int = 1) -> str:
    """Why the screen cannot show these words in that room, if it cannot."""
    text = words if isinstance(words, str) else words.decode(errors="replace")
    lines = text.rstrip("\n").split("\n")
    longest = max(lines, key=len)
    if len(longest) > columns:
        advice = "Shorten it, or break it with \\n." if rows > 1 else "Shorten it."
        return f'"{longest}" has {len(longest)} characters, and there is room for {columns}. {advice}'
    if len(lines) > rows:
        return f"these words take {len(lines)} lines, and there is room for {rows}."
    return lacking(text)


def _rejected(tree: ast.Module, path: str) -> _Faults:
    source = ast.unparse(tree).encode()
    try:
        mpy.compile_checked(source, path)
    except mpy.NoCompiler:
        pass  # playing needs none, and a build says so itself
    except mpy.Rejected as rejected:
        line = places.line_in(places.places_of(tree, source, {}, path).lines, rejected.line)[1]
        yield line, f"a board's compiler rejects this statement ({rejected.reason})."
