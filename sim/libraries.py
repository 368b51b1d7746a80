"""Finds the CircuitPython libraries that pip has installed, without running any."""

import functools
import sys
from importlib import metadata
from pathlib import Path

from sim.firmware._boards import MODULES

_FOR_THE_DESKTOP = ("circuitpython_stubs-", "circuitpython_typing-")


@functools.cache
def installed() -> dict[str, metadata.Distribution]:
    """By the name that is imported. A library is known by the word CircuitPython in its name on PyPI."""
    found: dict[str, metadata.Distribution] = {}
    for record in (each for folder in sys.path for each in sorted(Path(folder).glob("*.dist-info"))):
        name = record.name.lower()
        if "circuitpython" in name and not any(part in name for part in _FOR_THE_DESKTOP):
            distribution = metadata.PathDistribution(record)
            for file in distribution.files or ():
                top = file.parts[0].removesuffix(".py")
                if file.suffix == ".py" and top.isidentifier() and top not in MODULES:
                    found.setdefault(top, distribution)
    return found


def origin(path: str) -> Path | None:
    """Where a file or folder of a board's lib/ is installed."""
    distribution = installed().get(path.partition("/")[0].removesuffix(".py"))
    return Path(str(distribution.locate_file(path))) if distribution else None


def has(module: str) -> bool:
    stem = origin(module.replace(".", "/"))
    return bool(stem and (stem.is_dir() or stem.with_suffix(".py").is_file()))
