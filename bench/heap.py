"""The live heap, weighed on the 32-bit MicroPython."""

from bench.micropython import MicroPython, Output
from bench.recording import Recording
from flipkeep.linker import forms

_BLOCK = 16
_HEAP = 640 << 10  # room for the rig and a load's garbage. Each weighing sweeps all of it.
# The collector keeps garbage that some bytes happen to spell the address of. That depends on where things
# lie, and only adds, so each frame is weighed with the game at three addresses and the least weight counts.
_SHIFTS = (0, 50_000, 1_000_000)


def weigh(python: MicroPython, recording: Recording, enough: int = 0) -> dict[int, int]:
    """Bytes in use, by frame. It tries no further address once they are all down to `enough`.

    Play allocates nothing, so in a game only loads and whole saves can change the heap. All that such a save
    allocates is counted.
    """
    frames = recording.frames
    chosen = [
        index
        for index, frame in enumerate(frames)
        if frame.loads or frame.saves or ((frame.held or frame.becomes) and not frame.in_game)
    ]
    names = {name: python.drive.short_names.get(name, name) for name in ("power_on", "frame")}
    least: dict[int, int] = {}
    for shift in _SHIFTS:
        output = python.run("weighed", recording.job(weigh=chosen, shift=shift, **names), heap=_HEAP + shift)
        recording.check(output)
        table = _bytes_of_names(python.drive.names, output)
        for index, live, allocated in output.said("heap"):
            weight = table + live + allocated * (frames[index].saves and not frames[index].loads)
            least[index] = min(weight, least.get(index, weight))
        if max(least.values()) <= enough:
            break
    return least


def _bytes_of_names(ours: set[str], output: Output) -> int:
    """A board's table of names, plus the letters that the rig had first, less those in the firmware."""
    split = output.lines.index("@begin")
    before, after = (
        {line.strip()[2:-1] for line in lines if line.startswith("Q(")}
        for lines in (output.lines[:split], output.lines[split:])
    )
    built_in = set(forms.FREE_ON_OUR_OBJECTS)
    on_a_board = (after - before | before & ours) - built_in
    total = sum(len(name) + 1 for name in on_a_board) - sum(len(name) + 1 for name in after - before)
    names, entries = len(on_a_board), 20
    while names > 0:  # as py/qstr.c grows it: pools of 20, 40, 80... entries of 6 bytes
        total += -(-(28 + 6 * entries) // _BLOCK) * _BLOCK
        names -= entries
        entries *= 2
    return total
