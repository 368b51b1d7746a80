"""Typing a deal number with the D-pad."""

from micropython import const

from engine.phrases import phrase
from engine.title.menu import TitleScreen
from engine.tunes import CHOOSE, STEP
from engine.ui.canvas import GOLD, INK, PALE, WHITE
from handheld.keys import DOWN, LEFT, RIGHT, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.title.start_menu import StartMenu

_DIGITS = const(5)
_LEFT = const(40)
_PITCH = const(18)


class DealEntry(TitleScreen):
    def __init__(self, app: "App", menu: "StartMenu") -> None:
        super().__init__(app, "Deal number", menu)
        self._menu = menu

    def draw(self) -> None:
        canvas = self.app.canvas
        self._digits = [int(digit) for digit in f"{self._menu.deal:05}"]
        self._at = _DIGITS - 1
        self.draw_panel(self.top - 4, self.top + 82)
        self.write(
            "A number gives the same cards\non every board, for practice.\nWith 00000 you get new cards.",
            PALE,
            -1,
            self.top + 2,
        )
        y = self.top + 50
        self._shown = []
        for index, digit in enumerate(self._digits):
            place = canvas.layer(self.layer)
            place.scale = 2
            canvas.move(place, _LEFT + _PITCH * index, y)
            self._shown.append(canvas.text(place, 0, 0, 1, WHITE, 1, INK))
            self._shown[index].number(0, digit)
        self._arrows = [self.write("^", GOLD, 0, y - 11), self.write("_", GOLD, 0, y + 18)]
        self._point()
        self.app.offer(phrase(b"Done"), phrase(b"Cancel"))

    def _point(self) -> None:
        for arrow in self._arrows:
            arrow.grid.x = self.app.canvas.pixels(_LEFT + 2 + _PITCH * self._at)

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
            self._shown[self._at].number(0, self._digits[self._at])
            self.app.sound(STEP)
