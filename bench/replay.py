"""Replays a recording through the real code.py on MicroPython: its work, its allocations and its stack."""

from dataclasses import dataclass

from bench.micropython import MicroPython
from bench.recording import Frame, Recording
from sim.cost import price_ms


@dataclass
class Replay:
    work: list[dict[str, int]]  # of each frame, the firmware's included
    ms: list[float]  # the same, priced
    allocated: dict[int, int]  # bytes, by frame of play
    stack: int


def replay(python: MicroPython, recording: Recording, stack: int = 2048) -> Replay:
    """Counting bytes is slow, so it first asks whether play runs with the heap locked."""
    job = recording.job(guarded=bytes(frame.guarded for frame in recording.frames).hex(), count=False)
    output = python.run("played", job, stack=stack)
    allocated = {}
    if not output.said("ending"):
        refused_at = len(output.work)
        output = python.run("played", job | {"count": True}, stack=stack)
        allocated = {refused_at: 16} | dict(output.said("allocated"))  # a block, if it was freed at once
    recording.check(output)
    frames = zip(recording.frames, output.work, strict=True)
    work = [_work(frame, counted) for frame, counted in frames]
    return Replay(work, [price_ms(each, recording.target.board) for each in work], allocated, output.stack)


def _work(frame: Frame, counted: dict[str, int]) -> dict[str, int]:
    """The interpreter runs from flash through a small cache, so a call costs more in varied work.

    A long loop in a load, such as a replay, fits that cache as play does.
    """
    in_loops = counted.pop("calls_in_loops", 0)
    if frame.loads:
        counted |= {"calls": in_loops, "calls_in_loads": counted["calls"] - in_loops}
    elif not frame.guarded and (frame.held or frame.becomes):
        counted["calls_in_menus"] = counted.pop("calls")
    elif frame.cost.areas or frame.puts_off:
        counted["calls_that_draw"] = counted.pop("calls")
    return {**frame.cost.work, **counted}
