"""Where Dungeon Flip's own progress lies in the save, beside what the engine keeps for every game."""

from micropython import const

from engine.save.layout import FIRST_OWN_SLOT, saved

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.section import Sections

GAME_ID = "dungeon"
DOOR_MARKS_SETTING = const(0)
DESCENT_SLOT = const(FIRST_OWN_SLOT)
FIRST_TORCH_MODE = const(2)  # each torch has the statistics of a mode

# The tags of its sections.
OLD_BESTS_TAG = const(64)  # + a torch; only in saves of format 2
DEEPEST_TAG = const(67)  # + a torch
PAR_TAG = const(70)  # + 1 in Heroic

_DEEPEST_SIZE = const(4)


class KnownPar:
    """Par for the latest deal. Its ending reads it, and so does a game that is continued."""

    deal: int = saved(0, 3)
    turns: int = saved(3)  # 0 until it is known

    def __init__(self, sections: "Sections", heroic: bool) -> None:
        self.section = sections.get(GAME_ID, PAR_TAG + heroic, 4)


class Deepest:
    """The clean Descent that has cleared the most floors on one torch."""

    floors: int = saved(0)
    run: int = saved(1, 3)

    def __init__(self, sections: "Sections", torch: int) -> None:
        self.section = sections.get(GAME_ID, DEEPEST_TAG + torch, _DEEPEST_SIZE)

    def enter(self, floors: int, run: int) -> bool:
        """True if that run is the new deepest."""
        if floors <= self.floors:
            return False
        self.floors = floors
        self.run = run
        self.section.length = _DEEPEST_SIZE
        return True
