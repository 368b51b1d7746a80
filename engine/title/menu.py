"""The screens of the menus: what they stand on, and a list of rows with a pointer."""

from gc import collect

from micropython import const

from engine.games import GAMES
from engine.loader import Page
from engine.phrases import phrase
from engine.save.stars import Stars
from engine.tiles.icons import POINTER_TILE
from engine.tunes import BACK, CHOOSE, STEP
from engine.ui.backdrop import draw_wall
from engine.ui.canvas import GOLD, INK, NIGHT, PALE, SKY, STONE, WHITE, Box, reveal
from engine.ui.screen import Screen
from engine.ui.text import Text
from handheld.keys import DOWN, LEFT, RIGHT, START, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from engine.app import App
    from engine.challenge_file import Challenges
    from engine.save.keep import Keep
    from engine.ui.canvas import Layer, Reel
    from engine.ui.sprite import Sprite

_VALUE_COLUMNS = const(15)
_NEWLINE = const(10)
_SPACE = const(32)  # the font's first letter

_stages: "list[Stage]" = []  # one, once the page has a screen


class Stage:
    """What the screens of a page share. The wall is made when the first of them needs it."""

    has_setting = False  # a game's own is in the wall's place
    words: "str | bytes" = ""  # of the heading

    def __init__(self, app: "App") -> None:
        canvas = app.canvas
        self.behind = canvas.layer(app.stage)  # for a backdrop of a screen's own
        self.wall = canvas.layer(app.stage)
        self.layer = canvas.layer(app.stage)  # for a screen's words and pictures
        self.heading: Text | None = None
        self.pointer = canvas.sprite(app.stage, canvas.reel("icons"), 0, 0, POINTER_TILE)
        self.pointer.hidden = True


def stage_of(app: "App") -> Stage:
    if not _stages:
        _stages.append(Stage(app))
    return _stages[0]


def use_setting(app: "App", game: int) -> None:
    """Put the game's own setting, if it has one, behind all the screens of this page."""
    from engine.play.declaration import setup_of  # which many pages do without

    draw = setup_of(game).draw_setting
    if draw:
        stage = stage_of(app)
        draw(app.canvas, stage.wall)
        app.canvas.box(stage.wall, 0, 0, 160, 12, INK)
        stage.heading = app.canvas.text(stage.wall, 2, 2, 31, GOLD, 1, INK)
        stage.has_setting = True


class Row:
    """A row acts when chosen. One with a `value` shows it, and left and right `adjust` it."""

    verb = phrase(b"Choose")  # what A does
    hidden = False
    label = ""  # to show in place of its name and value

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
        if adjust and not act:
            self.verb = phrase(b"Change")

    def line(self) -> str:
        return self.about if isinstance(self.about, str) else self.about()

    def step(self, key: int) -> bool:
        """Change its value. False if the key does not."""
        if self.adjust and (key in (LEFT, RIGHT) or key == A and not self.act):
            self.adjust(-1 if key == LEFT else 1)
            return True
        return False


class Option(Row):
    """Left and right stop at the ends of its values. A goes round them, unless they are levels."""

    verb = phrase(b"Change")  # none for a level

    def __init__(
        self,
        name: str,
        names: "Sequence[str]",
        get: "Callable[[], int]",
        put: "Callable[[int], object]",
        about: "Callable[[], str] | str" = "",
    ) -> None:
        super().__init__(name, None, lambda: names[get()], None, about)
        self.names = names
        self.values: Sequence[int] = range(len(names))  # those that can be chosen
        self._get = get
        self._put = put

    def step(self, key: int) -> bool:
        now = self._get()
        later = [value for value in self.values if value > now]
        if key == LEFT:
            found = [value for value in self.values if value < now][-1:]
        elif key == A and self.verb:
            found = later or [self.values[0]]
        else:
            found = later if key == RIGHT else []
        if found:
            self._put(found[0])
        return bool(found)


