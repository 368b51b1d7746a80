"""From a file to a JSON value and back."""

import json
import os
import sys
from typing import Any

from flipkeep.records.errors import NoRecord
from flipkeep.wording import escaped

LARGEST_FILE = 2**20
_STANDARD_INPUT = "-"


class WrittenObject(dict[str, Any]):
    """A JSON object that remembers its keys as written, because a dict hides a repeated one."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def name_of(path: str | os.PathLike[str]) -> str:
    """The file's name for a message, with anything that a terminal would act on spelled out."""
    if os.fspath(path) == _STANDARD_INPUT:
        return "standard input"
    return escaped(os.fspath(path))


def load(path: str | os.PathLike[str]) -> object:
    try:
        return json.loads(_content(path), object_pairs_hook=WrittenObject)
    except json.JSONDecodeError as error:
        raise NoRecord(_syntax_fault(error) if error.doc.strip() else "the file is empty") from None
    except UnicodeDecodeError as error:
        raise NoRecord(
            f"byte {error.start + 1} is not {error.encoding} text: save the file as UTF-8"
        ) from None
    except ValueError:  # Python limits the digits of an integer
        raise NoRecord("it holds a number that is too long") from None


def _content(path: str | os.PathLike[str]) -> bytes:
    piped = os.fspath(path) == _STANDARD_INPUT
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


def _syntax_fault(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 20].partition("\n")[0].rstrip()
    cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
    where = f"line {error.lineno}, column {error.colno}"
    return f"not JSON at {where}: {cause}, found {json.dumps(found) if found else 'nothing more'}"


def lay_out(document: dict[str, Any]) -> str:
    """A line for each key, and for each move and deck. `json.dumps` escapes every control code."""
    entries = []
    for key, value in document.items():
        try:
            written = json.dumps(value, allow_nan=False)
        except (ValueError, RecursionError):  # 1e999 is read as infinity, which JSON lacks
            raise NoRecord(f"{json.dumps(key)} holds a value that is too large to write back") from None
        if key in ("moves", "decks") and isinstance(value, list) and value:
            written = "[\n" + ",\n".join(f"  {json.dumps(item)}" for item in value) + "\n ]"
        entries.append(f" {json.dumps(key)}: {written}")
    return "{\n" + ",\n".join(entries) + "\n}\n"
