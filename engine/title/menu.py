"""A title screen: a heading, a list of rows with a pointer, and a note."""

from micropython import const

from engine.phrases import phrase
from engine.title.labels import Labels
from engine.tunes import BACK, CHOOSE, STEP
from engine.ui.canvas import GOLD, NIGHT, PALE, POINTER_ICON, SKY, WHITE
from engine.ui.screen import Screen
from handheld.keys import DOWN, LEFT, RIGHT, START, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from adafruit_display_text.label import Label

    from engine.app import App

_WALL_TORCH = const(1)


class Row:
    """A row acts when chosen. One with a `value` shows it, and left and right `adjust` it."""

    def __init__(
        self,
        name: str,
        act: "Callable[[], object] | None" = None,
        value: "Callable[[], str] | None" = None,
        adjust: "Callable[[int], None] | None" = None,
    ) -> None:
        self.name = name
        self.act = act
        self.value = value
        self.adjust = adjust


class TitleScreen(Screen):
    """Its labels are large, so they exist only while it is shown."""

    def __init__(self, app: "App", heading: str, parent: "Screen | None") -> None:
        super().__init__(app, app.stage)
        self.heading = heading
        self.parent = parent
        self.labels = Labels(app.canvas)
        self.top = 22 + (app.canvas.height - 120) // 2  # of the room under the heading

    def enter(self) -> None:
        self.draw_backdrop()
        self.draw()

    def draw_backdrop(self) -> None:
        canvas = self.app.canvas
        wall = canvas.tiles(self.layer, canvas.sheet("wall"), 0, 0, 0, 10, canvas.height // 16)
        wall[0] = wall[9] = _WALL_TORCH
        canvas.box(self.layer, 0, self.top - 5, 160, 95, NIGHT)
        self.labels.add(self.layer, self.heading, GOLD, 80, self.top // 2 - 6, 0.5)

    def draw(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        while len(self.layer):
            self.layer.pop()

    def go_back(self) -> None:
        if self.parent:
            self.app.sound(BACK)
            self.app.show(self.parent)


class Menu(TitleScreen):
    def __init__(self, app: "App", heading: str, parent: "Screen | None", note: str = "") -> None:
        super().__init__(app, heading, parent)
        self.rows: list[Row] = []
        self.row = 0
        self.note = note
        self.left = 18
        self._values: dict[int, Label] = {}

    def draw(self) -> None:
        self._first = self.top
        if self.note:
            self.labels.add(self.layer, self.note, PALE, 80, self.top, 0.5)
            self._first += 14 + 8 * self.note.count("\n")
        self._pitch = max(8, min(12, (self.top + 91 - self._first) // len(self.rows)))
        grid = self.labels.grid(self.layer, self.left, self._first, 135, self._pitch, 5, len(self.rows))
        for index, row in enumerate(self.rows):
            grid.add_content(self.labels.make(row.name, WHITE), (0, index), (2, 1))
            if row.value:
                self._values[index] = self.labels.make(row.value(), SKY)
                grid.add_content(self._values[index], (2, index), (3, 1))
        self._pointer = self.app.canvas.tiles(self.layer, self.app.canvas.icons, 0, 0, POINTER_ICON)
        self._point()

    def leave(self) -> None:
        self._values.clear()
        super().leave()

    def _point(self) -> None:
        self.app.canvas.move(self._pointer, self.left - 11, self._first + self.row * self._pitch)
        self.app.offer(
            phrase(b"Change") if self.rows[self.row].adjust else phrase(b"Choose"),
            phrase(b"Back") if self.parent else b"",
        )

    def press(self, key: int) -> None:
        row = self.rows[self.row]
        if key in (UP, DOWN):
            self.row = (self.row + (1 if key == DOWN else -1)) % len(self.rows)
            self._point()
            self.app.sound(STEP)
        elif key == B:
            self.go_back()
        elif row.adjust and row.value and key in (LEFT, RIGHT, A):
            row.adjust(-1 if key == LEFT else 1)
            self._values[self.row].text = row.value()
            self.app.saver.changed = True
            self.app.sound(STEP)
        elif row.act and key in (A, START):
            self.app.sound(CHOOSE)
            row.act()


def ask(app: "App", heading: str, parent: "Screen | None", note: str, *answers: Row) -> Menu:
    """A question. The first answer should be the harmless one."""
    question = Menu(app, heading, parent, note)
    question.rows = list(answers)
    return question
