"""The statistics: a page for each game and mode, and one that says what counts."""

from micropython import const

from engine.games import GAMES
from engine.phrases import phrase
from engine.play.declaration import setup_of
from engine.save.stats import BEST, FIELDS, PLAYED, SCORED, STREAK, SUM, WON
from engine.title.erasing import ask_to_erase_statistics
from engine.title.menu import TitleScreen
from engine.tunes import STEP
from engine.ui.canvas import GOLD, PALE, PINK, SKY, SLATE, WHITE
from handheld.keys import DOWN, LEFT, RIGHT, SELECT, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page

_LEFT = const(4)
_COLUMN_ENDS = (97, 156)
_TERMS = (
    ("Assisted games", "You had a hint, undid a flip,\nrestarted or typed the deal."),
    ("A game given up is a loss", "Lessons, challenges and games\nwith no person never count."),
    ("7 #123", "is a score of 7, on deal 123."),
)


def _count(number: int) -> str:
    """In at most five characters."""
    if number < 100_000:
        return str(number)
    return f"{number // 1000}k" if number < 10_000_000 else f"{number // 1_000_000}M"


def _scores(table: "list[int]") -> "list[str]":
    scored = table[SCORED]
    tenths = (20 * table[SUM] + scored) // (2 * scored) if scored else 0
    lines = [f"{_count(tenths // 10)}.{tenths % 10}" if scored else "-"]
    for line in range(BEST, FIELDS, 2):
        lines.append(f"{_count(table[line])} #{table[line + 1]}" if table[line + 1] else "-")
    return lines


def open_scene(app: "App", page: "Page") -> "Statistics":
    return Statistics(app)


class Statistics(TitleScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "Statistics", None)
        self._pages = [
            (game, mode) for game in range(len(GAMES)) for mode in range(len(setup_of(game).MODES))
        ]
        self._page = 0

    def draw(self) -> None:
        if self._page < len(self._pages):
            self._draw_figures(*self._pages[self._page])
        else:
            self._draw_terms()
        self.app.offer(phrase(b"Next"), phrase(b"Back"), phrase(b"Erase"))

    def _draw_figures(self, game: int, mode: int) -> None:
        setup = setup_of(game)
        stats = self.app.keep.statistics(game, mode)
        gap = min(6, (self.bottom - self.top - 80) // 3)
        counts = self.top + 16 + gap
        scores = counts + 32 + gap
        self.write(f"{GAMES[game].name}: {setup.MODES[mode]}"[:31], GOLD, -1, self.top)
        self.write("Games played\nGames won\nWins in a row", PALE, _LEFT, counts)
        self.app.canvas.box(self.layer, _LEFT, scores - 9 - gap // 2, 160 - 2 * _LEFT, 1, SLATE)
        unit = setup.UNIT[0].upper() + setup.UNIT[1:]
        self.write(f"{unit} in your {setup.SCORED}"[:30], SKY, _LEFT, scores - 8)
        self.write("Average\nBest\nSecond\nThird", PALE, _LEFT, scores)
        for assisted, end in enumerate(_COLUMN_ENDS):
            table = stats.table(bool(assisted))
            self._write_column(
                ["Assisted" if assisted else "Clean"], PINK if assisted else SKY, end, counts - 8
            )
            self._write_column([_count(table[field]) for field in (PLAYED, WON, STREAK)], WHITE, end, counts)
            self._write_column(_scores(table), WHITE, end, scores)

    def _write_column(self, lines: "list[str]", colour: int, end: int, y: int) -> None:
        """Set to the right."""
        width = max([len(line) for line in lines])
        grid = self.write("\n".join([" " * (width - len(line)) + line for line in lines]), colour, 0, y).grid
        grid.x = self.app.canvas.pixels(end) - width * self.app.canvas.font.width

    def _draw_terms(self) -> None:
        gap = min(10, (self.bottom - self.top - 64) // 3)
        y = self.top + gap // 2
        for term, meaning in _TERMS:
            self.write(term, GOLD, _LEFT, y)
            self.write(meaning, WHITE, _LEFT, y + 8)
            y += 24 + gap

    def press(self, key: int) -> None:
        app = self.app
        if key == B:
            self.go_back()
        elif key == SELECT:
            ask_to_erase_statistics(app, self)
        elif key in (A, UP, DOWN, LEFT, RIGHT):
            self._page = (self._page + (-1 if key in (UP, LEFT) else 1)) % (len(self._pages) + 1)
            app.sound(STEP)
            app.show(self)
