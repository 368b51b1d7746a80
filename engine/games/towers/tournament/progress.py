"""What the save holds of the tournament: a byte for each rival, with the most stars won from it."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.section import Sections

RIVALS = const(6)
TOURNAMENT_SLOT = const(5)
PROGRESS_TAG = const(75)


def stars_won(sections: "Sections") -> "list[int]":
    """From the Gardener to the Regent."""
    return list(sections.get("towers", PROGRESS_TAG, RIVALS).data)


def beaten(sections: "Sections") -> int:
    return (stars_won(sections) + [0]).index(0)
