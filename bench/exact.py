"""Allocation in play, and the depth of the Python stack. Neither depends on the computer."""

from bench.drive import Drive
from bench.recording import Recording
from bench.wasm import MicroPython, RunFailed

_RUN_CODE_PY = """
try:
    exec(compile(open("/code.py").read(), "code.py", "exec"), {"__name__": "__main__"})
except KeyboardInterrupt:
    pass
task.say_stop()
"""


def refused_frame(
    python: MicroPython, drive: Drive, recording: Recording, board: str = "", *, strict: bool = False
) -> str:
    """With the heap locked in every frame of every game: where it was asked for memory, or nothing.

    `strict` runs it on the simulator's own stand-ins, which is slow.
    """
    output = python.run(drive, "locked", recording.job(board, strict=strict, in_game=_in_game(recording)))
    for frame in output.said("refused"):
        return recording.where(frame)
    (guarded,) = recording.check(output, board).said("guarded")
    assert guarded == sum(frame.in_game for frame in recording.frames) > 0
    return ""


def allocations(python: MicroPython, drive: Drive, recording: Recording) -> dict[int, int]:
    """The bytes that were allocated in play, by frame. Counting is slow, so it first asks if any were."""
    if not refused_frame(python, drive, recording):
        return {}
    output = python.run(drive, "locked", recording.job(count=True, in_game=_in_game(recording)))
    return dict(recording.check(output).said("allocated"))


def play_bytes(python: MicroPython, drive: Drive, recording: Recording) -> int:
    return sum(allocations(python, drive, recording).values())


def _in_game(recording: Recording) -> str:
    return bytes(frame.in_game for frame in recording.frames).hex()


def overflow(python: MicroPython, drive: Drive, recording: Recording, stack: int) -> str:
    """Runs the real code.py on a stack of that many bytes. Returns what stopped it early, or nothing."""
    output = python.run(drive, "stacked", recording.job(), stack=stack, program=_RUN_CODE_PY)
    if output.error:
        return output.error
    ((frame, console),) = output.said("stopped")
    if console or frame != len(recording.frames):
        return str(console) or recording.where(frame)
    (nvm,) = output.said("nvm")
    return "" if nvm == recording.ending[1] else f"{recording.name} left another save than on CPython"


def least_stack(python: MicroPython, drive: Drive, recording: Recording, known: int = 512) -> int:
    """The stack that is enough, to 8 bytes, if `known` is not."""
    too_small, enough = known, 2048
    if not overflow(python, drive, recording, known):
        return known
    if stopped := overflow(python, drive, recording, enough):
        raise RunFailed(f"{recording.name} stops even on a stack of {enough} bytes:\n{stopped}")
    while enough - too_small > 8:
        middle = (too_small + enough) // 16 * 8
        too_small, enough = (
            (middle, enough) if overflow(python, drive, recording, middle) else (too_small, middle)
        )
    return enough
