"""What goes to the display, by the firmware's rules for dirty rectangles, which the stand-ins follow."""

from bench.drive import Drive
from bench.recording import Recording
from bench.wasm import RunFailed
from flipkeep.hands import FRAME_MS


def cursor_step(drive: Drive, recording: Recording, board: str) -> tuple[float, str]:
    """The most that a step of a cursor redraws, in percent of that board's screen, and where."""
    machine = drive.machine(board)
    app = machine.load("engine.start").power_on()
    most = 0, ""
    for index, frame in enumerate(recording.frames):
        recording.press(machine, index)
        machine.advance(FRAME_MS)
        app.frame()
        if frame.steps:
            most = max(most, (machine.pixels_sent, f"{recording.where(index)}, on {board}"))
    if app.keep.pack().hex() != recording.ending[0]:
        raise RunFailed(f"{recording.name} ended otherwise on {board}")
    return 100 * most[0] / (machine.display.width * machine.display.height), most[1]


def idle_tiles(recording: Recording) -> int:
    return sum(frame.tiles + frame.pixels for frame in recording.frames if frame.idle)
