"""The stars won in a game's challenges, which are numbered from 1 to 64. Nothing here allocates."""

from engine.games import GAMES
from engine.save.keep import STARS_AT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.keep import Keep
    from engine.save.saver import Saver


def stars_of(keep: "Keep", game: str, number: int) -> int:
    """From 0 to 3."""
    return _history_of(keep, game, number)[STARS_AT + (number - 1 >> 2)] >> 2 * (number - 1 & 3) & 3


def award(saver: "Saver", game: str, number: int, stars: int) -> bool:
    """Keep the better of the old number of stars and this one. True if this one is better."""
    gain = min(stars, 3) - stars_of(saver.keep, game, number)
    if gain > 0:
        _history_of(saver.keep, game, number)[STARS_AT + (number - 1 >> 2)] += gain << 2 * (number - 1 & 3)
        saver.note()
        saver.due = True
    return gain > 0


def _history_of(keep: "Keep", game: str, number: int) -> bytearray:
    for index in range(len(GAMES)):
        if GAMES[index][0] == game and 0 < number <= 64:
            return keep.shelves[index].history
    raise ValueError("no such game or challenge")
