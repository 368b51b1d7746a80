"""Reads what games declare in setup.py without running them, and finds the art that a drive needs."""

import ast
import re
from collections.abc import Mapping
from typing import Any

from packer.errors import Refusal

_ART_FILE = re.compile(r"engine/art/\d+/(\w+)\.(bin|reel)")
_ART_CALL = re.compile(rb'\.(sheet|reel)\(\s*(?:"(\w+)"\s*\))?')
_NOT_READ = "engine/title/help_pages.py"  # it opens what ART lists first
_FORMS = {b"sheet": "bin", b"reel": "reel"}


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
    opened = set()
    for path, source in sources.items():
        if path.startswith(_NOT_READ):
            continue
        for form, sheet in _ART_CALL.findall(source):
            if not sheet:  # its name is worked out, so it could be any
                return dict(files)
            opened.add((sheet.decode(), _FORMS[form]))
        listed = path.endswith("/setup.py") and declared(source, path, "ART") or ()
        opened.update((name, "reel") for name in listed[:1])
        for name in listed:
            if f"engine/art/8/{name}.bin" not in files:
                raise Refusal(f"{path} lists {name} in ART, but there is no {name}.txt.")
    return {
        path: content
        for path, content in files.items()
        if not (match := _ART_FILE.fullmatch(path)) or match.groups() in opened
    }
