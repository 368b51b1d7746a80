"""Follows links."""

from collections.abc import Callable, Iterable


def reach(starts: Iterable[str], onward: Callable[[str], Iterable[str]]) -> set[str]:
    found = set(starts)
    unread = list(found)
    while unread:
        new = set(onward(unread.pop())) - found
        found |= new
        unread += new
    return found
