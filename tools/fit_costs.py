"""Prints the prices for sim/cost_prices.py that fit tests/sim/measured/, and the errors of those in use."""

from pathlib import Path

from bench import calibration
from bench.fitting import fit

MEASURED = Path(__file__).parent.parent / "tests/sim/measured"


def main() -> None:
    runs = {file.stem: calibration.compare(file) for file in sorted(MEASURED.glob("*.txt"))}
    samples = [(step.modelled.work, step.measured_ms * 1000) for steps in runs.values() for step in steps]
    for name, price in fit(samples, floor=3000).items():
        print(f'    "{name}": {price:.3g},')
    for run, steps in runs.items():
        errors = [
            (step.modelled.ms / step.measured_ms - 1, step.name) for step in steps if step.measured_ms > 20
        ]
        (low, under), (high, over) = min(errors), max(errors)
        print(f"{run}: {len(errors)} steps over 20 ms, from {low:+.1%} ({under}) to {high:+.1%} ({over})")


if __name__ == "__main__":
    main()
