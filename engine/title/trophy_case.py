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
    from collections.abc import Callable

    from engine.app import App
    from engine.save.keep import Keep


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


class Trophy:
    def __init__(
        self, game: int, name: str, tile: int, how: str, test: "Callable[[Progress], object]"
    ) -> None:
        self.game = game
        self.name = name
        self.tile = tile
        self.how = how
        self.test = test
        self.is_won = False
        self.is_new = False  # it has yet to be announced
        self.is_unseen = False  # on the trophies' page


def all_trophies(app: "App") -> "list[Trophy]":
    """The save notes each by its name when it is first seen to be won, so that it outlasts the statistics."""
    trophies = []
    for game in range(len(GAMES)):
        declared = [Trophy(game, *trophy) for trophy in setup_of(game).TROPHIES]
        if not declared:
            continue
        section = app.keep.sections.get(GAMES[game].id, TROPHIES_TAG)
        keys = [bytes(section.data[at : at + 3]) for at in range(0, section.length, 3)]
        seen = keys[: app.keep.sections.get(GAMES[game].id, SEEN_TAG, 1).data[0]]
        progress = Progress(app.keep, game)
        for trophy in declared:
            key = pack("<I", crc32(trophy.name.encode()))[:3]
            trophy.is_new = key not in keys and bool(trophy.test(progress))
            if trophy.is_new:
                keys.append(key)
                replace(section, b"".join(keys))
                app.saver.note()
            trophy.is_won = key in keys
            trophy.is_unseen = trophy.is_won and key not in seen
        trophies += declared
    return trophies


def suggestion(trophies: "list[Trophy]") -> "Trophy | None":
    """The first that is missing, in the game that has won the fewest."""
    missing = [trophy for trophy in trophies if not trophy.is_won]
    won = [trophy.game for trophy in trophies if trophy.is_won]
    return min(missing, key=lambda trophy: won.count(trophy.game)) if missing else None


def on_show(app: "App", trophies: "list[Trophy]") -> "tuple[list[tuple[int, int, str]], int]":
    """For the trophies' page, which opens on the first that it has not shown, or else on the next to try."""
    sections = app.keep.sections
    for game in {GAMES[trophy.game].id for trophy in trophies if trophy.is_unseen}:
        replace(sections.get(game, SEEN_TAG), bytes((sections.get(game, TROPHIES_TAG).length // 3,)))
        app.saver.note()
    first = [trophy for trophy in trophies if trophy.is_unseen] + [suggestion(trophies) or trophies[0]]
    shown = [
        (each.tile, each.is_won + each.is_unseen, f"{each.name}\n{GAMES[each.game].name}\n{each.how}")
        for each in trophies
    ]
    return shown, trophies.index(first[0])
