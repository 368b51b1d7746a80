"""The statistics: a sheet for each mode with a chart of its latest games, and one that says what counts."""

from micropython import const

from engine.challenge_file import Challenges
from engine.games import GAMES
from engine.phrases import phrase
from engine.save.layout import FIRST_OWN_TAG, STATS_TAG, replace
from engine.save.section import Sections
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
    Stats,
)
from engine.title.menu import Row, Rows, stars_won
from engine.tunes import BACK, CHOOSE, STEP
from engine.ui.canvas import GOLD, GREEN, NIGHT, PALE, RED, SKY, SLATE, WHITE
from engine.ui.labels import Chart, label, place, table
from handheld.keys import LEFT, RIGHT, SELECT, START, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.app import App
    from engine.loader import Page

_CHALLENGES = const(-1)  # in place of a mode
_COLUMNS = const(31)
_NAMES = "Played\nWon\nIn a row\nAverage\nBest\nSecond\nThird"
_TERMS = phrase(
    b"A clean game has no hint, undo\nof a flip, restart or typed\ndeal. Giving up is a loss.\n"
    b"Lessons never count.\n7 #123 means 7, in deal 123.\n\n"
    b"A green bar is a clean win, a\ngold one an assisted win, and\na red one a loss."
)
_QUESTION = phrase(b"\nErase the statistics of every\ngame and mode?\n\n    Keep them\n\n    Erase them")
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


def _column(figures: "list[int]") -> "list[str]":
    scored = figures[SCORED]
    tenths = (20 * figures[SUM] + scored) // (2 * scored) if scored else 0
    lines = [_count(figures[field]) for field in (PLAYED, WON, STREAK)]
    lines.append(f"{_count(tenths // 10)}.{tenths % 10}" if scored else "-")
    for line in range(BEST, FIELDS, 2):
        lines.append(f"{_count(figures[line])} #{figures[line + 1]}" if figures[line + 1] else "-")
    return lines


def open_scene(app: "App", page: "Page") -> "Statistics":
    return Statistics(app, page.cursor)


