"""Sets the model of the firmware's time beside measurements of bench/board/scenes.py."""

from dataclasses import dataclass
from pathlib import Path

from sim.cost import Cost
from sim.machine import Machine

_SCENES = Path(__file__).with_name("board") / "scenes.py"


@dataclass
class Step:
    name: str
    measured_ms: float
    measured_pixels: int | None
    modelled: Cost


def compare(measurements: Path) -> list[Step]:
    """The file is `<board id>-<9 or 10>.txt`. A line is `name: microseconds`, then perhaps pixels sent."""
    board_id, _, firmware = measurements.stem.rpartition("-")
    source = _SCENES.read_bytes()
    machine = Machine(board_id, files={"scenes.py": source, "code.py": source}, firmware=int(firmware))
    steps = []
    lines = measurements.read_text().splitlines()
    for line, (name, action) in zip(lines, machine.load("scenes").steps(), strict=True):
        measured_name, _, figures = line.partition(": ")
        if measured_name != name:
            raise ValueError(f"{measurements} has {measured_name!r} where the scenes have {name!r}")
        microseconds, *pixels = map(int, figures.split())
        machine.meter.take()
        action()
        steps.append(Step(name, microseconds / 1000, pixels[0] if pixels else None, machine.meter.take()))
    return steps
