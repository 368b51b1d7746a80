"""Finds the prices that best explain measured times."""

from collections.abc import Mapping, Sequence

_ROUNDS = 20_000


def fit(samples: Sequence[tuple[Mapping[str, float], float]], floor: float) -> dict[str, float]:
    """Each sample is what was counted and the time it took. No price comes out negative.

    It minimises the squares of the errors, each taken as a share of its time or of `floor` if that is more.
    """
    names = sorted({name for counts, _ in samples for name in counts if counts[name]})
    rows = [[counts.get(name, 0) / max(time, floor) for name in names] for counts, time in samples]
    goals = [time / max(time, floor) for _, time in samples]
    columns = list(zip(*rows, strict=True))
    products = [[_dot(one, other) for other in columns] for one in columns]
    wanted = [_dot(column, goals) for column in columns]
    prices = [0.0] * len(names)
    for _ in range(_ROUNDS):  # coordinate descent
        for at, row in enumerate(products):
            prices[at] = max(0.0, prices[at] + (wanted[at] - _dot(row, prices)) / row[at])
    return dict(zip(names, prices, strict=True))


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(map(float.__mul__, one, other))