class TitleScreen(Screen):
    """`draw` fills its layer, which is emptied again as it is left. With no parent, B closes the page."""

    has_littered = False  # since the last collection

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
        self.has_littered = True

    def tick(self) -> None:
        """Garbage is collected while nobody waits, or that would come in the midst of the next change."""
        if self.has_littered and not self.app.canvas.behind:
            self.has_littered = False
            collect()

    def draw_backdrop(self) -> None:
        stage = self.stage
        if stage.heading is None:
            stage.heading = draw_wall(self.app.canvas, stage.wall)
        self.head(self.heading)
        reveal(stage.wall, True)
        reveal(stage.behind, False)

    def head(self, words: "str | bytes") -> None:
        stage = self.stage
        if stage.heading and words != stage.words:
            stage.words = words
            if isinstance(words, str):  # in one pass, where `centre` takes four
                stage.heading.write(0, f"{words:^31}".encode())
            else:
                stage.heading.centre(words)

    def draw(self) -> None:
        raise NotImplementedError

    def draw_panel(self, top: int, bottom: int) -> None:
        """A dark band to write on, across a game's setting. The wall needs none."""
        if self.stage.has_setting:
            canvas = self.app.canvas
            canvas.box(self.layer, 0, top, 160, 1, STONE)
            canvas.box(self.layer, 0, top + 1, 160, bottom - top - 2, NIGHT)
            if bottom < self.bottom:
                canvas.box(self.layer, 0, bottom - 1, 160, 1, STONE)

    def write(self, words: str, colour: int, x: int, y: int, columns: int = 0, paper: int = NIGHT) -> Text:
        """A text no larger than its words, unless it is given `columns`. With x = -1 it is centred."""
        canvas = self.app.canvas
        font = canvas.font
        lines = words.split("\n")
        columns = columns or max(map(len, lines)) or 1
        left = canvas.pixels(x) if x != -1 else (canvas.pixels(160) - columns * font.width + 1) // 2
        text = Text(self.layer, font, left, canvas.pixels(y), columns, len(lines), colour, paper)
        end = columns  # of the line
        # Nothing is drawn yet, so it need not look for changes, which takes far longer.
        cells = text.cells
        at = 0
        for letter in words.encode():
            if letter == _NEWLINE:
                at = end
                end += columns
            elif at < end:
                cells[at] = letter - _SPACE
                at += 1
        return text

    def outline(self, width: int, height: int, thick: int) -> "Layer":
        """A cursor round that much, from its layer's corner. `thick` is in screen pixels."""
        canvas = self.app.canvas
        layer = canvas.layer(self.layer)
        width, height = canvas.pixels(width), canvas.pixels(height)
        for x, y in ((-thick, -thick), (width, height)):
            Box(layer, -thick, y, width + 2 * thick, thick, WHITE)
            Box(layer, x, 0, thick, height, WHITE)
        return layer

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


class Rows(TitleScreen):
    """A screen with a cursor on one of its `rows`."""

    row = 0
    _page: "Page | None" = None
    rows: "Sequence[Row]"

    def remember(self, page: Page) -> None:
        """Open on the row that was chosen last, and keep the cursor's place in the page."""
        self._page = page
        for index, row in enumerate(self.rows):
            if row.name == page.cursor:
                self.row = index

    def point(self) -> None:
        if self._page:
            self._page.cursor = self.rows[self.row].name


