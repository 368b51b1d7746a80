"""Checks of a JSON value's shape, from which each game composes its format.

A check takes a value and the name of the field that holds it. It returns the value with the format's
keys and words in lower case, or raises NoRecord.
"""

import json
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import Any

from flipkeep.records.errors import NoRecord
from flipkeep.records.text import WrittenObject

Object = dict[str, Any]
Check = Callable[[object, str], Any]
_LONGEST_QUOTE = 40


def quote(value: object) -> str:
    """A value from a file, short and safe to print."""
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    written = json.dumps(value)
    return written if len(written) <= _LONGEST_QUOTE else written[:_LONGEST_QUOTE] + "..."


def plain(word: str) -> str:
    """Letter case, and spaces round a word, make no difference."""
    return word.strip().lower()


def fault(field: str, problem: str) -> NoRecord:
    return NoRecord(f"{field or 'the record'} {problem}")


def integer(value: object, field: str) -> int:
    if type(value) is not int:  # True is an int too
        remedy = f"; write {quote(int(value))}" if isinstance(value, float) and value.is_integer() else ""
        raise fault(field, f"must be an integer, not {quote(value)}{remedy}")
    return value


def boolean(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise fault(field, f"must be true or false, not {quote(value)}")
    return value


def word(*words: str) -> Check:
    def check(value: object, field: str) -> str:
        if not isinstance(value, str) or plain(value) not in words:
            choices = f"{', '.join(words[:-1])} or {words[-1]}"
            raise fault(field, f"must be {choices}, not {quote(value)}")
        return plain(value)

    return check


def list_of(entry: Check, *lengths: int) -> Check:
    """A list with one of these lengths, or with any length if none is given."""

    def check(value: object, field: str) -> list[Any]:
        if not isinstance(value, list):
            raise fault(field, f"must be a list, not {quote(value)}")
        if lengths and len(value) not in lengths:
            wanted = lengths[0] if len(lengths) == 1 else f"{lengths[0]} to {lengths[-1]}"
            raise fault(field, f"must have {wanted} entries, not {len(value)}")
        return [entry(item, f"{field} #{number}") for number, item in enumerate(value, 1)]

    return check


def different(entries: Check) -> Check:
    """A list, as checked by `entries`, that holds nothing twice."""

    def check(value: object, field: str) -> list[Any]:
        items: list[Any] = entries(value, field)
        for item, count in Counter(items).items():
            if count > 1:
                raise fault(field, f"holds {quote(item)} more than once")
        return items

    return check


def shuffle_of(numbers: Collection[int]) -> Check:
    """Each of these numbers once, in any order."""
    entries = list_of(integer, len(numbers))

    def check(value: object, field: str) -> list[int]:
        items: list[int] = entries(value, field)
        if lacking := set(numbers) - set(items):
            extra = next(iter(Counter(items) - Counter(numbers)))
            holds = f"{extra} more than once" if extra in numbers else quote(extra)
            raise fault(field, f"holds {holds} and lacks {min(lacking)}")
        return items

    return check


def fields(required: Mapping[str, Check], optional: Mapping[str, Check] | None = None) -> Check:
    """An object. Keys that the format does not know are passed on as they are."""
    known = {**required, **(optional or {})}

    def check(value: object, field: str) -> Object:
        if not isinstance(value, dict):
            raise fault(field, f"must be an object, not {quote(value)}")
        found: Object = {}
        for written, item in value.pairs if isinstance(value, WrittenObject) else value.items():
            key = plain(written)
            if key not in known:
                found[written] = item
                continue
            name = f"{field} > {key}" if field else key
            checked = known[key](item, name)
            if found.setdefault(key, checked) != checked:
                raise fault(name, "is given twice, with different values")
        for key in required:
            if key not in found:
                raise fault(field, f'has no "{key}"')
        return found

    return check


def either(move: Object, field: str, one: str, other: str) -> None:
    if one in move and other in move:
        raise fault(field, f'has both "{one}" and "{other}"')
    if one not in move and other not in move:
        raise fault(field, f'has neither "{one}" nor "{other}"')
