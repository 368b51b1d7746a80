"""Replays, timing each frame. Loads and saves are timed apart, and the reference loop is timed in between."""

import builtins
import gc
import io
import sys
from array import array

from bench.board import rig

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def reference_loop(passes: int) -> int:
    buf = bytearray(64)
    t = 0
    for i in range(passes):
        t = (t + buf[i & 63] + 1) & 1023
    return t


class Stopwatch:
    def __init__(self) -> None:
        self.total = self._began = 0

    def start(self) -> None:
        self._began = rig.ticks()

    def stop(self) -> None:
        self.total += max(1, rig.ticks() - self._began & rig.TICKS_MASK)


def keep_files_in_memory() -> None:
    """This port reads files through JavaScript, which costs far more passes than a board's drive."""
    contents = {}

    def open_in_memory(path: str, mode: str = "r") -> "io.BytesIO":
        if path not in contents:
            with io.open(path, "rb") as file:  # noqa: UP020
                contents[path] = file.read()
        return io.BytesIO(contents[path])

    builtins.open = open_in_memory  # type: ignore[assignment]


def main() -> "Iterator[None]":
    keep_files_in_memory()
    app = rig.start()
    resident = modules = list(sys.modules)
    run_frame = rig.frame_of(app)
    ticks = rig.ticks
    loading, saving = Stopwatch(), Stopwatch()
    rig.around(type(app), "_load", loading.start, loading.stop)
    rig.around(type(rig.part(app, "saver")), "save", saving.start, saving.stop)
    frames = array("i", bytes(4 * len(rig.held)))
    references = []
    for frame in range(len(frames)):
        if frame % rig.job["reference_every"] == 0:
            if not rig.part(app, "shelf"):
                gc.collect()
                yield
            began = ticks()
            reference_loop(rig.job["reference_passes"])
            references.append(ticks() - began & rig.TICKS_MASK)
        rig.prepare(frame)
        began = ticks()
        run_frame()
        frames[frame] = (ticks() - began & rig.TICKS_MASK) - loading.total - saving.total
        if loading.total:
            rig.say("load", [frame, loading.total])
        if loading.total or len(sys.modules) != len(modules):
            kept = resident if loading.total else modules
            modules = list(sys.modules)
            rig.say("imported", [frame, [name for name in modules if name not in kept]])
        if saving.total:
            rig.say("save", [frame, saving.total])
        loading.total = saving.total = 0
    rig.say("times", [bytes(frames).hex(), references])
    rig.say_ending(app)
