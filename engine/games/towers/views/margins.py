"""What a wide screen has room for: the lines of the score."""

from engine.games.towers.views.line_names import line_name
from engine.phrases import phrase
from engine.ui.canvas import GOLD, NIGHT, PALE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers
    from engine.ui.canvas import Canvas, Layer


class Margins:
    def __init__(self, canvas: "Canvas", sheet: "Layer", game: "Towers") -> None:
        x = canvas.left - (canvas.right - 160)
        canvas.box(sheet, x, 0, -x, canvas.height - 25, NIGHT)
        canvas.text(sheet, x + 2, 3, 10, GOLD, 1, NIGHT).show(phrase(b"This round"))
        self._lines = canvas.text(sheet, x + 2, 14, 10, PALE, 2 * game.lines - 1, NIGHT)
        for line in range(game.lines):
            self._lines.line(2 * line, line_name(game, line))

    def show_points(self, points: "list[int]") -> None:
        for line in range(len(points)):
            words = b"  %" if points[line] < 10 else b" %" if points[line] < 100 else b"%"
            self._lines.write(20 * line + 7, words, points[line])
