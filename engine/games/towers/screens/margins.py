"""What a larger screen has room for: the wishes under the pad, and on a wide one, the score's lines."""

from micropython import const

from engine.games.towers.rules.scoring import LINES, score
from engine.games.towers.screens.panel import PANEL_COLUMNS, PANEL_X
from engine.games.towers.screens.words import LINE_NAMES
from engine.phrases import phrase
from engine.tiles.icons import KING_TILE
from engine.ui.canvas import GOLD, NIGHT, PALE, SKY
from engine.ui.effort import EFFORT, LITTLE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.view import View

_WISHES_Y = const(102)
_WISHES = (
    phrase(b"own tower"),
    phrase(b"windows"),
    phrase(b"height"),
    phrase(b"gold bags"),
    phrase(b"a roof"),
    phrase(b"beanstalk"),
    phrase(b"a banner"),
    phrase(b"company"),
    phrase(b"a dragon"),
    phrase(b"bridges"),
    phrase(b"family"),
    phrase(b"quiet"),
)


def add_margins(view: "View", with_wishes: bool) -> None:
    if with_wishes:
        view.extras.append(Wishes(view))
    if view.app.canvas.left < 0:
        view.extras.append(Lines(view))


class Wishes:
    def __init__(self, view: "View") -> None:
        canvas = view.app.canvas
        canvas.text(view.panel.layer, PANEL_X + 2, _WISHES_Y, PANEL_COLUMNS, GOLD, 1, NIGHT).show(
            phrase(b"Wishes")
        )
        faces = canvas.tiles(view.panel.layer, canvas.icons, PANEL_X + 3, _WISHES_Y + 8, KING_TILE, 1, 3)
        for royal in range(3):
            faces[royal] = KING_TILE + royal
        self._text = canvas.text(view.panel.layer, PANEL_X + 12, _WISHES_Y + 8, 9, SKY, 3, NIGHT)

    def draw(self, view: "View") -> None:
        for royal in range(3):
            self._text.line(royal, _WISHES[view.game.wishes[royal]])


class Lines:
    def __init__(self, view: "View") -> None:
        canvas = view.app.canvas
        x = canvas.left - (canvas.right - 160)
        canvas.box(view.sheet, x, 0, -x, canvas.height - 25, NIGHT)
        canvas.text(view.sheet, x + 2, 3, 10, GOLD, 1, NIGHT).show(phrase(b"It scores"))
        self._text = canvas.text(view.sheet, x + 2, 18, 10, PALE, 2 * LINES - 1, NIGHT)
        for line in range(LINES):
            self._text.line(2 * line, LINE_NAMES[line])
        self._points = [0] * LINES

    def draw(self, view: "View") -> None:
        score(view.game, view.seat, view.castle, self._points)
        for line in range(LINES):
            points = self._points[line]
            words = phrase(b"  %") if points < 10 else phrase(b" %") if points < 100 else b"%"
            self._text.write(20 * line + 7, words, points)
        EFFORT[0] += LITTLE
