"""Finds the modules of Adafruit's libraries that a board really imports, in the pinned packages."""

import ast
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path, PurePosixPath

from flipkeep import mpy
from flipkeep.errors import Refusal

PREFIX = "adafruit_"
#: Where our copies go on the drive. code.py puts it first on the path.
FOLDER = "flipkeep/lib"
#: The distribution behind each library that device code may import. pyproject.toml pins them.
DISTRIBUTIONS = {
    "adafruit_display_text": "adafruit-circuitpython-display-text",
    "adafruit_displayio_layout": "adafruit-circuitpython-displayio-layout",
}


def sources_used_by(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The library sources that `sources` import, directly or not. Both are keyed by drive path."""
    found: dict[str, bytes] = {}
    unread = list(sources.items())
    while unread:
        importer, source = unread.pop()
        for module in _imports(mpy.parse(source, importer), importer):
            if not module.startswith(PREFIX):
                continue
            for path, file in _files_run_by(module, importer):
                if path not in found:
                    found[path] = file.read_bytes()
                    unread.append((path, found[path]))
    return found


def licences(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each library's licence, followed by the copyright lines that compiling strips from its modules."""
    texts = {}
    for library in DISTRIBUTIONS:
        modules = [source for path, source in sources.items() if path.startswith(f"lib/{library}/")]
        if not modules:
            continue
        licence = _distribution(library).read_text("licenses/LICENSE")
        if licence is None:
            raise Refusal(f"{DISTRIBUTIONS[library]} is installed without its licence. Reinstall Flipkeep.")
        lines = {line for source in modules for line in source.splitlines() if b"FileCopyrightText" in line}
        holders = b"".join(line.lstrip(b"# ") + b"\n" for line in sorted(lines))
        texts[f"lib/{library}/LICENSE.txt"] = licence.encode().rstrip() + b"\n\n" + holders
    return texts


def set_apart(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same files with the libraries out of lib/, where part of one would pass for the owner's whole."""
    return {
        FOLDER + path.removeprefix("lib") if path.startswith(f"lib/{PREFIX}") else path: content
        for path, content in files.items()
    }


def _distribution(library: str) -> metadata.Distribution:
    try:
        return metadata.distribution(DISTRIBUTIONS[library])
    except metadata.PackageNotFoundError:
        raise Refusal(f"{DISTRIBUTIONS[library]} is not installed. Reinstall Flipkeep.") from None


def _files_run_by(module: str, importer: str) -> Iterator[tuple[str, Path]]:
    """Importing a.b.c runs a, a.b and a.b.c. The last part may be a mere name, which has no file."""
    parts = module.split(".")
    if parts[0] not in DISTRIBUTIONS:
        raise Refusal(
            f"{importer} imports {parts[0]}, which the build does not know. "
            "Pin it in pyproject.toml and add it to DISTRIBUTIONS in flipkeep/libraries.py."
        )
    distribution = _distribution(parts[0])
    for depth in range(1, len(parts) + 1):
        stem = "/".join(parts[:depth])
        for name in (f"{stem}/__init__.py", f"{stem}.py"):
            file = Path(str(distribution.locate_file(name)))
            if file.is_file():
                yield f"lib/{name}", file


def _imports(node: ast.AST, importer: str) -> Iterator[str]:
    """The dotted names that can be imported on a board, in functions too."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        folders = PurePosixPath(importer.removeprefix("lib/")).parts[: -node.level] if node.level else ()
        package = ".".join([*folders, node.module] if node.module else folders)
        yield from (f"{package}.{alias.name}" for alias in node.names)
    elif isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
        for statement in node.orelse:
            yield from _imports(statement, importer)
    else:
        # A board has no `typing`, so it never reaches the rest of a `try` block that imports it.
        unreached: list[ast.stmt] = []
        if isinstance(node, ast.Try):
            for index, statement in enumerate(node.body):
                if isinstance(statement, ast.ImportFrom) and statement.module == "typing":
                    unreached = node.body[index:]
                    break
        for child in ast.iter_child_nodes(node):
            if child not in unreached:
                yield from _imports(child, importer)