class Statistics(Rows):
    """A Label is made again letter by letter when it changes, and so it holds only what stays the same.

    The table's headings are Labels. All else is in one text under them, of which only what differs is drawn.
    """

    def __init__(
        self, app: "App", games: "list[tuple[Sequence[str], Sequence[str], str, Sequence[int]]]"
    ) -> None:
        """Each game is its setup's MODES, CHALLENGES, UNIT and RECORDS."""
        super().__init__(app, "", None)
        self.rows = []  # the answers, while it asks whether to erase
        self._sheets = []
        self._games = games
        for game, (modes, challenges, _, _) in enumerate(games):
            self._sheets += [(game, mode) for mode in range(len(modes))]
            self._sheets += [(game, _CHALLENGES)] if challenges else []
        self._sheet = 0
        canvas = app.canvas
        font = canvas.font
        self._body = body = canvas.text(self.layer, 3, self.top, _COLUMNS, WHITE, 9, NIGHT)
        self._caption = canvas.text(self.layer, 3, self.bottom - 18, 16, SKY, 2, NIGHT)
        self._caption.x = body.x
        cells = (
            (label(canvas, _NAMES, PALE), (0, 1), (8, 7), (0, 0)),
            (label(canvas, "Clean", GREEN), (8, 0), (11, 1), (1, 0)),
            (label(canvas, "Assisted", GOLD), (19, 0), (12, 1), (1, 0)),
        )
        self._headings = table(_COLUMNS * font.width, 8 * font.height, (_COLUMNS, 8), cells)
        place(canvas, self.layer, self._headings, 0, self.top)
        self._headings.x = body.x
        self._chart = Chart(canvas, RECENT, self.bottom - self.top - 76, (SLATE, RED, GREEN, GOLD))
        place(canvas, self.layer, self._chart.group, 153, self.bottom - 3)

    def enter(self) -> None:
        """The heading depends on the sheet."""
        self.draw()
        self.draw_backdrop()

    def _has_table(self) -> bool:
        return not self.rows and self._sheet < len(self._sheets) and self._sheets[self._sheet][1] >= 0

    def draw(self) -> None:
        bars: list[tuple[int, int]] = []
        caption = ""
        self._headings.hidden = not self._has_table()
        if self.rows:
            self.heading = "Statistics"
            self._body.show(_QUESTION)
            self.point()
            self.app.offer(phrase(b"Choose"), phrase(b"Back"))
        elif self._sheet == len(self._sheets):
            self.heading = "What counts"
            self._body.show(_TERMS)
        else:
            game, mode = self._sheets[self._sheet]
            modes, challenges, _, _ = self._games[game]
            has_table = self._has_table()
            name = modes[mode] if has_table else challenges[0]
            both = f"{GAMES[game].name}: {name}"
            self.heading = both if len(both) <= _COLUMNS else name[:_COLUMNS]
            caption = self._show_figures(game, mode, bars) if has_table else self._show_stars(game, bars)
        if not self.rows:
            self.app.offer(phrase(b"Next"), phrase(b"Back"), phrase(b"Erase"))
        self.stage.pointer.hidden = not self.rows
        self._caption.show(caption.encode())
        self._chart.show(bars)

    def point(self) -> None:
        self.app.canvas.move(self.stage.pointer, 13, self.top + 32 + 16 * self.row)

    def _show_figures(self, game: int, mode: int, bars: "list[tuple[int, int]]") -> str:
        sections = self.app.keep.sections
        id = GAMES[game].id
        if not [each for each in sections.each if each.tag == STATS_TAG + mode and each.game == id.encode()]:
            sections = Sections()  # asking the save's would make one, and it would stay
        stats = Stats(sections, id, mode)
        for age in range(RECENT):
            result = stats.result(age)
            won = _ASSISTED_WIN if result & RESULT_ASSISTED else _WIN
            colour = won if result & RESULT_WON else _LOSS if result else _NO_GAME
            bars.append((max(0, (result & RESULT_SCORE) - 2), colour))
        clean, assisted = _column(stats.table(False)), _column(stats.table(True))
        self._body.show("".join([f"\n{clean[row]:>19}{assisted[row]:>12}" for row in range(7)]).encode())
        unit = self._games[game][2][:13]
        most = max([size for size, _ in bars])
        scale = f"up to {most} {unit}" if most else "in " + unit
        return "Latest games,\n" + (scale if len(scale) <= 16 else f"up to {most}")

    def _show_stars(self, game: int, bars: "list[tuple[int, int]]") -> str:
        stars = stars_won(self.app.keep, game, Challenges(GAMES[game].id))[1:]
        count = len(stars)
        for part in range(RECENT - 1, -1, -1):  # each bar is a twelfth of the map
            some = stars[count * part // RECENT : count * (part + 1) // RECENT]
            bars.append((12 * sum(some) // max(1, len(some)), _WIN if any(some) else _NO_GAME))
        self._body.show(phrase(b"\nSolved         & of %"), count - stars.count(0), count)
        self._body.line(2, phrase(b"Stars won      & of %"), sum(stars), 3 * count)
        three, two, one = stars.count(3), stars.count(2), stars.count(1)
        self._body.line(4, phrase(b"With ***       &\nWith **        &\nWith *         &"), three, two, one)
        return "Stars along\nthe map"

    def _erase(self) -> None:
        for game, (_, _, _, records) in enumerate(self._games):
            for owner, tag, section in self.app.keep.sections.all():
                if owner == GAMES[game].id and (STATS_TAG <= tag < FIRST_OWN_TAG or tag in records):
                    replace(section, b"")
        self.app.saver.due = True
        self.app.saver.note()

    def press(self, key: int) -> None:
        if self.rows and key <= RIGHT:
            self.row = 1 - self.row
            self.point()
            self.app.sound(STEP)
            return
        tune = STEP
        if self.rows:
            if key in (A, START) and self.row:
                self._erase()
            self.rows = []
            tune = CHOOSE if key in (A, START) else BACK
        elif key == SELECT:
            self.rows = [Row("Keep them"), Row("Erase them")]
            self.row = 0
        elif key == B:
            self.go_back()
            return
        else:
            self._sheet = (self._sheet + (-1 if key in (UP, LEFT) else 1)) % (len(self._sheets) + 1)
        self.app.sound(tune)
        self.enter()
