"""One game's menu: its options, a deal number, and the way in."""

from micropython import const

from engine.games import GAMES, package_of
from engine.phrases import phrase
from engine.save.keep import ASSISTED, COUNTED, LESSON, TAUGHT, UNDONE
from engine.title.menu import Menu, Row, TitleScreen, ask
from engine.tunes import CHOOSE, STEP
from engine.ui.canvas import GOLD, PALE, WHITE
from handheld.keys import DOWN, LEFT, RIGHT, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from types import ModuleType

    from engine.app import App
    from engine.ui.screen import Screen

_DIGITS = const(5)


def setup_of(game: int) -> "ModuleType":
    return __import__(package_of(GAMES[game][0]) + ".setup", None, None, ("OPTIONS",))


def resume(app: "App", game: int) -> None:
    app.keep.latest = game
    app.open_game(game, app.keep.shelves[game])


class GameMenu(Menu):
    def __init__(self, app: "App", parent: "Screen", game: int) -> None:
        self._setup = setup_of(game)
        super().__init__(app, GAMES[game][1], parent, self._setup.BLURB)
        self._game = game
        self._shelf = app.keep.shelves[game]
        self.deal = 0  # a typed one
        if self._shelf.in_progress():
            self.rows.append(Row("Continue", lambda: resume(app, game)))
        self._play_row = len(self.rows)
        self.rows.append(Row("New game", self._play))
        for index in range(len(self._setup.OPTIONS)):
            self.rows.append(self._option_row(index))
        self.rows.append(Row("Deal", lambda: app.show(DealEntry(app, self)), lambda: str(self.deal or "Any")))
        self.rows.append(Row("Lesson", lambda: self._replace(True)))

    def _option_row(self, index: int) -> Row:
        name, values = self._setup.OPTIONS[index]
        choices = self._shelf.choices

        def adjust(by: int) -> None:
            choices[index] = (choices[index] + by) % len(values)

        return Row(name, None, lambda: str(values[choices[index] % len(values)]), adjust)

    def take_deal(self, deal: int) -> None:
        self.deal = deal
        self.row = self._play_row
        self.app.show(self)

    def _play(self) -> None:
        if self._shelf.flags & TAUGHT or self.deal or any(self._shelf.choices):
            self._replace(False)
        else:
            note = "New to this game? A short\nlesson teaches it as you play."
            learn = Row("Teach me", lambda: self._replace(True))
            self.app.show(
                ask(self.app, self.heading, self, note, learn, Row("Just play", lambda: self._replace(False)))
            )

    def _has_begun(self) -> bool:
        shelf = self._shelf
        return shelf.in_progress() and bool(shelf.length or shelf.flags & UNDONE)

    def _replace(self, lesson: bool) -> None:
        if self._has_begun():
            note = "A game is still in progress.\nA new one takes its place."
            keep = Row("Keep it", lambda: self.app.show(self))
            self.app.show(
                ask(self.app, self.heading, self, note, keep, Row("Give it up", lambda: self._start(lesson)))
            )
        else:
            self._start(lesson)

    def _start(self, lesson: bool) -> None:
        shelf = self._shelf
        if self._has_begun() and not shelf.flags & COUNTED:
            shelf.stats.count(self._setup.mode(shelf.options), bool(shelf.flags & ASSISTED), False)
        shelf.flags |= TAUGHT
        if lesson:
            shelf.options[:] = bytes(4)
            shelf.start(self._setup.LESSON_DEAL, LESSON | ASSISTED | COUNTED)
        else:
            shelf.options[:] = shelf.choices
            shelf.start(self.deal or self.app.new_deal())
        self.app.saver.changed = True
        resume(self.app, self._game)


class DealEntry(TitleScreen):
    def __init__(self, app: "App", menu: GameMenu) -> None:
        super().__init__(app, "Deal number", menu)
        self._menu = menu
        self._digits = [int(digit) for digit in f"{menu.deal:05}"]
        self._at = _DIGITS - 1

    def draw(self) -> None:
        labels = self.labels
        labels.add(
            self.layer,
            "A number gives the same deal\neverywhere. 00000 is any deal.",
            PALE,
            80,
            self.top,
            0.5,
        )
        self._shown = []
        for index, digit in enumerate(self._digits):
            label = labels.add(self.layer, str(digit), WHITE, 48 + 14 * index, self.top + 42)
            label.scale = 2
            self._shown.append(label)
        self._arrows = labels.add(self.layer, "^\n\n\n\n_", GOLD, 0, self.top + 30)
        self._point()
        self.app.offer(phrase(b"Done"), phrase(b"Cancel"))

    def _point(self) -> None:
        self._arrows.x = self.app.canvas.pixels(50 + 14 * self._at)

    def press(self, key: int) -> None:
        if key == B:
            self.go_back()
        elif key == A:
            self.app.sound(CHOOSE)
            self._menu.take_deal(int("".join([str(digit) for digit in self._digits])))
        elif key in (LEFT, RIGHT):
            self._at = (self._at + (1 if key == RIGHT else -1)) % _DIGITS
            self._point()
        elif key in (UP, DOWN):
            self._digits[self._at] = (self._digits[self._at] + (1 if key == UP else -1)) % 10
            self._shown[self._at].text = str(self._digits[self._at])
            self.app.sound(STEP)