class Menu(Rows):
    """A note, rows, and a line about the chosen one. Rows that do not fit go on further sheets."""

    is_close = False  # its lines are, so that each column is one text. No name may be over 12 letters.
    picture: "tuple[Reel, int] | None" = None  # to stand on its panel, in a game's setting
    sprite: "Sprite | None" = None  # which shows that, if there is room

    def __init__(self, app: "App", heading: "str | bytes", parent: "Screen | None", note: str = "") -> None:
        super().__init__(app, heading, parent)
        self.rows: list[Row] = []
        self.note = note
        self.left = 18
        self._values: dict[Row, tuple[Text, int]] = {}  # and the line of that text
        self._about: Text | None = None
        self._line = ""  # which that shows

    def draw(self) -> None:
        rows = [row for row in self.rows if not row.hidden]
        about = 11 * any([row.about for row in rows])  # noqa: C419  (a generator is slower)
        note = 15 + 8 * self.note.count("\n") if self.note else 0
        room = self.bottom - self.top - about - note
        most = len(rows) if 8 * len(rows) <= room else room // 10 - 1
        first = rows.index(self.rows[self.row]) // most * most
        self._shown = rows[first : first + most]
        more = first + most < len(rows)
        self._pitch = pitch = 8 if self.is_close else min(12, room // (most + (most < len(rows))))
        y = self.top + min(4, (room - pitch * most) // 2)
        about_y = self.bottom - 9
        if self.stage.has_setting:  # as small a panel as will do, at the foot of the screen
            y = self.bottom - about - pitch * most - note - (0 if about else 2)
            self.draw_panel(y - 5, self.bottom + 2)
            self._stand_picture(y - 5)
        if note:
            self.write(self.note, PALE, -1, y)
        if about:
            self._line = self.rows[self.row].line()
            self._about = self.write(f"{self._line:^31}", PALE, -1, about_y, 31)
        self._first = y = y + note
        for block in [self._shown] if self.is_close else [[row] for row in self._shown]:
            self._write_rows(block, y)
            y += pitch * len(block)
        if more:
            self.write("_ More", STONE, self.left, y)
        self.point()

    def _write_rows(self, rows: "list[Row]", y: int) -> None:
        self.write("\n".join([row.label or row.name for row in rows]), WHITE, self.left, y)
        values = [row.value() if row.value and not row.label else "" for row in rows]
        if len(rows) > 1 or rows[0].value and not rows[0].label:
            text = self.write("\n".join(values), SKY, self.left + 60, y, _VALUE_COLUMNS)
            for line, row in enumerate(rows):
                self._values[row] = text, line

    def _stand_picture(self, ledge: int) -> None:
        canvas = self.app.canvas
        if self.picture and canvas.pixels(ledge - 13) >= self.picture[0].height:
            art, tile = self.picture
            self.sprite = canvas.sprite(self.layer, art, 0, 0, tile)
            self.sprite.x = canvas.pixels(80) - art.width // 2
            self.sprite.y = canvas.pixels(ledge) - art.height

    def leave(self) -> None:
        self.sprite = None
        self._values.clear()
        self._about = None
        self.stage.pointer.hidden = True
        super().leave()

    def point(self) -> None:
        super().point()
        row = self.rows[self.row]
        pointer = self.stage.pointer
        self.app.canvas.move(pointer, self.left - 11, self._first + self._shown.index(row) * self._pitch)
        pointer.hidden = False
        line = row.line()
        if self._about and line != self._line:
            self._line = line
            self._about.write(0, f"{line:^31}".encode())
        self.app.offer(row.verb, phrase(b"Back") if self.has_way_back() else b"")

    def changed(self, row: Row) -> None:
        """Its value has been."""
        if row.value:
            text, line = self._values[row]
            text.line(line, row.value().encode())
        self.point()

    def press(self, key: int) -> None:
        row = self.rows[self.row]
        if key in (UP, DOWN):
            self._steer(1 if key == DOWN else -1)
        elif key == B:
            self.go_back()
        elif row.step(key):
            self.changed(row)
            self.app.saver.note()
            self.app.sound(STEP)
        elif row.act and key in (A, START):
            self.app.sound(CHOOSE)
            row.act()

    def _steer(self, by: int) -> None:
        self.row = (self.row + by) % len(self.rows)
        while self.rows[self.row].hidden:
            self.row = (self.row + by) % len(self.rows)
        self.app.sound(STEP)
        if self.rows[self.row] in self._shown:
            self.point()
        else:
            self.app.show(self)


def stars_won(keep: "Keep", game: int, file: "Challenges") -> "list[int]":
    """By the challenge's number, so the first is 0. The save knows them by their keys."""
    won = Stars(keep.sections, GAMES[game].id).by_key()
    return [won.get(key, 0) for key in file.keys()]  # noqa: SIM118  (it is no dictionary)


def hand_over(app: "App", module: str, facts: object) -> None:
    """Open a page with what it needs of the games' setups as its cursor, so that it need not load them."""
    page = Page(module)
    page.cursor = facts
    app.loader.trail.append(page)
    app.open_title()


def ask(app: "App", heading: "str | bytes", parent: "Screen | None", note: str, *answers: Row) -> Menu:
    """A question. The first answer should be the harmless one."""
    question = Menu(app, heading, parent, note)
    question.rows = list(answers)
    return question
