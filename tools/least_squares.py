"""Least squares for sparse samples, in plain Python so that PyPy can run it with nothing installed."""

from __future__ import annotations

from collections.abc import Sequence


class LeastSquares:
    """Keeps only the normal equations, so its size does not grow with the samples."""

    def __init__(self, size: int) -> None:
        self._products = [[0.0] * (row + 1) for row in range(size)]  # the lower triangle
        self._targets = [0.0] * size

    def copy(self) -> LeastSquares:
        other = LeastSquares(0)
        other._products = [row[:] for row in self._products]
        other._targets = self._targets[:]
        return other

    def add(self, terms: Sequence[tuple[int, float]], target: float, weight: float = 1) -> None:
        """One sample. `terms` are its unknowns, in rising order, each with its factor."""
        unknowns = [unknown for unknown, _ in terms]
        factors = [float(factor) for _, factor in terms]
        for at, unknown in enumerate(unknowns):
            factor = weight * factors[at]
            self._targets[unknown] += factor * target
            row = self._products[unknown]
            for other in range(at + 1):
                row[unknowns[other]] += factor * factors[other]

    def fade(self, share: float) -> None:
        """Make the samples so far count for less."""
        self._products = [[share * product for product in row] for row in self._products]
        self._targets = [share * target for target in self._targets]

    def shift(self, changes: Sequence[float]) -> None:
        """Take `changes` as made, so that each sample's target is what they leave unexplained."""
        targets = self._targets
        for unknown, row in enumerate(self._products):
            for other in range(unknown):
                targets[unknown] -= row[other] * changes[other]
                targets[other] -= row[other] * changes[unknown]
            targets[unknown] -= row[unknown] * changes[unknown]

    def solve(self) -> list[float]:
        """By Cholesky's method, skipping the zeros that start each row. Every unknown needs a sample."""
        lower = [row[:] for row in self._products]
        starts = [next(at for at, product in enumerate(row) if product) for row in lower]
        values = self._targets[:]
        for unknown, row in enumerate(lower):
            for other in range(starts[unknown], unknown + 1):
                above = lower[other]
                rest = row[other]
                for at in range(max(starts[unknown], starts[other]), other):
                    rest -= row[at] * above[at]
                if other < unknown:
                    row[other] = rest / above[other]
                    values[unknown] -= row[other] * values[other]
                else:
                    row[other] = rest**0.5
                    values[unknown] /= row[other]
        for unknown in reversed(range(len(lower))):
            values[unknown] /= lower[unknown][unknown]
            for other in range(starts[unknown], unknown):
                values[other] -= lower[unknown][other] * values[unknown]
        return values
