"""All that outlives a power-off: the settings, and each game's shelves, statistics and menu."""

from micropython import const

from engine.games import GAMES
from engine.save.layout import (
    CHALLENGE_SLOT,
    LATEST_TAG,
    MENU_TAG,
    SETTINGS_TAG,
    SHELF_TAG,
    SWITCHES_TAG,
    replace,
    saved,
)
from engine.save.shelf import Shelf
from engine.save.stats import Stats

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.section import Section, Sections

BRIGHTEST = const(10)
LOUDEST = const(3)

_FIRST_SETTINGS = bytes((1, 1, BRIGHTEST, LOUDEST, 0))
_MENU_SIZE = const(6)


class MenuChoices:
    """What a game's menu remembers."""

    taught: int = saved(4)  # has the lesson been offered?
    latest_slot: int = saved(5)

    def __init__(self, section: "Section") -> None:
        self.section = section
        section.length = _MENU_SIZE
        self.options = memoryview(section.data)[:4]  # for the next game


class Keep:
    """Call `saver.note()` after changing any of it."""

    sound: int = saved(0)
    lights: int = saved(1)
    brightness: int = saved(2)
    volume: int = saved(3)
    told_of_file: int = saved(4)  # the trouble with the save's file that the owner has been told of

    def __init__(self, sections: "Sections") -> None:
        self.sections = sections
        self.section = sections.get("", SETTINGS_TAG, len(_FIRST_SETTINGS))
        if not self.section.length:
            self.section.data[:] = _FIRST_SETTINGS
            self.section.length = len(_FIRST_SETTINGS)
        self.challenges = [self.shelf(game, CHALLENGE_SLOT) for game in range(len(GAMES))]

    # All of these allocate.

    def shelf(self, game: int, slot: int) -> Shelf:
        return Shelf(game, slot, self.sections)

    def has_shelf(self, game: int, slot: int) -> bool:
        """Has it ever been used? Asking this, unlike `shelf`, leaves no empty sections on the heap."""
        wanted = GAMES[game].id, SHELF_TAG + slot
        return any((owner, tag) == wanted and section.length for owner, tag, section in self.sections.all())

    def statistics(self, game: int, mode: int) -> Stats:
        return Stats(self.sections, GAMES[game].id, mode)

    def menu(self, game: int) -> MenuChoices:
        return MenuChoices(self.sections.get(GAMES[game].id, MENU_TAG, _MENU_SIZE))

    def is_on(self, game: int, setting: int) -> bool:
        """One of the game's own SETTINGS, by its place among them."""
        return not self.sections.get(GAMES[game].id, SWITCHES_TAG, 1).data[0] >> setting & 1

    def switch(self, game: int, setting: int) -> None:
        section = self.sections.get(GAMES[game].id, SWITCHES_TAG, 1)
        section.data[0] ^= 1 << setting
        section.length = 1

    def latest(self) -> int:
        """The game that was played last."""
        section = self.sections.get("", LATEST_TAG)
        ids = [game.id.encode() for game in GAMES]
        latest = bytes(section.data[: section.length])
        return ids.index(latest) if latest in ids else 0

    def make_latest(self, shelf: Shelf) -> None:
        self.menu(shelf.game).latest_slot = shelf.slot
        replace(self.sections.get("", LATEST_TAG), GAMES[shelf.game].id.encode())
