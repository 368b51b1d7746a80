"""Gets ready for the real code.py, whose every sleep then ends a frame and brings the next one's buttons.

The heap is locked in the frames of play. If the job says `count`, it is left open and its bytes are counted.
"""

import binascii
import builtins
import gc
import sys

import micropython

from bench.board import rig
from sim.firmware._chip import chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_heap: "Any" = micropython
_used: "Any" = gc.mem_alloc  # type: ignore[attr-defined]
_guarded = binascii.unhexlify(rig.job["guarded"])
_counts = rig.job["count"]
_frame = _before = 0


class _NeverRaised(Exception):
    """The game's `MemoryError`. It must not hide an allocation by recovering from the locked heap."""


def _begin_frame() -> None:
    global _before
    rig.prepare(_frame)
    rig.host.begin()
    if _guarded[_frame] and _counts:
        _before = _used()
    elif _guarded[_frame]:
        _heap.heap_lock()


def _sleep(seconds: float) -> None:
    global _frame
    if _frame == len(rig.held):
        raise SystemExit
    if _guarded[_frame] and not _counts:
        _heap.heap_unlock()
    elif _guarded[_frame] and (allocated := _used() - _before):
        rig.say("allocated", [_frame, allocated])
    if chip.console:
        print(chip.console)
        raise SystemExit
    rig.host.end()
    _frame += 1
    if _frame == len(rig.held):
        rig.say_ending()
        raise SystemExit
    _begin_frame()


def unlock() -> None:
    """This port hangs if a program ends in an error while the heap is locked."""
    _heap.heap_lock()
    while _heap.heap_unlock():
        pass


def main() -> "Iterator[None]":
    sys.modules["time"].sleep = _sleep  # type: ignore[attr-defined]
    builtins.MemoryError = _NeverRaised  # type: ignore[assignment,misc]
    yield
    _begin_frame()
