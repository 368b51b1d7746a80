"""The stars won in a game's challenges. An entry is three bytes: a key, times 4, plus its stars."""

from micropython import const

from engine.challenge_file import Challenges
from engine.save.layout import STARS_TAG, read_number, write_number

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.keep import Keep
    from engine.save.saver import Saver
    from engine.save.section import Sections

_ENTRY = const(3)


class Stars:
    """It has room for one more challenge, so that winning a first star allocates nothing."""

    made_in_play = True  # by `award` and `stars_of`

    def __init__(self, sections: "Sections", game: str) -> None:
        self._section = sections.get(game, STARS_TAG)
        self._section.make_room(self._section.length + _ENTRY)

    def by_key(self) -> "dict[int, int]":
        section = self._section
        entries = [read_number(section.data, at, _ENTRY) for at in range(0, section.length, _ENTRY)]
        return {entry >> 2: entry & 3 for entry in entries}

    def award(self, key: int, stars: int) -> bool:
        """Keep the better of the old number of stars and this one. True if this one is better."""
        section = self._section
        at = 0
        while at < section.length and read_number(section.data, at, _ENTRY) >> 2 != key:
            at += _ENTRY
        if stars <= (section.data[at] & 3 if at < section.length else 0):
            return False
        write_number(section.data, at, _ENTRY, key << 2 | stars)
        section.length = max(section.length, at + _ENTRY)
        return True


def stars_of(keep: "Keep", game: str, number: int) -> int:
    """From 0 to 3."""
    return Stars(keep.sections, game).by_key().get(_key(game, number), 0)


def award(saver: "Saver", game: str, number: int, stars: int) -> bool:
    saver.note()
    saver.due = True
    return Stars(saver.sections, game).award(_key(game, number), min(stars, 3))


def _key(game: str, number: int) -> int:
    try:
        return Challenges(game).key(number)
    except OSError:  # its challenges are in its code, and have only their numbers
        return number
