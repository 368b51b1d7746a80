"""The same games of Dungeon Flip through Flipkeep, and through a screen written the usual way."""

from dataclasses import dataclass
from statistics import mean

from bench import heap, speed
from bench.drive import Drive
from bench.recording import BOARD, Recorder, record
from bench.scenarios import DUNGEON, leave
from bench.wasm import MicroPython, RunFailed

_DEALS = (7, 8, 9)


@dataclass
class Side:
    bytes_a_move: float
    passes_a_move: float
    heap_bytes: int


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
    counted = recording.check(python.run(drive, "locked", recording.job(count=True)))
    weighing = heap.weigh(python, drive, recording)

    times: list[float] = []
    weights = []
    for job, face_up in games:
        job |= speed.REFERENCE
        output = python.run(drive, "compared", job).checked("the baseline")
        if output.said("face_up") != [face_up]:
            raise RunFailed("the baseline did not reach Flipkeep's position")
        weights += output.said("moves")[0]
        runs = [python.run(drive, "compared", job | {"timed": True}) for _ in range(repeats)]
        references = [run.said("references")[0] for run in runs]
        whole, native = (
            speed.in_passes([[move[field] for move in run.said("moves")[0]] for run in runs], references)
            for field in (0, 1)
        )
        times += [spent - spared for spent, spared in zip(whole, native, strict=True)]
    # The baseline has no loop that reads buttons and sleeps, so ours is taken off.
    idle = min(spent for spent, frame in zip(passes, recording.frames, strict=True) if frame.idle)
    ours = Side(
        sum(count for _, count in counted.said("allocated")) / len(times),
        sum(passes[index] - idle for index in moving) / len(times),
        max(live for index, live in weighing.live.items() if recording.frames[index].playing),
    )
    return ours, Side(mean(move[2] for move in weights), mean(times), max(move[3] for move in weights))
