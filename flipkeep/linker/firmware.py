"""The names that belong to the firmware, which the linker must leave alone."""

import functools
from collections.abc import Iterable
from pathlib import Path

from flipkeep.linker.graphs import reach

#: The firmware looks these up on objects that it is given: streams, mappings, generators and errors.
CALLED_BY_FIRMWARE = ("close", "ioctl", "keys", "read", "readinto", "send", "throw", "write")


@functools.cache
def _table() -> dict[str, list[str]]:
    """For each module its names, and with a `+` the modules whose objects it hands out."""
    lines = Path(__file__).with_name("firmware_names.txt").read_text().splitlines()
    return {module: names for module, *names in map(str.split, lines) if module != "#"}


def knows(module: str) -> bool:
    return module.partition(".")[0] in _table()


def names(modules: Iterable[str]) -> set[str]:
    """Every attribute of every object that a program can get from these modules."""
    table = _table()
    starts = {"builtins", *(module.partition(".")[0] for module in modules)} & table.keys()
    found = reach(starts, lambda module: [name[1:] for name in table[module] if name.startswith("+")])
    return {name for module in found for name in table[module] if not name.startswith("+")}
