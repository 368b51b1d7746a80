"""Reads what games declare in setup.py without running them, and finds the art that a drive needs."""

import ast
import struct
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

from engine.challenge_file import ART, HEADER
from packer.errors import Refusal

#: The ending of the file that each of the canvas's calls opens.
_FORMS = {"sheet": ".bin", "reel": ".reel"}


def declared(source: bytes, where: str, name: str) -> Any:  # noqa: ANN401  (any literal)
    """The value that a setup.py gives to `name`, or None."""
    try:
        for statement in ast.parse(source, where).body:
            match statement:
                case ast.Assign([ast.Name(found)], value) if found == name:
                    result = ast.literal_eval(value)
                    if name == "ART" and not isinstance(result, tuple):
                        raise Refusal(f'{where}, line {value.lineno}: ART is a tuple, like ("tiles",).')
                    return result
    except SyntaxError as error:
        raise Refusal(f"{where}, line {error.lineno}: {error.msg}") from None
    except ValueError:
        raise Refusal(f"{where}: write {name} out as a literal, since the build reads it.") from None
    return None


def without_unused_art(files: Mapping[str, bytes], sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each sheet is packed in two forms, and a small drive has no room for those that no code opens."""
    opened = {pattern for path, source in sources.items() for pattern in _opened(path, source)}
    for path, content in files.items():
        if path.startswith("engine/challenges/"):
            opened.update(_named_in(content))
    return {
        path: content
        for path, content in files.items()
        if not PurePosixPath(path).match("engine/art/*/*") or any(map(PurePosixPath(path).match, opened))
    }


def _named_in(challenges: bytes) -> list[str]:
    """The files of art that a game's packed challenges have their pages open."""
    start, end = struct.unpack_from("<HH", challenges, HEADER + 4 * challenges[0] + 2 * ART)
    return challenges[start:end].decode().split()


def _opened(path: str, source: bytes) -> Iterator[str]:
    """Patterns for the files of art that a module opens, or has the menus open."""
    in_setup = path.endswith("/setup.py")
    if not (in_setup or any(call.encode() in source for call in _FORMS)):
        return
    for node in ast.walk(ast.parse(source, path)):
        match node:
            case ast.Call(ast.Attribute(attr=call), [ast.Constant(str(name))], []) if call in _FORMS:
                yield name + _FORMS[call]
            # A name that a game works out could be any. The menus take theirs from a setup, as below.
            case ast.Call(ast.Attribute(attr=call)) if call in _FORMS and path.startswith("engine/games/"):
                yield "*" + _FORMS[call]
            case ast.Assign([ast.Name("ART")], ast.Tuple([ast.Constant(str(name)), *_])) if in_setup:
                yield name + ".reel"
