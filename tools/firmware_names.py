"""Lists the firmware's attribute names by module, from the circuitpython-stubs package.

.venv/bin/python -m tools.firmware_names > flipkeep/linker/firmware_names.txt
"""

import array
import ast
import collections
import errno
import io
import math
import re
import types
from collections.abc import Iterator
from importlib import metadata

_TYPES = (bytearray, bytes, complex, dict, float, int, list, memoryview, range, set, slice, str, tuple)
_MORE_TYPES = (property, OSError, StopIteration, io.BytesIO, types.GeneratorType)


def _public(*things: object) -> str:
    return " ".join(name for thing in things for name in dir(thing) if not name.startswith("_"))


#: The modules that desktop Python has too have no stubs.
_INTERPRETER = {
    "array": "array " + _public(array.array),
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "board": "board_id +busdisplay +busio +microcontroller",
    "builtins": "pend_throw " + _public(*_TYPES, *_MORE_TYPES),
    "collections": "OrderedDict deque namedtuple _asdict _fields move_to_end " + _public(collections.deque),
    "errno": " ".join(name for name in dir(errno) if len(name) < 8 and name.isupper()) + " errorcode",
    "gc": "collect disable enable isenabled mem_alloc mem_free threshold",
    "io": "BytesIO FileIO IOBase StringIO TextIOWrapper open",
    "json": "dump dumps load loads",
    "micropython": "const heap_lock heap_unlock kbd_intr mem_info opt_level qstr_info stack_use",
    "math": _public(math),
    "os": "chdir getcwd getenv listdir mkdir remove rename rmdir sep stat statvfs sync uname unlink urandom "
    "utime machine nodename release sysname version",
    "random": "choice getrandbits randint random randrange seed uniform",
    "struct": "calcsize pack pack_into unpack unpack_from",
    "time": "localtime mktime monotonic monotonic_ns sleep struct_time time tm_hour tm_isdst tm_mday tm_min "
    "tm_mon tm_sec tm_wday tm_yday tm_year",
    "re": "compile match search sub " + _public(re.Pattern, re.Match),
    "sys": "argv byteorder exc_info exit implementation maxsize modules name path platform print_exception "
    "stderr stdin stdout version version_info _machine _mpy",
}


def _defined(body: list[ast.stmt]) -> Iterator[str]:
    for statement in body:
        match statement:
            case ast.ClassDef(name, _, _, members):
                yield name
                yield from _defined(members)
            case ast.FunctionDef(name) | ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]):
                yield name


def _handed_out(tree: ast.Module) -> Iterator[str]:
    """The modules that appear in the types of results and attributes."""
    imported = {
        alias.name: node.module
        for node in tree.body
        if isinstance(node, ast.ImportFrom) and node.module
        for alias in node.names
    }
    for node in ast.walk(tree):
        kind = node.annotation if isinstance(node, ast.AnnAssign) else getattr(node, "returns", None)
        for part in ast.walk(kind) if kind else ():
            if isinstance(part, ast.Name):
                yield imported.get(part.id, part.id)


def main() -> None:
    names: dict[str, set[str]] = collections.defaultdict(set)
    links: dict[str, set[str]] = collections.defaultdict(set)
    for file in metadata.distribution("circuitpython-stubs").files or ():
        if file.suffix == ".pyi" and file.parts[0].endswith("-stubs"):
            source = re.sub(r"((?:def|class) \w+)\[\w+\]", r"\1", file.read_text())  # too new for Python 3.11
            module, tree = file.parts[0].removesuffix("-stubs"), ast.parse(source)
            names[module].update(name for name in _defined(tree.body) if not name.startswith("__"))
            links[module].update(_handed_out(tree))
    for module, listed in _INTERPRETER.items():
        names[module].update(listed.split())
    print("# Made by `python -m tools.firmware_names`.")
    for module in sorted(names):
        linked = {f"+{other}" for other in links[module] if other in names and other != module}
        print(module, *sorted(names[module] | linked))


if __name__ == "__main__":
    main()
