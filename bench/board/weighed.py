"""Replays, and weighs the live heap after each frame that may have changed it."""

import builtins
import gc
import sys

import micropython

from bench.board import hollow, rig

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

used: "Any" = gc.mem_alloc  # type: ignore[attr-defined]
list_names: "Any" = micropython.qstr_info  # type: ignore[attr-defined]


def make_room_for_names() -> None:
    """Intern names until a table opens that will hold all of the game's. bench/heap.py adds a board's."""
    before = used()
    for number in range(1 << 16):
        hasattr(sys, f"_{number}")
        if number & 15 == 15:
            if used() - before > 24_000:
                return
            before = used()


def main() -> "Iterator[None]":
    weigh = set(rig.job["weigh"])
    rig.job["shift"] = bytes(rig.job["shift"])
    builtins.open = hollow.File  # type: ignore[assignment]
    make_room_for_names()
    list_names(1)
    print("@begin")
    gc.collect()
    yield
    empty = used()
    app = getattr(__import__("engine.start").start, rig.job["power_on"])()
    for frame in range(len(rig.held)):
        rig.prepare(frame)
        before = used() if frame in weigh else 0
        getattr(app, rig.job["frame"])()
        if frame in weigh:
            allocated = used() - before
            gc.collect()
            yield
            rig.say("heap", [frame, used() - empty, allocated])
    list_names(1)
    rig.say_ending()
