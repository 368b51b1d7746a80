"""What the menus remember: each game's options, and what was played last. No game loads this."""

from micropython import const

from engine.games import GAMES
from engine.save.layout import LATEST_TAG, MENU_TAG, SHELF_TAG, SLOTS, SWITCHES_TAG, replace, saved

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.keep import Keep
    from engine.save.shelf import Shelf

_SIZE = const(6)


class MenuChoices:
    taught: int = saved(4)  # has the lesson been offered?
    latest_slot: int = saved(5)

    def __init__(self, keep: "Keep", game: int) -> None:
        self.section = keep.sections.get(GAMES[game].id, MENU_TAG, _SIZE)
        self.section.length = _SIZE
        self.options = memoryview(self.section.data)[:4]  # for the next game


def switch(keep: "Keep", game: int, setting: int) -> None:
    """One of the game's own SETTINGS, by its place among them."""
    section = keep.sections.get(GAMES[game].id, SWITCHES_TAG, 1)
    section.data[0] ^= 1 << setting
    section.length = 1


def latest_game(keep: "Keep") -> int:
    section = keep.sections.get("", LATEST_TAG)
    ids = [game.id.encode() for game in GAMES]
    latest = bytes(section.data[: section.length])
    return ids.index(latest) if latest in ids else 0


def make_latest(keep: "Keep", shelf: "Shelf") -> None:
    MenuChoices(keep, shelf.game).latest_slot = shelf.slot
    replace(keep.sections.get("", LATEST_TAG), GAMES[shelf.game].id.encode())


def in_progress(keep: "Keep", game: int) -> "list[Shelf]":
    """The game's shelves that can be continued, with the one that was played last in front."""
    owner = GAMES[game].id.encode()
    shelves = [
        keep.shelf(game, section.tag - SHELF_TAG)
        for section in keep.sections.each[:]
        if section.game == owner and SHELF_TAG <= section.tag < SHELF_TAG + SLOTS and section.length
    ]
    latest = MenuChoices(keep, game).latest_slot if shelves else 0
    shelves.sort(key=lambda shelf: (shelf.slot != latest, shelf.slot))
    return [shelf for shelf in shelves if shelf.in_progress()]
