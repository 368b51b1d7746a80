"""The same games of Dungeon Flip through Flipkeep, and through a screen written the usual way."""

from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

from bench import exact, heap, speed
from bench.board_time import PYTHON_MS
from bench.drive import Drive
from bench.recording import BOARD, Recorder, record
from bench.scenarios import DUNGEON, leave
from bench.wasm import MicroPython, RunFailed
from sim.machine import Machine

_DEALS = (7, 8, 9)
_HEAP = 640 << 10  # each count of its bytes walks all of it


@dataclass
class Side:
    bytes_a_move: float
    passes_a_move: float
    heap_bytes: int
    ms_a_move: float = 0.0  # modelled, pixels included


def compare(python: MicroPython, drive: Drive, repeats: int) -> tuple[Side, Side]:
    """Ours, then the usual way. A move lasts from its press to the end of its animation and redrawing."""
    games: list[tuple[dict[str, object], list[int]]] = []
    moving: list[int] = []

    def play(hands: Recorder) -> None:
        hands.choose("Settings", "Sound")  # off, since the baseline has none
        hands.press("b")
        for deal in _DEALS:
            hands.start(DUNGEON, deal)
            game = hands.table.game
            moves = []
            while True:
                (move,) = hands.advice()
                hands.make([move])
                if game.over:  # the last move brings another screen, which the baseline lacks
                    break
                frames = hands.recording.frames
                pressed = max(index for index, frame in enumerate(frames) if frame.held)
                moving.extend(range(pressed, len(frames)))
                moves.append(move)
                face_up = [place for place in range(16) if game.face_up[place]]
            games.append(({"board": BOARD, "layout": list(game.layout), "moves": moves}, face_up))
            hands.idle(20)
            leave(hands)

    recording = record(drive, "baseline", play)
    passes = speed.time_frames(python, drive, recording, repeats)
    weighing = heap.weigh(python, drive, recording)

    times: list[float] = []
    weights = []
    for job, face_up in games:
        job |= speed.REFERENCE
        output = python.run(drive, "compared", job, heap=_HEAP).checked("the baseline")
        if output.said("face_up") != [face_up]:
            raise RunFailed("the baseline did not reach Flipkeep's position")
        weights += output.said("moves")[0]
        runs = [python.run(drive, "compared", job | {"timed": True}, heap=_HEAP) for _ in range(repeats)]
        references = [run.said("references")[0] for run in runs]
        whole, native = (
            speed.in_passes([[move[field] for move in run.said("moves")[0]] for run in runs], references)
            for field in (0, 1)
        )
        times += [spent - spared for spent, spared in zip(whole, native, strict=True)]
    # The baseline has no loop that reads buttons and sleeps, so ours is taken off.
    idle = min(spent for spent, frame in zip(passes, recording.frames, strict=True) if frame.idle)
    ours = Side(
        exact.play_bytes(python, drive, recording) / len(times),
        sum(passes[index] - idle for index in moving) / len(times),
        max(live for index, live in weighing.live.items() if recording.frames[index].playing),
    )
    usual = Side(mean(move[2] for move in weights), mean(times), max(move[3] for move in weights))
    drawing = (recording.frames[index].pixel_ms for index in moving if recording.frames[index].pixels)
    for side, pixel_ms in ((ours, sum(drawing)), (usual, sum(_usual_pixel_ms(job) for job, _ in games))):
        side.ms_a_move = pixel_ms / len(times) + side.passes_a_move * PYTHON_MS["passes"]
    return ours, usual


def _usual_pixel_ms(job: dict[str, Any]) -> float:
    """By the same model as ours, over the frames that draw."""
    machine = Machine(BOARD, files={"usual.py": (Path(__file__).parent / "board/usual.py").read_bytes()})
    machine.display.auto_refresh = False
    usual = machine.load("usual")
    screen = usual.Screen(
        usual.Game(job["layout"]), machine.load("terminalio").FONT, machine.load("displayio").TileGrid
    )
    machine.display.refresh()
    meter, spent = machine.meter, 0.0
    for move in job["moves"]:
        for _ in screen.play(move):
            machine.display.refresh()
            cost = meter.take()
            spent += cost.ms if cost.areas else 0
    return spent
