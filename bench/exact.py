"""Allocation in play, and the depth of the Python stack. Neither depends on the computer."""

from itertools import pairwise

from bench.drive import Drive
from bench.recording import BOARD, Recording
from bench.wasm import MicroPython

_RUN_CODE_PY = """
try:
    exec(compile(open("/code.py").read(), "code.py", "exec"), {"__name__": "__main__"})
except KeyboardInterrupt:
    pass
task.say_stop()
"""


def refused_frame(
    python: MicroPython, drive: Drive, recording: Recording, board: str = BOARD, *, strict: bool = False
) -> str:
    """With the heap locked in every frame of every game: where it was asked for memory, or nothing.

    `strict` runs it on the simulator's own stand-ins, which is slow.
    """
    output = python.run(drive, "locked", recording.job(board, strict=strict))
    for frame in output.said("refused"):
        return recording.where(frame)
    (guarded,) = recording.check(output, board).said("guarded")
    assert guarded >= sum(one.playing and then.playing for one, then in pairwise(recording.frames)) > 0
    return ""


def play_bytes(python: MicroPython, drive: Drive, recording: Recording) -> int:
    output = recording.check(python.run(drive, "locked", recording.job(count=True)))
    return sum(count for _, count in output.said("allocated"))


def overflow(python: MicroPython, drive: Drive, recording: Recording, stack: int) -> str:
    """Runs the real code.py on a stack of that many bytes. Returns what stopped it early, or nothing."""
    output = python.run(drive, "stacked", recording.job(), stack=stack, program=_RUN_CODE_PY)
    if output.error:
        return output.error
    ((frame, console),) = output.said("stopped")
    return str(console) or ("" if frame == len(recording.frames) else recording.where(frame))


def least_stack(python: MicroPython, drive: Drive, recording: Recording, known: int = 512) -> int:
    """The stack that is enough, to 32 bytes, if `known` is not."""
    too_small, enough = known, 4096
    if not overflow(python, drive, recording, known):
        return known
    while enough - too_small > 32:
        middle = (too_small + enough) // 64 * 32
        too_small, enough = (
            (middle, enough) if overflow(python, drive, recording, middle) else (too_small, middle)
        )
    return enough
