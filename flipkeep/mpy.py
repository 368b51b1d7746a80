"""Compiles Python source to the .mpy files that CircuitPython 9 to 11 load.

The `mpy-cross` package is MicroPython's compiler. At the pinned version its bytecode is CircuitPython's but
for the first byte, `async` and native code. So we set that byte and refuse the other two.
"""

import ast
import functools
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from flipkeep.errors import Refusal

CIRCUITPYTHON = b"C"
MICROPYTHON = b"M"

_FORMAT_VERSION = 6
_NATIVE_DECORATORS = ("native", "viper", "asm_")
_TIMEOUT_SECONDS = 60


class NoCompiler(Refusal):
    pass


class Rejected(Refusal):
    """The compiler's verdict on one line."""

    def __init__(self, message: str, line: int, reason: str) -> None:
        super().__init__(message)
        self.line = line
        self.reason = reason


def parse(source: bytes, name: str) -> ast.Module:
    """The syntax tree of a source file, or a refusal that names the faulty line."""
    try:
        return ast.parse(source, name)
    except SyntaxError as error:
        raise Refusal(f"{name}, line {error.lineno}: {error.msg}") from None
    except ValueError as error:
        raise Refusal(f"{name}: {error}") from None


def compile_source(source: bytes, name: str, header: bytes = CIRCUITPYTHON, *, lines: bool = True) -> bytes:
    """Compile one module. Tracebacks on the board will call it `name`, and give line numbers if `lines`."""
    refuse_unportable(parse(source, name), name)
    return header + compile_checked(source, name, lines=lines)[1:]


def compile_checked(source: bytes, name: str, *, lines: bool = True) -> bytes:
    """For a source that has been through `refuse_unportable`. The first byte is the compiler's own."""
    return _run(_compiler(), source, name, lines)


@functools.lru_cache(maxsize=256)
def _run(compiler: str, source: bytes, name: str, lines: bool) -> bytes:
    with tempfile.TemporaryDirectory(prefix="flipkeep-") as scratch:
        # Through files, because Windows rewrites line ends in a pipe.
        given, made = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        given.write_bytes(source)
        command = [compiler, "-s", name, "-o", str(made), *([] if lines else ["-O3"]), str(given)]
        try:
            result = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_TIMEOUT_SECONDS
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise Refusal(f"cannot run {compiler}: {error}\nSet MPY_CROSS to a working mpy-cross.") from None
        if result.returncode or not made.exists():
            complaint = result.stderr.decode(errors="replace").replace(str(given), name).strip()
            message = f"{compiler} did not compile {name}:\n{complaint or 'it gave no reason'}"
            found = re.search(r'", line (\d+).*\s+\w+: (.*)', complaint)
            raise Rejected(message, int(found[1]), found[2].strip()) if found else Refusal(message)
        compiled = made.read_bytes()
    if not _is_plain_bytecode(compiled):
        raise Refusal(
            f"{compiler} does not write the bytecode of CircuitPython 9 to 11 (.mpy version 6).\n"
            "Unset MPY_CROSS, or set it to Adafruit's mpy-cross for one of those versions."
        )
    return compiled


def _compiler() -> str:
    if chosen := os.environ.get("MPY_CROSS"):
        if found := shutil.which(os.path.expanduser(chosen)):
            return found
        raise Refusal(f"MPY_CROSS is {chosen}, which is not a program. Correct it or unset it.")
    try:
        import mpy_cross
    except ImportError:  # It is not made for every computer.
        if found := shutil.which("mpy-cross"):
            return found
        raise NoCompiler(
            "building needs a compiler, and none is installed. Try `pip install mpy-cross==1.29.0.post2`.\n"
            "If there is none for this computer, download or compile Adafruit's mpy-cross for CircuitPython\n"
            "9 or later, and set MPY_CROSS=/path/to/mpy-cross."
        ) from None
    mpy_cross.fix_perms()  # Some installers drop the executable bit.
    return str(mpy_cross.mpy_cross)


def _is_plain_bytecode(compiled: bytes) -> bool:
    if len(compiled) < 4 or compiled[:1] not in (CIRCUITPYTHON, MICROPYTHON):
        return False
    native_architecture = compiled[2] >> 2
    return compiled[1] == _FORMAT_VERSION and not native_architecture


def refuse_unportable(tree: ast.Module, name: str) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.AsyncFunctionDef | ast.AsyncFor | ast.AsyncWith | ast.Await):
            raise Refusal(
                f"{name}, line {node.lineno}: CircuitPython compiles async and await differently from "
                "mpy-cross. Use a plain function."
            )
        if isinstance(node, ast.FunctionDef) and any(map(_is_native, node.decorator_list)):
            raise Refusal(
                f"{name}, line {node.lineno}: native code does not run on every board. Remove the decorator."
            )


def _is_native(decorator: ast.expr) -> bool:
    module, _, emitter = ast.unparse(decorator).partition(".")
    return module == "micropython" and emitter.startswith(_NATIVE_DECORATORS)
