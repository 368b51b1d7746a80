"""Where Dungeon Flip's own progress lies in the save, beside what the engine keeps for every game."""

from micropython import const

from engine.save.layout import FIRST_OWN_SLOT, saved

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.section import Sections

GAME_ID = "dungeon"
DOOR_MARKS_SETTING = const(0)
DESCENT_SLOT = const(FIRST_OWN_SLOT)
FIRST_TORCH_MODE = const(2)  # each torch of the first depth has the statistics of a mode,
DEPTH_MODES = const(3)  # and each later depth those of this mode plus its number
DEPTHS = const(6)
_TORCHES = const(3)

# The tags of its sections.
OLD_BESTS_TAG = const(64)  # + a torch; only in saves of format 2
DEEPEST_TAG = const(67)  # + a torch
PAR_TAG = const(70)  # + 1 in Heroic
ESCAPES_TAG = const(72)
DEEPER_TAG = const(73)  # what DEEPEST_TAG is to a torch, for each depth from the second
LANDING_TAG = const(78)  # where the run's latest floor began

PAR_TURNS = const(3)  # where they are in that section, after the deal
PAR_SIZE = const(4)
_DEEPEST_SIZE = const(4)
_ESCAPES_SIZE = const(11)


def depth_of(mode: int) -> int:
    return max(1, mode - DEPTH_MODES)


class Deepest:
    """The clean Descent that has cleared the most floors on one torch, or at one later depth."""

    floors: int = saved(0)
    run: int = saved(1, 3)

    def __init__(self, sections: "Sections", torch: int) -> None:
        """The later depths are numbered on from the torches."""
        tag = DEEPEST_TAG + torch if torch < _TORCHES else DEEPER_TAG + torch - _TORCHES
        self.section = sections.get(GAME_ID, tag, _DEEPEST_SIZE)

    def enter(self, floors: int, run: int) -> bool:
        """True if that run is the new deepest."""
        if floors <= self.floors:
            return False
        self.floors = floors
        self.run = run
        self.section.length = _DEEPEST_SIZE
        return True


class Escapes:
    """What getting out of the Descent with no help has earned. Erasing the statistics leaves it."""

    deepest: int = saved(6)  # the deepest depth, after a byte of stars for each
    relics: int = saved(7, 2)  # a bit for each that has been carried out from below the first depth
    twists: int = saved(9)  # and for each twist on the way
    pairs: int = saved(10)  # and for each pair of relics

    def __init__(self, sections: "Sections") -> None:
        self.section = sections.get(GAME_ID, ESCAPES_TAG, _ESCAPES_SIZE)

    def stars(self, depth: int) -> int:
        return self.section.data[depth - 1]

    def enter(self, depth: int, stars: int) -> None:
        self.section.data[depth - 1] = max(stars, self.stars(depth))
        self.deepest = max(depth, self.deepest)
        self.section.length = _ESCAPES_SIZE
