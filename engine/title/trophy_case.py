"""Which trophies have been won. Each follows from saved progress, so no power cut can come between them."""

from binascii import crc32
from struct import pack

from micropython import const

from engine.challenge_file import Challenges
from engine.games import GAMES
from engine.play.declaration import setup_of
from engine.save.layout import (
    FIRST_OWN_TAG,
    LESSON_TAG,
    SEEN_TAG,
    STARS_TAG,
    STATS_TAG,
    TROPHIES_TAG,
    replace,
)
from engine.save.stats import BEST, PLAYED, WON
from engine.title.menu import stars_won

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.keep import Keep

    Trophy = tuple[str, int, str]  # its name, its tile, and how it is won


class Progress:
    """What a trophy's test may ask of its game. Its own data is in `sections`."""

    def __init__(self, keep: "Keep", game: int) -> None:
        self.sections = keep.sections
        id = GAMES[game].id
        owner = id.encode()
        used = [section.tag for section in keep.sections.each if section.length and section.game == owner]
        self._stats = {
            tag: keep.statistics(game, tag - STATS_TAG) for tag in used if STATS_TAG <= tag < FIRST_OWN_TAG
        }
        self.lesson = LESSON_TAG in used  # has it been finished?
        self.stars: list[int] = []  # of each challenge that came with the game
        self.chapters = 0  # in which every challenge has a star
        self.all_chapters = False
        if STARS_TAG in used and setup_of(game).CHALLENGES:
            file = Challenges(id)
            self.stars = stars_won(keep, game, file)[1 : file.own + 1]
            self.all_chapters = all(self.stars)
            for chapter in range(1, file.chapters + 1):
                numbers = file.numbers(chapter)
                self.chapters += numbers[-1] <= file.own and all(self.stars[numbers[0] - 1 : numbers[-1]])

    def _count(self, mode: int, field: int, clean: bool) -> int:
        stats = self._stats.get(STATS_TAG + mode)
        return stats.get(False, field) + (0 if clean else stats.get(True, field)) if stats else 0

    def played(self, mode: int) -> int:
        return self._count(mode, PLAYED, False)

    def wins(self, mode: int, clean: bool = False) -> int:
        return self._count(mode, WON, clean)

    def best(self, mode: int) -> int:
        """The best clean score, or 0."""
        return self._count(mode, BEST, True)


class TrophyCase:
    """One game's. The save notes each by its name once it is won, so that it outlasts the statistics."""

    def __init__(self, app: "App", game: int) -> None:
        self._app = app
        self.game = game
        self.trophies: "list[Trophy]" = []
        self.missing: "list[Trophy]" = []
        self.new: "list[Trophy]" = []  # won, and yet to be presented
        section = app.keep.sections.get(GAMES[game].id, TROPHIES_TAG)
        keys = [bytes(section.data[at : at + 3]) for at in range(0, section.length, 3)]
        self._seen = app.keep.sections.get(GAMES[game].id, SEEN_TAG, 1)
        presented = keys[: self._seen.data[0]]
        progress = Progress(app.keep, game)
        for name, tile, how, test in setup_of(game).TROPHIES:
            trophy = name, tile, how
            self.trophies.append(trophy)
            key = pack("<I", crc32(name.encode()))[:3]
            if key not in keys and test(progress):
                keys.append(key)
                replace(section, b"".join(keys))
                app.saver.note()
            if key not in presented:
                (self.new if key in keys else self.missing).append(trophy)
        self.won = len(self.trophies) - len(self.missing)
        self._noted = len(keys)

    def mark_presented(self) -> None:
        if self.new:
            replace(self._seen, bytes((self._noted,)))
            self._app.saver.note()
