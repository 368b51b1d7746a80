"""What the save holds of the tournament: a byte for each rival, with the most stars won from it."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.section import Section, Sections

RIVALS = const(6)
TOURNAMENT_SLOT = const(5)
_TAG = const(70)
_MARGINS = (70, 56, 32, 28, 16, 10)  # for three stars: about what Hard wins by (docs/players.md)


def section_of(sections: "Sections") -> "Section":
    return sections.get("towers", _TAG, RIVALS)


def stars(sections: "Sections") -> "list[int]":
    """From the Gardener to the Regent."""
    return [min(count, 3) for count in section_of(sections).data[:RIVALS]]


def beaten(sections: "Sections") -> int:
    return (stars(sections) + [0]).index(0)


def margin_for(house: int, count: int) -> int:
    """The least lead that earns that many stars from that house's rival."""
    return _MARGINS[house - 1] * (count - 1) // 2


def earned(house: int, margin: int, assisted: int) -> int:
    count = 2 if assisted else 3
    while count and margin < margin_for(house, count):
        count -= 1
    return count
