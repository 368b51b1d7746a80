"""Gets ready for the real code.py, whose every sleep then brings the next frame's buttons."""

import sys

from bench.board import rig
from sim.firmware._chip import chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_frame = 0
_nvm = bytearray(len(chip.nvm))


def _sleep(seconds: float) -> None:
    global _frame
    _frame += 1
    if _frame == len(rig.held) or chip.console:
        _nvm[:] = chip.nvm  # before the game saves on its way out
        raise KeyboardInterrupt
    rig.prepare(_frame)


def say_stop() -> None:
    rig.say("stopped", [_frame, chip.console])
    rig.say("nvm", rig.in_hex(_nvm))


def main() -> "Iterator[None]":
    modules: Any = sys.modules
    modules["time"].sleep = _sleep
    modules["gc"] = rig.Collector
    rig.prepare(0)
    yield
