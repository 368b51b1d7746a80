"""What sources, records and tools call the twists and the relics."""

from collections.abc import Iterable

TWIST_NAMES = ("narrow", "locks", "halls", "river", "flood", "thieves", "springs", "seal")  # by bit
RELIC_NAMES = (
    *("spyglass", "glove", "feather", "flute", "charm", "hammer", "rod"),
    *("lantern", "map", "dice", "compass", "shield", "cloak", "magnet"),
)


def names_of(twists: int) -> list[str]:
    return [name for bit, name in enumerate(TWIST_NAMES) if twists >> bit & 1]


def bits_of(names: Iterable[str]) -> int:
    return sum(1 << TWIST_NAMES.index(name) for name in set(names))
