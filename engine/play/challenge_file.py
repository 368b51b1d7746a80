"""Reads a game's challenges from the drive (docs/challenges.md). It allocates, so use it while loading."""

from struct import unpack

from micropython import const

from engine.games import GAMES
from engine.save.keep import Shelf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App

MOST_CHALLENGES = const(64)  # a save has stars for so many

# A challenge's fields, in the order of the file.
NAME = const(0)
BRIEF = const(1)
TASK = const(2)  # the goal in words, for the briefing
OPTIONS = const(3)
SET_UP = const(4)
OPENING = const(5)
SOLUTION = const(6)
GOAL = const(7)
NOTES = const(8)
FIELDS = const(9)


class Challenges:
    """The file holds their count, then where each field of each begins, then the fields."""

    def __init__(self, folder: str) -> None:
        self._file = open(f"/engine/challenges/{folder}.bin", "rb")  # noqa: SIM115  (it only reads)
        self.count: int = unpack("<H", self._file.read(2))[0]

    def read(self, number: int, field: int) -> bytes:
        """Challenges count from 1."""
        self._file.seek(2 + 2 * ((number - 1) * FIELDS + field))
        start, end = unpack("<HH", self._file.read(4))
        self._file.seek(start)
        return self._file.read(end - start)


def begin(app: "App", game: int, number: int) -> None:
    """Open a challenge afresh."""
    shelf = app.keep.challenges[game]
    if shelf.in_progress() and shelf.challenge > MOST_CHALLENGES:  # a longer mode has the shelf, and keeps it
        shelf = Shelf(False)
        shelf.make_room(GAMES[game][2])
    shelf.challenge = number
    shelf.options[:4] = Challenges(GAMES[game][0]).read(number, OPTIONS)
    shelf.start(0)
    if shelf.kept:
        resume(app, game)
    else:
        app.open_game(game, shelf)


def resume(app: "App", game: int) -> None:
    """Open the challenge that is on the game's shelf."""
    app.keep.latest = game
    app.keep.latest_is_challenge = True
    app.saver.note()
    app.open_game(game, app.keep.challenges[game])
