"""Moves what the screens say out of the code and into one file, which `engine.ui.text` reads as it writes.

In the engine a `bytes` literal of two or more printable characters is words, unless it is itself a named
constant. Words are only ever shown, tested for being empty, or compared with other words.
Each becomes a negative number that tells where in the file it lies.
"""

import ast
import re

from flipkeep.errors import Refusal

PATH = "engine/words.bin"
LONGEST = 319  # engine/ui/text.py has the buffer

_WORDS = re.compile(rb"[ -~\n]{2,}")
_KEEPS_ITS_WORDS = "engine/crash.py"  # it must work when the drive does not


def gather(trees: dict[str, ast.Module]) -> bytes:
    file = bytearray()
    starts: dict[bytes, int] = {}
    for path, tree in trees.items():
        if not path.startswith("engine/") or path == _KEEPS_ITS_WORDS:
            continue
        named = [statement.value for statement in tree.body if isinstance(statement, ast.Assign)]
        for node in (node for node in ast.walk(tree) if node not in named):
            if (
                isinstance(node, ast.Constant)
                and isinstance(node.value, bytes)
                and _WORDS.fullmatch(node.value)
            ):
                if len(node.value) > LONGEST:
                    raise Refusal(f"{path}, line {node.lineno}: split these words, to {LONGEST} characters.")
                if node.value not in starts:
                    starts[node.value] = len(file)
                    file += node.value + b"\0"
                node.value = -0x10000 - starts[node.value]
    return bytes(file)
