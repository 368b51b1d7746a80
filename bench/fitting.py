"""`python -m bench.fitting`: finds the prices of sim/cost_prices.py, and the errors of those in use.

measured/ holds what the emulators timed. `<board id>-<firmware>.txt` is the output of board/scenes.py.
`<board id>.csv` is frames of the game, each with its microseconds and with all that was counted in it.
A count that none of them has keeps its price.
"""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sim.cost import price_ms
from sim.cost_prices import CHIPS, MICROSECONDS
from sim.machine import BOARDS, Machine

MEASURED = sorted(Path(__file__).with_name("measured").iterdir())
_SCENES = Path(__file__).with_name("board") / "scenes.py"
_ROUNDS = 5_000
_FLOOR_US = 5_000  # an error in a shorter time matters no more than in this one


class Sample(NamedTuple):
    name: str
    board: str
    work: Mapping[str, int]
    microseconds: int

    @property
    def error(self) -> float:
        """Of the prices in use, as a share of the measured time."""
        return (1000 * price_ms(self.work, self.board) - self.microseconds) / max(
            self.microseconds, _FLOOR_US
        )


def samples(file: Path) -> list[Sample]:
    lines = file.read_text().splitlines()
    if file.suffix == ".txt":
        return _scenes(lines, *file.stem.split("-"))
    (_, _, *names), *rows = csv.reader(lines)
    return [
        Sample(name, file.stem, dict(zip(names, map(int, counts), strict=True)), int(microseconds))
        for name, microseconds, *counts in rows
    ]


def _scenes(lines: list[str], board: str, firmware: str) -> list[Sample]:
    """Counts each step's work in the simulator. A line is `name: microseconds`, then perhaps pixels sent."""
    source = _SCENES.read_bytes()
    machine = Machine(board, files={"scenes.py": source, "code.py": source}, firmware=int(firmware))
    found = []
    for line, (name, action) in zip(lines, machine.load("scenes").steps(), strict=True):
        microseconds, *pixels = map(int, line.removeprefix(f"{name}:").split())
        machine.meter.take()
        action()
        cost = machine.meter.take()
        if pixels not in ([], [cost.pixels_sent]):
            raise ValueError(f"{name} sends {pixels[0]} pixels on {board}, and {cost.pixels_sent} here")
        found.append(Sample(name, board, cost.work, microseconds))
    return found


def fit(measured: Sequence[Sample]) -> dict[str, float]:
    """Least squares of the errors, each as a share of its time. No price comes out negative."""
    names = sorted({name for sample in measured for name, count in sample.work.items() if count})
    scales = [max(sample.microseconds, _FLOOR_US) for sample in measured]
    goals = [sample.microseconds / scale for sample, scale in zip(measured, scales, strict=True)]
    columns = [
        [sample.work.get(name, 0) / scale for sample, scale in zip(measured, scales, strict=True)]
        for name in names
    ]
    products = [[_dot(one, other) for other in columns] for one in columns]
    wanted = [_dot(column, goals) for column in columns]
    prices = [0.0] * len(names)
    for _ in range(_ROUNDS):  # coordinate descent
        for at, row in enumerate(products):
            prices[at] = max(0.0, prices[at] + (wanted[at] - _dot(row, prices)) / row[at])
    return dict(zip(names, prices, strict=True))


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(map(float.__mul__, one, other))


def main() -> None:
    runs = {file.name: samples(file) for file in MEASURED}
    every = [sample for run in runs.values() for sample in run]
    fits = [fit([sample for sample in every if BOARDS[sample.board].mcu == chip]) for chip in CHIPS]
    for name, known in (dict.fromkeys([*fits[0], *fits[1]], (0, 0)) | MICROSECONDS).items():
        prices = [found.get(name, assumed) for found, assumed in zip(fits, known, strict=True)]
        print(f'    "{name}": ({prices[0]:.3g}, {prices[1]:.3g}),')
    for file_name, run in runs.items():
        errors = sorted(abs(sample.error) for sample in run if sample.microseconds > 20_000)
        most = errors[len(errors) * 9 // 10]
        print(f"{file_name}: of {len(errors)} over 20 ms, 9 in 10 within {most:.0%}, all {errors[-1]:.0%}")


if __name__ == "__main__":
    main()
