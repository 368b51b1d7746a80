"""Lists a commit's public names and signatures, for tests/released/names.txt.

.venv/bin/python -m tools.released_names 9ad51a9 > tests/released/names.txt
"""

import ast
import re
import subprocess
import sys
from collections.abc import Iterator

_PUBLIC_FILE = re.compile(r"(engine|lib/handheld|flipkeep|sim|bench)(/[a-z]\w*)*(/__init__)?\.py")
_NOT_IMPORTABLE = ("bench/board/", "sim/firmware/")  # these run only inside a board


def _git(*arguments: str) -> str:
    return subprocess.run(["git", *arguments], check=True, capture_output=True, text=True).stdout


def _signature(function: ast.FunctionDef) -> str:
    """`=` marks a parameter that has a default, and `*` starts those that are given by name only."""
    arguments = function.args
    required = len(arguments.args) - len(arguments.defaults)
    parts = [each.arg + "=" * (index >= required) for index, each in enumerate(arguments.args)]
    if arguments.vararg or arguments.kwonlyargs:
        parts.append("*")
    for each, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True):
        parts.append(each.arg + "=" * (default is not None))
    return f"({','.join(parts)})"


def _names(body: list[ast.stmt], owner: str = "") -> Iterator[str]:
    for node in body:
        match node:
            case ast.FunctionDef(name) if name == "__init__" or not name.startswith("_"):
                yield owner + name + ("" if node.decorator_list else _signature(node))
            case ast.ClassDef(name) if not name.startswith("_"):
                yield name
                yield from _names(node.body, name + ".")
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name), value=ast.Constant()):
                if not name.startswith("_") and name != "TYPE_CHECKING":
                    yield owner + name
            case ast.AnnAssign(ast.Name(name)) if not owner and not name.startswith("_"):
                yield name


def main(commit: str) -> None:
    for path in _git("ls-tree", "-r", "--name-only", commit).split():
        if _PUBLIC_FILE.fullmatch(path) and not path.startswith(_NOT_IMPORTABLE):
            module = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
            names = dict.fromkeys(_names(ast.parse(_git("show", f"{commit}:{path}")).body))
            print(module.replace("/", "."), *names)


if __name__ == "__main__":
    main(sys.argv[1])
