"""Between two floors of the Descent: the chests open, and the player takes one of two relics."""

from micropython import const

from engine.games.dungeon.modes.descent import FLOORS, TAKE
from engine.games.dungeon.modes.relics import RELIC_LOOKS
from engine.games.dungeon.screens.side_panel import SidePanel
from engine.phrases import phrase
from engine.tiles.icons import POINTER_TILE
from engine.tunes import CHOOSE, STAIRS, STEP
from engine.ui.canvas import GOLD, INK, PALE, WHITE, put
from handheld.keys import RIGHT, START, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.modes.descent_table import DescentTable

_FRAMES = const(16)
_PITCH = const(26)  # from one offer to the next


class Stairs(SidePanel):
    def __init__(self, table: "DescentTable") -> None:
        super().__init__(table)
        canvas = self.app.canvas
        panel, x, y = self.panel, self.x, self.y
        self._table = table
        self._heading = canvas.text(panel, x, y, 10, GOLD, 2, INK)
        self._torch = canvas.text(panel, x, y + 18, 10, PALE, 3, INK)
        self._pictures = [canvas.tiles(panel, table.icons, x + 8, y + 47 + row * _PITCH) for row in range(2)]
        self._names = [canvas.text(panel, x + 8, y + 60 + row * _PITCH, 8, WHITE, 1, INK) for row in range(2)]
        self._pointer = canvas.tiles(panel, canvas.icons, x - 1, y, POINTER_TILE)
        self.row = 0

    def enter(self) -> None:
        game = self._table.game
        last = game.floor == FLOORS - 2  # which relic is better depends on that
        heading = phrase(b"Next floor\nis Heroic!") if last else phrase(b"Floor %\nis clear!")
        self._heading.show(heading, game.floor + 1)
        self._torch.show(phrase(b"Torch %\n\nTake one:"), game.torch_left())
        for row in range(2):
            relic = RELIC_LOOKS[game.offered(row)]
            put(self._pictures[row], 0, relic.tile)
            self._names[row].show(relic.name)
        self._point(0)
        if last:  # by now every relic has been on offer, and the rule is the news
            self.view.caption.tell(
                phrase(b"There, each key must share an"), phrase(b"edge with its own chest."), GOLD
            )
        self.app.sound(STAIRS)
        self.open(_FRAMES)

    def _point(self, row: int) -> None:
        self.row = row
        self._pointer.y = self._names[row].y
        relic = RELIC_LOOKS[self._table.game.offered(row)]
        self.view.caption.tell(relic.use, relic.effect, PALE)

    def animate(self) -> None:
        pass

    def offer(self) -> None:
        self.app.offer(phrase(b"Take it"), b"", b"", phrase(b"Menu"))

    def take(self, key: int) -> None:
        table = self._table
        if key == A:
            table.session.play(TAKE + self.row)
            self.app.sound(CHOOSE)
            self.app.show(table)
        elif key == START:
            self.app.show(table.pause)
        elif key <= RIGHT:
            self._point(1 - self.row)
            self.app.sound(STEP)
