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
inspect: "Any" = micropython
_LARGE = 1024  # a map of the heap is slow, and less than this since the last weighing holds no large block


class Saves:
    def __init__(self) -> None:
        self.bytes = 0

    def begin(self) -> None:
        self.bytes -= used()

    def end(self) -> None:
        self.bytes += used()


def make_room_for_names() -> None:
    """Intern names until a table opens that will hold all of the game's. bench/heap.py adds a board's."""
    before = used()
    for number in range(1 << 16):
        hasattr(sys, f"_{number}")
        if number & 15 == 15:
            if used() - before > 24_000:
                return
            before = used()


def list_names(topic: str) -> None:
    print("@begin", topic)
    inspect.qstr_info(1)
    print("@end")


def list_blocks() -> None:
    if rig.job.get("blocks"):
        print("@begin blocks")
        inspect.mem_info(1)
        print("@end")


def main() -> "Iterator[None]":
    weigh = rig.job["weigh"]
    saves = Saves()
    rig.job["shift"] = bytes(rig.job["shift"])
    builtins.open = hollow.File  # type: ignore[assignment]
    make_room_for_names()
    list_names("names")
    gc.collect()
    yield
    empty = used()
    app = rig.start()
    list_blocks()
    run_frame = rig.frame_of(app)
    rig.around(type(rig.part(app, "saver")), "save", saves.begin, saves.end)
    # The loop below runs a load's stages, since this port can collect only while the task yields.
    loader = rig.part(app, "loader")
    setattr(type(loader), rig.short("load"), lambda _: setattr(app, rig.short("next_scene"), None))
    at = live = 0
    for frame in range(len(rig.held)):
        rig.prepare(frame)
        peak = 0
        if rig.part(app, "next_scene"):
            for _ in rig.part(loader, "stages")():
                list_blocks()
                gc.collect()
                yield
                peak = max(peak, used() - empty)
            setattr(app, rig.short("next_scene"), True)  # for the rest of what the frame does at a load
        run_frame()
        if at < len(weigh) and frame == weigh[at]:
            at += 1
            if used() - live > _LARGE:
                list_blocks()
            gc.collect()
            yield
            live = used()
            rig.say("heap", [frame, live - empty, max(peak, live - empty + saves.bytes)])
            saves.bytes = 0
    list_names("names")
    rig.say_ending(app)
