"""What tells the Descent's floors apart: a name, a welcome and a colour."""

from micropython import const

from engine.phrases import phrase
from engine.ui.canvas import INK, MOSS, NIGHT, PALE, PURPLE, SKY, SLATE, STONE, WHITE, WOOD
from engine.ui.effort import EFFORT, SLOW

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.screens.view import DungeonView
    from engine.ui.canvas import Canvas

NAMES = (phrase(b"Cellar"), phrase(b"Well"), phrase(b"Mine"), phrase(b"Crypt"), phrase(b"Vault"))
WELCOMES = (
    phrase(b"You start in the cellar."),
    phrase(b"You climb down the old well."),
    phrase(b"The well opens into a mine."),
    phrase(b"Under the mine lies a crypt."),
    phrase(b"This last floor is Heroic."),
)
# The coach's mean from each floor on, as tools/dungeon/torches.py prints it.
TURNS_TO_GO = bytes((50, 40, 31, 21))

DAYLIGHT = const(5)  # it follows the floors
_GROUNDS = bytes((NIGHT, MOSS, WOOD, SLATE, PURPLE, SKY))
_NUMBERS = bytes((STONE, WHITE, WHITE, PALE, WHITE, INK))


class Scenery:
    def __init__(self, canvas: "Canvas", view: "DungeonView") -> None:
        self._canvas = canvas
        self._ground = view.ground
        self._shown = 0

    def show(self, floor: int) -> bool:
        """True if that was a change. It redraws all the cards, so it fills a frame."""
        if floor == self._shown:
            return False
        self._shown = floor
        canvas = self._canvas
        box, columns, rows = self._ground
        canvas.colour(box, _GROUNDS[floor])
        canvas.paper(columns, _GROUNDS[floor])
        canvas.paper(rows, _GROUNDS[floor])
        canvas.colour(columns, _NUMBERS[floor])
        canvas.colour(rows, _NUMBERS[floor])
        EFFORT[0] += SLOW
        return True
