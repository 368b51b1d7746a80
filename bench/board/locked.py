"""Replays with the heap locked in play, whole saves aside. With `count`, it leaves it open and counts."""

import binascii
import gc

import micropython

from bench.board import rig

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Guard:
    def __init__(self) -> None:
        self.counts = rig.job.get("count")
        self.closed = False
        self.bytes = 0

    def close(self, playing: object) -> None:
        self.closed = bool(playing)
        if playing and self.counts:
            self.bytes -= gc.mem_alloc()  # type: ignore[attr-defined]
        elif playing:
            micropython.heap_lock()  # type: ignore[attr-defined]

    def open(self) -> None:
        if self.closed and self.counts:
            self.bytes += gc.mem_alloc()  # type: ignore[attr-defined]
        elif self.closed:
            micropython.heap_unlock()  # type: ignore[attr-defined]
        self.closed = False


def main() -> "Iterator[None]":
    app = rig.start()
    run_frame = rig.frame_of(app)
    guard = Guard()
    in_game = binascii.unhexlify(rig.job["in_game"])
    frame = guarded = 0
    for owner, name in ((type(app), "_load"), (type(rig.part(app, "saver")), "save")):
        rig.around(owner, name, guard.open, lambda: guard.close(in_game[frame]))
    for frame in range(len(rig.held)):
        rig.prepare(frame)
        guard.close(in_game[frame])
        try:
            run_frame()
        except MemoryError:
            guard.open()
            rig.say("refused", frame)
            return
        finally:
            guarded += guard.closed
            guard.open()
        if guard.bytes:
            rig.say("allocated", [frame, guard.bytes])
            guard.bytes = 0
        if frame & 63 == 0:
            if guard.counts:
                gc.collect()
            yield
    rig.say("guarded", guarded)
    rig.say_ending(app)
