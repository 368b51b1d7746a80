"""From a file to a JSON value and back, whatever editor saved it and whatever it holds."""

import json
import os
import re
import sys
from typing import Any

from flipkeep.output import escaped
from flipkeep.records.errors import NoRecord

LARGEST_FILE = 2**20
DEEPEST_NESTING = 100
_TOO_DEEP = f"lists and objects are nested more than {DEEPEST_NESTING} deep"
_STANDARD_INPUT = "-"
_MOST_DIGITS = 600  # under the lowest limit that Python's int() can be given


class WrittenObject(dict[str, Any]):
    """A JSON object that remembers its keys as written, because a dict hides a repeated one."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def name_of(path: str | os.PathLike[str]) -> str:
    """The file's name for a message, with anything that a terminal would act on spelled out."""
    if path == _STANDARD_INPUT:
        return "standard input"
    return escaped(os.fspath(path))


def load(path: str | os.PathLike[str]) -> object:
    source = re.sub("\r\n?", "\n", _decode(_content(path)))  # so that errors name the right line
    if not source.strip():
        raise NoRecord("the file is empty")
    try:
        value = json.loads(source, object_pairs_hook=WrittenObject, parse_int=_integer, parse_float=_finite)
    except json.JSONDecodeError as error:
        raise NoRecord(_syntax_fault(error)) from None
    except RecursionError:
        raise NoRecord(_TOO_DEEP) from None
    _check_depth(value)
    return value


def _finite(digits: str) -> float:
    """1e999 would become infinity, which cannot be written back as JSON."""
    return max(-sys.float_info.max, min(float(digits), sys.float_info.max))


def _content(path: str | os.PathLike[str]) -> bytes:
    piped = path == _STANDARD_INPUT
    if piped and sys.stdin is None:
        raise NoRecord("it is closed")
    if not piped and os.path.isdir(path):  # Windows would say "permission denied"
        raise NoRecord("a directory, not a record file")
    try:
        # One byte over the limit tells, even if the file is an endless stream.
        if piped:
            content = sys.stdin.buffer.read(LARGEST_FILE + 1)
        else:
            with open(path, "rb") as file:
                content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise NoRecord(f"cannot be read: {error.strerror}") from None
    if len(content) > LARGEST_FILE:
        raise NoRecord("over 1 MB, which is too large for a record")
    return content


def _decode(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        # All that a record means is ASCII, so a note in an old Windows encoding must not spoil it.
        return content.decode("cp1252" if encoding == "utf-8" else encoding, "replace")


def _syntax_fault(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 20].partition("\n")[0]
    cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
    where = f"line {error.lineno}, column {error.colno}"
    return f"not JSON at {where}: {cause}, found {json.dumps(found) if found else 'nothing more'}"


def _integer(digits: str) -> int:
    """Cut short, a huge number is just as far out of range, and is quick to convert."""
    return int(digits[:_MOST_DIGITS])


def _check_depth(value: object) -> None:
    """The parser's own limit differs from one Python to the next."""
    layer = [value]
    for _ in range(DEEPEST_NESTING):
        objects = [inner for outer in layer if isinstance(outer, dict) for inner in outer.values()]
        layer = objects + [inner for outer in layer if isinstance(outer, list) for inner in outer]
    if any(isinstance(inner, dict | list) for inner in layer):
        raise NoRecord(_TOO_DEEP)


def lay_out(document: dict[str, Any]) -> str:
    """A line for each key, and for each move and deck. `json.dumps` escapes every control code."""
    entries = []
    for key, value in document.items():
        written = json.dumps(value)
        if key in ("moves", "decks") and isinstance(value, list) and value:
            written = "[\n" + ",\n".join(f"  {json.dumps(item)}" for item in value) + "\n ]"
        entries.append(f" {json.dumps(key)}: {written}")
    return "{\n" + ",\n".join(entries) + "\n}\n"
