"""A title screen: a heading, a note, a list of rows with a pointer, and a line about the chosen row."""

from micropython import const

from engine.games import GAMES
from engine.loader import Page
from engine.phrases import phrase
from engine.play.declaration import setup_of
from engine.tiles.icons import POINTER_TILE
from engine.tunes import BACK, CHOOSE, STEP
from engine.ui.backdrop import draw_wall
from engine.ui.canvas import NIGHT, PALE, SKY, WHITE, reveal
from engine.ui.screen import Screen
from handheld.keys import DOWN, LEFT, RIGHT, START, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.app import App
    from engine.ui.text import Text

_VALUE_COLUMNS = const(15)


_stages: "list[Stage]" = []  # one, once the page has a screen


class Stage:
    """What the screens of a page share. The wall is made when the first of them needs it."""

    def __init__(self, app: "App") -> None:
        self.behind = app.canvas.layer(app.stage)  # for a backdrop of a screen's own
        self.wall = app.canvas.layer(app.stage)
        self.layer = app.canvas.layer(app.stage)  # for a screen's words and pictures
        self.heading: Text | None = None


def stage_of(app: "App") -> Stage:
    if not _stages:
        _stages.append(Stage(app))
    return _stages[0]


class Row:
    """A row acts when chosen. One with a `value` shows it, and left and right `adjust` it."""

    def __init__(
        self,
        name: str,
        act: "Callable[[], object] | None" = None,
        value: "Callable[[], str] | None" = None,
        adjust: "Callable[[int], None] | None" = None,
        about: "Callable[[], str] | str" = "",
    ) -> None:
        self.name = name
        self.act = act
        self.value = value
        self.adjust = adjust
        self.about = about  # one line, shown while the pointer is on this row
        self.verb = phrase(b"Change") if adjust and not act else phrase(b"Choose")  # what A does


class TitleScreen(Screen):
    """`draw` fills its layer, which is emptied again as it is left. With no parent, B closes the page."""

    def __init__(self, app: "App", heading: "str | bytes", parent: "Screen | None") -> None:
        self.stage = stage_of(app)
        super().__init__(app, self.stage.layer)
        self.heading = heading
        self.parent = parent
        self.top = 22 + (app.canvas.height - 120) // 8  # of the room under the heading
        self.bottom = app.canvas.height - 10

    def enter(self) -> None:
        self.draw_backdrop()
        self.draw()

    def draw_backdrop(self) -> None:
        stage = self.stage
        if stage.heading is None:
            stage.heading = draw_wall(self.app.canvas, stage.wall)
        stage.heading.centre(self.heading.encode() if isinstance(self.heading, str) else self.heading)
        reveal(stage.wall, True)
        reveal(stage.behind, False)

    def draw(self) -> None:
        raise NotImplementedError

    def write(self, words: str, colour: int, x: int, y: int, columns: int = 0) -> "Text":
        """A text no larger than its words, unless it is given `columns`. With x = -1 it is centred."""
        lines = words.split("\n")
        columns = columns or max([len(line) for line in lines] + [1])
        left = 80 - columns * 5 // 2 if x == -1 else x
        text = self.app.canvas.text(self.layer, left, y, columns, colour, len(lines), NIGHT)
        if x != -1:  # a large font's text is centred in its room, which would make a ragged list
            text.grid.x = self.app.canvas.pixels(x)
        text.show(words.encode())
        return text

    def leave(self) -> None:
        self.app.canvas.clear(self.layer)

    def has_way_back(self) -> bool:
        return bool(self.parent) or len(self.app.loader.trail) > 1

    def go_back(self) -> None:
        if self.parent:
            self.app.sound(BACK)
            self.app.show(self.parent)
        elif self.has_way_back():
            self.app.close_page()


class Menu(TitleScreen):
    def __init__(self, app: "App", heading: "str | bytes", parent: "Screen | None", note: str = "") -> None:
        super().__init__(app, heading, parent)
        self.rows: list[Row] = []
        self.row = 0
        self.note = note
        self.left = 18
        self._values: dict[int, Text] = {}
        self._about: Text | None = None
        self._page: Page | None = None

    def remember(self, page: Page) -> None:
        """Open on the row that was chosen last, and keep the pointer's place in the page."""
        self._page = page
        names = [row.name for row in self.rows]
        if page.cursor in names:
            self.row = names.index(page.cursor)

    def draw(self) -> None:
        room = self.bottom - self.top
        if any(row.about for row in self.rows):
            self._about = self.write("", PALE, -1, self.bottom - 8, 31)
            room -= 9
        self._first = self.top
        note = 13 + 8 * self.note.count("\n")
        if self.note and note + 8 * len(self.rows) <= room:
            self.write(self.note, PALE, -1, self.top + 1)
            self._first += note + 2
            room -= note + 2
        self._pitch = max(8, min(12, room // len(self.rows)))
        self._first += min(4, (room - self._pitch * len(self.rows)) // 2)
        for index, row in enumerate(self.rows):
            y = self._first + index * self._pitch
            self.write(row.name, WHITE, self.left, y)
            if row.value:
                self._values[index] = self.write(row.value(), SKY, self.left + 60, y, _VALUE_COLUMNS)
        self._pointer = self.app.canvas.tiles(self.layer, self.app.canvas.icons, 0, 0, POINTER_TILE)
        self._point()

    def leave(self) -> None:
        self._values.clear()
        self._about = None
        super().leave()

    def _point(self) -> None:
        row = self.rows[self.row]
        if self._page:
            self._page.cursor = row.name
        self.app.canvas.move(self._pointer, self.left - 11, self._first + self.row * self._pitch)
        if self._about:
            self._about.centre((row.about if isinstance(row.about, str) else row.about()).encode())
        self.app.offer(row.verb, phrase(b"Back") if self.has_way_back() else b"")

    def press(self, key: int) -> None:
        row = self.rows[self.row]
        if key in (UP, DOWN):
            self.row = (self.row + (1 if key == DOWN else -1)) % len(self.rows)
            self._point()
            self.app.sound(STEP)
        elif key == B:
            self.go_back()
        elif row.adjust and row.value and (key in (LEFT, RIGHT) or key == A and not row.act):
            row.adjust(-1 if key == LEFT else 1)
            self._values[self.row].show(row.value().encode())
            self._point()
            self.app.saver.note()
            self.app.sound(STEP)
        elif row.act and key in (A, START):
            self.app.sound(CHOOSE)
            row.act()


def menu_of(game: int) -> str:
    """The module of a game's menu."""
    own = "menu" in setup_of(game).PARTS
    return f"engine.games.{GAMES[game].id}.menu" if own else "engine.title.game_menu"


def come_back_to_map(app: "App", game: int) -> None:
    """A challenge is left for its map, wherever it was opened."""
    look = setup_of(game).CHALLENGES
    if look:
        menu = Page(menu_of(game), game)
        menu.cursor = look[0]
        app.loader.trail[1:] = [menu, Page("engine.title.challenge_map", game)]


def ask(app: "App", heading: "str | bytes", parent: "Screen | None", note: str, *answers: Row) -> Menu:
    """A question. The first answer should be the harmless one."""
    question = Menu(app, heading, parent, note)
    question.rows = list(answers)
    return question
