"""The statistics: a sheet for each mode with a chart of its latest games, and one that says what counts."""

from micropython import const

from engine.challenge_file import Challenges
from engine.games import GAMES
from engine.phrases import phrase
from engine.save.layout import CHALLENGE_SLOT, FIRST_OWN_TAG, STARS_TAG, STATS_TAG, replace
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
from engine.ui.canvas import GOLD, GREEN, NIGHT, PALE, RED, SKY, SLATE, WHITE, reveal
from engine.ui.labels import Chart, label, place, reword, show_guest, table
from handheld.keys import LEFT, RIGHT, SELECT, START, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.app import App
    from engine.loader import Page

_CHALLENGES = const(-1)  # in place of a mode
_COLUMNS = const(31)
_NAMES = "Played\nWon\nIn a row\nAverage\nBest\nSecond\nThird"
_STAR_NAMES = "Solved\nStars won\n\nWith ***\nWith **\nWith *"
_TERMS = phrase(
    b"A clean game has no hint, undo\nof a flip, restart or typed\ndeal. Any other is assisted.\n"
    b"Giving up is a loss, and\nlessons never count.\n\n"
    b"Green bars are clean wins, gold\nones assisted, red ones losses."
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


def _column(heading: str, figures: "list[int]") -> "list[str]":
    scored = figures[SCORED]
    tenths = (20 * figures[SUM] + scored) // (2 * scored) if scored else 0
    lines = [heading] + [_count(figures[field]) for field in (PLAYED, WON, STREAK)]
    lines.append(f"{_count(tenths // 10)}.{tenths % 10}" if scored else "-")
    for line in range(BEST, FIELDS, 2):
        lines.append(f"{_count(figures[line])} #{figures[line + 1]}" if figures[line + 1] else "-")
    return lines


def _to_the_right(lines: "list[str]") -> str:
    """A Label sets its lines to the left, and the layout sets the Label to the right."""
    width = max(map(len, lines))
    return "\n".join([" " * (width - len(line)) + line for line in lines])


def open_scene(app: "App", page: "Page") -> "Statistics":
    return Statistics(app, *page.cursor)


class Statistics(Rows):
    """The table is Labels in a GridLayout. Each letter of a Label takes memory, so long prose is a text."""

    def __init__(
        self,
        app: "App",
        games: "list[tuple[Sequence[str], Sequence[str], str, Sequence[int]]]",
        latest: "tuple[int, int]",
    ) -> None:
        """Each game is its setup's MODES, CHALLENGES, UNIT and RECORDS. `latest` is a game and a slot."""
        super().__init__(app, "", None)
        self.rows = []  # the answers, while it asks whether to erase
        self._games = games
        played: list[tuple[int, int]] = []
        others: list[tuple[int, int]] = []
        for game, (modes, challenges, _, _) in enumerate(games):
            owner = GAMES[game].id.encode()
            saved = [each.tag for each in app.keep.sections.each if each.length and each.game == owner]
            for mode in list(range(len(modes))) + [_CHALLENGES] * bool(challenges):
                tag = STARS_TAG if mode == _CHALLENGES else STATS_TAG + mode
                (played if tag in saved else others).append((game, mode))
        game, slot = latest
        last = game, _CHALLENGES if slot == CHALLENGE_SLOT else app.keep.shelf(game, slot).mode
        if last in played:
            played.remove(last)
            played.insert(0, last)
        self._played = played
        self._sheets = played + others
        self._sheet = 0
        canvas = app.canvas
        font = canvas.font
        self._prose = canvas.text(self.layer, 3, self.top, _COLUMNS, WHITE, 8, NIGHT)
        self._caption = canvas.text(self.layer, 3, self.bottom - 18, 16, SKY, 2, NIGHT)
        self._key = canvas.text(self.layer, 3, self.top + 65, _COLUMNS, PALE, 1, NIGHT)
        self._columns = names, clean, assisted = [label(canvas, "", ink) for ink in (PALE, GREEN, GOLD)]
        cells = (
            (names, (0, 1), (8, 7), (0, 0)),
            (clean, (8, 0), (11, 8), (1, 0)),
            (assisted, (19, 0), (12, 8), (1, 0)),
        )
        self._table = table(_COLUMNS * font.width, 8 * font.height, (_COLUMNS, 8), cells)
        self._placed = place(canvas, self.layer, self._table, 0, self.top)
        self._table.x = self._caption.x = self._key.x = self._prose.x
        self._chart = Chart(canvas, RECENT, self.bottom - self.top - 78, (SLATE, RED, GREEN, GOLD))
        place(canvas, self.layer, self._chart.group, 153, self.bottom - 3)

    def enter(self) -> None:
        """The heading depends on the sheet."""
        self.draw()
        self.draw_backdrop()

    def draw(self) -> None:
        bars: list[tuple[int, int]] = []
        caption = ""
        self._key.show(b"")
        is_prose = bool(self.rows) or self._sheet == len(self._sheets)
        reveal(self._prose, is_prose)
        show_guest(self._table, not is_prose)
        if self.rows:
            self.heading = "Statistics"
            self._prose.show(_QUESTION)
            self.point()
            self.app.offer(phrase(b"Choose"), phrase(b"Back"))
        elif is_prose:
            self.heading = "What counts"
            self._prose.show(_TERMS)
        else:
            game, mode = self._sheets[self._sheet]
            modes, challenges, _, _ = self._games[game]
            name = challenges[0] if mode == _CHALLENGES else modes[mode]
            both = f"{GAMES[game].name}: {name}"
            self.heading = both if len(both) <= _COLUMNS else name[:_COLUMNS]
            caption = (
                self._show_stars(game, bars) if mode == _CHALLENGES else self._show_figures(game, mode, bars)
            )
        if not self.rows:
            self.app.offer(phrase(b"Next"), phrase(b"Back"), phrase(b"Erase"))
        self.stage.pointer.hidden = not self.rows
        self._caption.show(caption.encode())
        self._chart.show(bars)

    def _fill_table(self, names: str, first: "list[str]", second: "list[str]") -> None:
        for column, words in zip(self._columns, (names, _to_the_right(first), _to_the_right(second))):  # noqa: B905
            reword(self._placed, column, words)

    def point(self) -> None:
        self.app.canvas.move(self.stage.pointer, 13, self.top + 32 + 16 * self.row)

    def _show_figures(self, game: int, mode: int, bars: "list[tuple[int, int]]") -> str:
        # Asking the save for a mode that it lacks would make a section, and that would stay.
        sections = self.app.keep.sections if (game, mode) in self._played else Sections()
        stats = Stats(sections, GAMES[game].id, mode)
        for age in range(RECENT):
            result = stats.result(age)
            won = _ASSISTED_WIN if result & RESULT_ASSISTED else _WIN
            colour = won if result & RESULT_WON else _LOSS if result else _NO_GAME
            bars.append((max(0, (result & RESULT_SCORE) - 2), colour))
        clean, assisted = stats.table(False), stats.table(True)
        self._fill_table(_NAMES, _column("Clean", clean), _column("Assisted", assisted))
        unit = self._games[game][2][:13]
        best = clean if clean[BEST + 1] else assisted
        key = f"Best: {best[BEST]} {unit} on deal {best[BEST + 1]}"  # which shows how to read the others
        fits = best[BEST + 1] and len(key) <= _COLUMNS
        self._key.show(key.encode() if fits else phrase(b"Assisted games had some help."))
        most = max([size for size, _ in bars])
        scale = f"up to {most} {unit}" if most else "in " + unit
        return "Latest games,\n" + (scale if len(scale) <= 16 else f"up to {most}")

    def _show_stars(self, game: int, bars: "list[tuple[int, int]]") -> str:
        file = Challenges(GAMES[game].id)
        stars = stars_won(self.app.keep, game, file)[1:]
        count = len(stars)
        for chapter in range(min(file.chapters, RECENT), 0, -1):
            won = sum([stars[number - 1] for number in file.numbers(chapter)])
            bars.append((won, _WIN if won else _NO_GAME))
        figures = ["", f"{count - stars.count(0)} of {count}", f"{sum(stars)} of {3 * count}", ""]
        self._fill_table(_STAR_NAMES, [""], figures + [str(stars.count(won)) for won in (3, 2, 1)])
        most = max([size for size, _ in bars] + [0])
        return "Each chapter,\n" + (f"up to {most} star" + "s" * (most > 1) if most else "in stars")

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
