"""The statistics: a page for each game and mode."""

from engine.games import GAMES
from engine.games.declaration import setup_of
from engine.phrases import phrase
from engine.save.stats import BEST, FIELDS, PLAYED, SCORED, STREAK, SUM, WON, Stats
from engine.title.menu import Row, TitleScreen, ask
from engine.tunes import STEP
from engine.ui.canvas import GOLD, PALE, SKY, WHITE
from handheld.keys import DOWN, LEFT, RIGHT, SELECT, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.ui.screen import Screen


def _column(table: "list[int]") -> str:
    scored = table[SCORED]
    tenths = (20 * table[SUM] + scored) // (2 * scored) if scored else 0
    lines = [str(table[field]) for field in (PLAYED, WON, STREAK)]
    lines.append(f"{tenths // 10}.{tenths % 10}" if scored else "-")
    for line in range(BEST, FIELDS, 2):
        lines.append(f"{table[line]} #{table[line + 1]}" if table[line + 1] else "-")
    return "\n".join(lines)


class Statistics(TitleScreen):
    def __init__(self, app: "App", parent: "Screen") -> None:
        super().__init__(app, "Statistics", parent)
        self._page = 0

    def draw(self) -> None:
        game, mode = divmod(self._page, 2)
        stats = self.app.keep.shelves[game].stats
        labels = self.labels
        labels.add(
            self.layer, f"< {GAMES[game][1]}: {setup_of(game).MODES[mode]} >", SKY, 80, self.top - 1, 0.5
        )
        names = "Played\nWon\nStreak\nAverage\nBest\n2nd\n3rd"
        labels.add(self.layer, names, PALE, 5, self.top + 24)
        grid = labels.grid(self.layer, 48, self.top + 13, 112, 11, 2, 2)
        for column, name in enumerate(("Clean", "Assisted")):
            grid.add_content(labels.make(name, GOLD), (column, 0), (1, 1))
            grid.add_content(
                labels.make(_column(stats.table(mode, bool(column))), WHITE), (column, 1), (1, 1)
            )
        self.app.offer(phrase(b"Next"), phrase(b"Back"), phrase(b"Reset"))

    def press(self, key: int) -> None:
        app = self.app
        if key == B:
            self.go_back()
        elif key == SELECT:
            note = "Erase the statistics of\nevery game and mode?"
            keep = Row("Keep them", lambda: app.show(self))
            app.show(ask(app, self.heading, self, note, keep, Row("Erase them", self._reset)))
        elif key in (A, UP, DOWN, LEFT, RIGHT):
            self._page = (self._page + (-1 if key in (UP, LEFT) else 1)) % (2 * len(GAMES))
            app.sound(STEP)
            app.show(self)

    def _reset(self) -> None:
        for shelf in self.app.keep.shelves:
            shelf.stats = Stats()
        self.app.saver.changed = True
        self.app.show(self)
