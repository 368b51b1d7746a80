"""All that outlives a power-off: the settings, and each game's shelves and statistics."""

from micropython import const

from engine.games import GAMES
from engine.save.layout import (
    CHALLENGE_SLOT,
    SETTINGS_TAG,
    SWITCHES_TAG,
    saved,
)
from engine.save.shelf import Shelf as Shelf  # games import it from here
from engine.save.stats import Stats

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.section import Sections

BRIGHTEST = const(10)
LOUDEST = const(3)

_FIRST_SETTINGS = bytes((1, 1, BRIGHTEST, LOUDEST, 0, 0, 0, 0))


class Keep:
    """Call `saver.note()` after changing any of it."""

    sound: int = saved(0)
    lights: int = saved(1)
    brightness: int = saved(2)
    volume: int = saved(3)
    told_of_file: int = saved(4)  # the trouble with the save's file that the owner has been told of
    no_music: int = saved(5)
    swapped: int = saved(6)  # A and B
    dim: int = saved(7)  # when: after 1, 2 or 5 minutes, or never

    def __init__(self, sections: "Sections") -> None:
        self.sections = sections
        self.section = sections.get("", SETTINGS_TAG, len(_FIRST_SETTINGS))
        if not self.section.length:
            self.section.data[:] = _FIRST_SETTINGS
        self.section.length = len(_FIRST_SETTINGS)

    # All of these allocate.

    @property
    def challenges(self) -> "list[Shelf]":
        """By game."""
        return [self.shelf(game, CHALLENGE_SLOT) for game in range(len(GAMES))]

    def shelf(self, game: int, slot: int) -> Shelf:
        return Shelf(game, slot, self.sections)

    def statistics(self, game: int, mode: int) -> Stats:
        return Stats(self.sections, GAMES[game].id, mode)

    def is_on(self, game: int, setting: int) -> bool:
        """One of the game's own SETTINGS, by its place among them."""
        return not self.sections.get(GAMES[game].id, SWITCHES_TAG, 1).data[0] >> setting & 1
