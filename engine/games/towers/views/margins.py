"""What a larger screen has room for: the wishes under the pad, and on a wide one, the score's lines."""

from micropython import const

from engine.games.towers.rules.scoring import LINES
from engine.games.towers.views.panel import PANEL_COLUMNS, PANEL_X
from engine.games.towers.views.words import LINE_NAMES
from engine.phrases import phrase
from engine.tiles.icons import KING_TILE
from engine.ui.canvas import GOLD, NIGHT, PALE, SKY, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.ui.canvas import Canvas, Layer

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


class Margins:
    def __init__(self, canvas: "Canvas", sheet: "Layer") -> None:
        self._wishes = layer = canvas.layer(sheet, True)
        canvas.text(layer, PANEL_X + 2, _WISHES_Y, PANEL_COLUMNS, GOLD, 1, NIGHT).show(phrase(b"Wishes"))
        faces = canvas.tiles(layer, canvas.icons, PANEL_X + 3, _WISHES_Y + 8, KING_TILE, 1, 3)
        for royal in range(3):
            faces[royal] = KING_TILE + royal
        self._wants = canvas.text(layer, PANEL_X + 12, _WISHES_Y + 8, 9, SKY, 3, NIGHT)

        self._lines = None
        if canvas.left < 0:
            x = canvas.left - (canvas.right - 160)
            canvas.box(sheet, x, 0, -x, canvas.height - 25, NIGHT)
            canvas.text(sheet, x + 2, 3, 10, GOLD, 1, NIGHT).show(phrase(b"It scores"))
            self._lines = canvas.text(sheet, x + 2, 18, 10, PALE, 2 * LINES - 1, NIGHT)
            for line in range(LINES):
                self._lines.line(2 * line, LINE_NAMES[line])

    def show_wishes(self, wishes: bytearray) -> None:
        for royal in range(3):
            self._wants.line(royal, _WISHES[wishes[royal]])
        reveal(self._wishes, True)

    def show_points(self, points: "list[int]") -> None:
        if self._lines:
            for line in range(LINES):
                words = b"  %" if points[line] < 10 else b" %" if points[line] < 100 else b"%"
                self._lines.write(20 * line + 7, words, points[line])
