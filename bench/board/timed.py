"""Replays, timing each frame. Loading and saving are left out, and the reference loop is timed in between."""

import gc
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
        self.total += rig.ticks() - self._began & rig.TICKS_MASK


def main() -> "Iterator[None]":
    app = rig.start()
    run_frame = rig.frame_of(app)
    ticks = rig.ticks
    apart = Stopwatch()
    rig.around(type(app), "_load", apart.start, apart.stop)
    rig.around(type(rig.part(app, "saver")), "save", apart.start, apart.stop)
    # The engine's own count of bytes walks the heap, which is far larger here than on a board.
    __import__("engine").app.mem_alloc = int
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
        frames[frame] = (ticks() - began & rig.TICKS_MASK) - apart.total
        apart.total = 0
    rig.say("times", [bytes(frames).hex(), references])
    rig.say_ending(app)
