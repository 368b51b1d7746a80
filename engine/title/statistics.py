"""The statistics: a sheet for each mode with a chart of its latest games, and one that says what counts."""

from micropython import const

from engine.challenge_file import Challenges
from engine.games import GAMES
from engine.phrases import phrase
from engine.play.declaration import setup_of
from engine.save.stars import Stars
from engine.save.stats import (
    BEST,
    FIELDS,
    PLAYED,
    RECENT,
    RESULT_ASSISTED,
    RESULT_SCORE,
    RESULT_WON,
    SCORED,
    STREAK,
    SUM,
    WON,
)
from engine.title.erasing import ask_to_erase_statistics
from engine.title.menu import TitleScreen
from engine.tunes import STEP
from engine.ui.canvas import GOLD, GREEN, PALE, RED, SKY, SLATE, WHITE
from engine.ui.labels import Chart, label, place, table
from engine.ui.things import CONTENTS
from handheld.keys import DOWN, LEFT, RIGHT, SELECT, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page

_CHALLENGES = const(-1)  # in place of a mode
_NAMES = " \nPlayed\nWon\nIn a row\nAverage\nBest\nSecond\nThird"
_TERMS = phrase(
    b"A clean game has no hint, undo\nof a flip, restart or typed\ndeal. Giving up is a loss.\n"
    b"Lessons never count.\n\n7 #123 means 7, in deal 123.\n\n"
    b"A green bar is a clean win, a\ngold one an assisted win, and\na red one a loss."
)
# The colours of the chart's bars.
_NO_GAME = const(0)
_LOSS = const(1)
_WIN = const(2)
_ASSISTED_WIN = const(3)


def _count(number: int) -> str:
    """In at most five characters."""
    if number < 100_000:
        return str(number)
    return f"{number // 1000}k" if number < 10_000_000 else f"{number // 1_000_000}M"


def _column(heading: str, figures: "list[int]") -> str:
    scored = figures[SCORED]
    tenths = (20 * figures[SUM] + scored) // (2 * scored) if scored else 0
    lines = [heading] + [_count(figures[field]) for field in (PLAYED, WON, STREAK)]
    lines.append(f"{_count(tenths // 10)}.{tenths % 10}" if scored else "-")
    for line in range(BEST, FIELDS, 2):
        lines.append(f"{_count(figures[line])} #{figures[line + 1]}" if figures[line + 1] else "-")
    return _set_right(lines)


def _set_right(lines: "list[str]") -> str:
    width = max([len(line) for line in lines])
    return "\n".join([" " * (width - len(line)) + line for line in lines])


def open_scene(app: "App", page: "Page") -> "Statistics":
    return Statistics(app)


class Statistics(TitleScreen):
    """Its labels and bars are made once, and a turn of the sheet only changes them."""

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Statistics", None)
        self._sheets = []
        for game in range(len(GAMES)):
            setup = setup_of(game)
            self._sheets += [(game, mode) for mode in range(len(setup.MODES))]
            self._sheets += [(game, _CHALLENGES)] if setup.CHALLENGES else []
        self._sheet = 0
        canvas = app.canvas
        self.layer = canvas.layer(app.stage, True)
        self._labels = [label(canvas, "", colour) for colour in (PALE, WHITE, GOLD, SKY)]
        names, unaided, assisted, caption = self._labels
        cells = (
            (names, (0, 0), (1, 1), (0, 0)),
            (unaided, (1, 0), (2, 1), (1, 0)),
            (assisted, (3, 0), (2, 1), (1, 0)),
        )
        place(canvas, self.layer, table(canvas.pixels(154), canvas.pixels(64), (5, 1), cells), 3, self.top)
        place(canvas, self.layer, caption, 3, self.bottom - 27)
        self._terms = canvas.text(self.layer, 3, self.top + 4, 31, WHITE, 10)
        self._chart = Chart(canvas, RECENT, self.bottom - self.top - 72, (SLATE, RED, GREEN, GOLD))
        place(canvas, self.layer, self._chart.group, 151, self.bottom - 3)

    def leave(self) -> None:
        pass

    def enter(self) -> None:
        """The heading depends on the sheet."""
        self.draw()
        self.draw_backdrop()

    def draw(self) -> None:
        bars: list[tuple[int, int]] = []
        if self._sheet == len(self._sheets):
            self.heading = "What counts"
            self._terms.write(0, _TERMS)
            words = "", "", "", ""
        else:
            game, mode = self._sheets[self._sheet]
            setup = setup_of(game)
            name = setup.CHALLENGES[0] if mode == _CHALLENGES else setup.MODES[mode]
            both = f"{GAMES[game].name}: {name}"
            self.heading = both if len(both) <= 31 else name[:31]
            words = self._stars(game, bars) if mode == _CHALLENGES else self._figures(game, mode, bars)
        for index, text in enumerate(words):
            self._labels[index].text = text
        self._chart.show(bars)
        for thing in self.layer.things:  # the canvas cannot see a Label change, and must hush a slow frame
            thing.touch(CONTENTS)
        self._terms.hidden = bool(bars)
        self.app.offer(phrase(b"Next"), phrase(b"Back"), phrase(b"Erase"))

    def _figures(self, game: int, mode: int, bars: "list[tuple[int, int]]") -> "tuple[str, str, str, str]":
        stats = self.app.keep.statistics(game, mode)
        for age in range(RECENT):
            result = stats.result(age)
            won = _ASSISTED_WIN if result & RESULT_ASSISTED else _WIN
            colour = won if result & RESULT_WON else _LOSS if result else _NO_GAME
            bars.append((max(0, (result & RESULT_SCORE) - 2), colour))
        unit = setup_of(game).UNIT
        most = max([size for size, _ in bars])
        caption = f"Latest games,\nin {unit[:10]}" + (f"\n(up to {most})" if most else "")
        return _NAMES, _column("Clean", stats.table(False)), _column("Assisted", stats.table(True)), caption

    def _stars(self, game: int, bars: "list[tuple[int, int]]") -> "tuple[str, str, str, str]":
        file = Challenges(GAMES[game].id)
        by_key = Stars(self.app.keep.sections, GAMES[game].id).by_key()
        keys = file.keys()
        stars = [by_key[key] for key in keys if key in by_key]
        for part in range(RECENT - 1, -1, -1):  # each bar is a twelfth of the map
            numbers = range(file.count * part // RECENT, file.count * (part + 1) // RECENT)
            won = sum([by_key.get(keys[number + 1], 0) for number in numbers])
            bars.append((12 * won // max(1, len(numbers)), _WIN if won else _NO_GAME))
        counts = [f"{len(stars)} of {file.count}", f"{sum(stars)} of {3 * file.count}", ""]
        counts += [str(stars.count(each)) for each in (3, 2, 1)]
        names = " \nSolved\nStars won\n\nWith three stars\nWith two stars\nWith one star"
        return names, "", _set_right(["In all"] + counts), "Stars along\nthe map"

    def press(self, key: int) -> None:
        app = self.app
        if key == B:
            self.go_back()
        elif key == SELECT:
            ask_to_erase_statistics(app, self)
        elif key in (A, UP, DOWN, LEFT, RIGHT):
            self._sheet = (self._sheet + (-1 if key in (UP, LEFT) else 1)) % (len(self._sheets) + 1)
            app.sound(STEP)
            self.enter()
