"""What goes to the display, by the firmware's rules for dirty rectangles, which the stand-ins follow."""

from itertools import pairwise

from bench.drive import Drive
from bench.recording import Recording
from bench.wasm import RunFailed
from flipkeep.hands import FRAME_MS
from sim.machine import BOARDS


def cursor_step(drive: Drive, recording: Recording, board: str) -> tuple[float, str]:
    """The most that a step of a cursor redraws, in percent of that board's screen, and where."""
    if board == recording.board:
        steps = [(frame.pixels, index) for index, frame in enumerate(recording.frames) if frame.steps]
    else:
        steps = _steps_elsewhere(drive, recording, board)
    pixels, index = max(steps, default=(0, 0))
    return 100 * pixels / (BOARDS[board].width * BOARDS[board].height), recording.where(index)


def _steps_elsewhere(drive: Drive, recording: Recording, board: str) -> list[tuple[int, int]]:
    """Replays the buttons, which works only where the other board's screens take as many frames."""
    machine = drive.machine(board)
    app = machine.load("engine.start").power_on()
    steps = []
    for index, frame in enumerate(recording.frames):
        recording.press(machine, index)
        machine.advance(FRAME_MS)
        app.frame()
        if frame.steps:
            steps.append((machine.pixels_sent, index))
    if app.keep.pack().hex() != recording.ending[0]:
        raise RunFailed(f"{recording.name} ended otherwise on {board}")
    return steps


def idle_tiles(recording: Recording) -> int:
    """An autosave changes its mark, in its own frame and the next."""
    return sum(
        frame.tiles + frame.pixels
        for before, frame in pairwise(recording.frames)
        if frame.idle and not (frame.saves or before.saves)
    )
