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


class WishMargin:
    def __init__(self, canvas: "Canvas", parent: "Layer") -> None:
        self._layer = layer = canvas.layer(parent, True)
        heading = canvas.text(layer, PANEL_X + 2, _WISHES_Y, PANEL_COLUMNS, GOLD, 1, NIGHT)
        heading.show(phrase(b"Wishes"))
        faces = canvas.tiles(layer, canvas.icons, PANEL_X + 3, _WISHES_Y + 8, KING_TILE, 1, 3)
        for royal in range(3):
            faces[royal] = KING_TILE + royal
        self._text = canvas.text(layer, PANEL_X + 12, _WISHES_Y + 8, 9, SKY, 3, NIGHT)

    def show(self, wishes: bytearray) -> None:
        self._text.show(phrase(b"%\n%\n%"), _WISHES[wishes[0]], _WISHES[wishes[1]], _WISHES[wishes[2]])
        reveal(self._layer, True)


class ScoreMargin:
    def __init__(self, canvas: "Canvas", layer: "Layer") -> None:
        x = canvas.left - (canvas.right - 160)
        canvas.box(layer, x, 0, -x, canvas.height - 25, NIGHT)
        canvas.text(layer, x + 2, 3, 10, GOLD, 1, NIGHT).show(phrase(b"It scores"))
        self._text = canvas.text(layer, x + 2, 18, 10, PALE, 2 * LINES - 1, NIGHT)
        for line in range(LINES):
            self._text.line(2 * line, LINE_NAMES[line])

    def show(self, points: "list[int]") -> None:
        for line in range(LINES):
            words = b"  %" if points[line] < 10 else b" %" if points[line] < 100 else b"%"
            self._text.write(20 * line + 7, words, points[line])
