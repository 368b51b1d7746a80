"""Strict stand-ins for CircuitPython's built-in modules, in Python that MicroPython also runs.

A file without a leading underscore is the module of that name. `_chip.chip` is the hardware behind them all.
On the desktop each `sim.machine.Machine` loads its own copy of this package. On MicroPython:

    from sim.firmware import _chip, install
    _chip.chip.power_on(board)  # a `_boards.Board`
    install()
"""

import sys as _sys

from ._boards import DRAWING, MODULES, PINS


def install(names: "tuple[str, ...]" = MODULES) -> None:
    """On MicroPython, makes those stand-ins that the powered board has importable by their own names."""
    from ._chip import chip

    for name in names:
        if name not in chip.missing:
            path = __name__ + (".drawing." if name in DRAWING else ".pins." if name in PINS else ".") + name
            __import__(path)
            _sys.modules[name] = _sys.modules[path]
