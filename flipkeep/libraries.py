"""Finds the modules of the installed CircuitPython libraries that a board really imports."""

import ast
import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from flipkeep import mpy
from flipkeep.errors import Refusal
from sim.libraries import installed, origin

PREFIX = "adafruit_"
#: Where our copies go on the drive. code.py puts it first on the path.
FOLDER = "flipkeep/lib"
#: The libraries that Flipkeep itself imports, and their distributions. pyproject.toml pins them.
DISTRIBUTIONS = {
    "adafruit_display_text": "adafruit-circuitpython-display-text",
    "adafruit_displayio_layout": "adafruit-circuitpython-displayio-layout",
}
_LICENCES = ("LICEN", "COPYING")
_MIT_TERMS = "Permission is hereby granted"
_HOLDER = re.compile(r"FileCopyrightText:(?: *Copyright)?(.*)")


def sources_used_by(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The library sources that `sources` import, directly or not. Both are keyed by drive path."""
    for library in DISTRIBUTIONS.keys() - installed().keys():
        raise Refusal(f"{DISTRIBUTIONS[library]} is not installed. Reinstall Flipkeep.")
    found: dict[str, bytes] = {}
    unread = list(sources.items())
    while unread:
        importer, source = unread.pop()
        for module in _imports(mpy.parse(source, importer), importer):
            for path, file in _files_run_by(module):
                if path not in found:
                    found[path] = file.read_bytes()
                    unread.append((path, found[path]))
    return found


def are_pinned(sources: Mapping[str, bytes]) -> bool:
    """Are all of these from the libraries that Flipkeep itself uses?"""
    return all(path.split("/")[1] in DISTRIBUTIONS for path in sources)


def licences(ours: bytes, sources: Mapping[str, bytes]) -> bytes:
    """Our licence and those of the libraries in `sources`. Terms that several share follow their notices."""
    notices: dict[str, list[str]] = {}
    wordings: dict[str, str] = {}
    for name, licence, holders in [("Flipkeep", ours.decode(), []), *_licences(sources)]:
        notice, start, rest = licence.partition(_MIT_TERMS)
        terms = " ".join(rest.split())
        wordings.setdefault(terms, start + rest.rstrip())
        lines = notice.replace("\n\n", "\n").splitlines() if terms else licence.rstrip().splitlines()
        notices.setdefault(terms, []).append("\n".join([f"{name}:", *lines, *holders]))
    paragraphs = (text for terms in notices for text in (*notices[terms], wordings[terms]) if text)
    return "\n\n".join(paragraphs).encode() + b"\n"


def _licences(sources: Mapping[str, bytes]) -> Iterator[tuple[str, str, list[str]]]:
    """Each library's name and licence, and the copyright lines that compiling strips from its modules."""
    for library, distribution in sorted(installed().items()):
        places = (f"lib/{library}/", f"lib/{library}.py")
        modules = [source for path, source in sources.items() if path.startswith(places)]
        if not modules:
            continue
        files = [file for file in distribution.files or () if file.name.upper().startswith(_LICENCES)]
        stated = distribution.metadata.get_all("License-Expression") or distribution.metadata.get_all(
            "License"
        )
        licence = "\n".join(
            [file.read_text("utf-8") for file in files] or stated or ["It states no licence."]
        )
        holders = {holder for source in modules for holder in _HOLDER.findall(source.decode())}
        yield library, licence, [f"Copyright {holder.strip()}" for holder in sorted(holders)]


def set_apart(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same files with the libraries out of lib/, where part of one would pass for the owner's whole."""
    return {
        FOLDER + path.removeprefix("lib") if _is_borrowed(path) else path: content
        for path, content in files.items()
    }


def _is_borrowed(path: str) -> bool:
    return path.startswith("lib/") and not path.startswith("lib/handheld/")


def _files_run_by(module: str) -> Iterator[tuple[str, Path]]:
    """Importing a.b.c runs a, a.b and a.b.c. The last part may be a mere name, which has no file."""
    parts = module.split(".")
    for depth in range(1, len(parts) + 1):
        stem = "/".join(parts[:depth])
        for name in (f"{stem}/__init__.py", f"{stem}.py"):
            if (file := origin(name)) and file.is_file():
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
                if ast.unparse(statement).startswith(("from typing ", "import typing")):
                    unreached = node.body[index:]
                    break
        for child in ast.iter_child_nodes(node):
            if child not in unreached:
                yield from _imports(child, importer)
