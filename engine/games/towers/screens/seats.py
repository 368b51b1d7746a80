"""Who sits at the table: each seat's one name, its face, and how the seats stand."""

from micropython import const

from engine.games.towers.screens.panel import PANEL_COLUMNS
from engine.phrases import phrase
from engine.play.adviser import HARD
from engine.ui.canvas import reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.view import View

SEAT_TITLES = "Player Easy Normal Hard Gardener Glazier Tamer Engineer Herald Regent"  # by level


class Faces:
    """Names the seats, and shows the face of the one in view. On a short screen it gives way to a tower."""

    def __init__(self, view: "View", levels: bytes) -> None:
        canvas = view.app.canvas
        titles = SEAT_TITLES.split()
        names: list[bytes] = []
        view.names = names
        for seat in range(len(levels)):  # a rival goes by its title alone, unless it sits twice
            unique = levels[seat] > HARD and list(levels).count(levels[seat]) == 1
            names.append((titles[levels[seat]] + ("" if unique else f" {seat + 1}")).encode())
        self._levels = levels
        self._face = canvas.sprite(view.sheet, canvas.reel("portraits"), 73, 1, levels[0])

    def draw(self, view: "View") -> None:
        self._face.show(self._levels[view.seat])
        reveal(self._face.grid, view.castle.top[5] < 8 or view.app.canvas.height > 140)


def list_standings(view: "View") -> None:
    """In the panel's list, two rows a seat, the best first."""
    game = view.game
    text = view.panel.list
    text.show(b"")
    for seat in range(game.seats):
        total = game.totals[seat]
        ahead = 0
        for other in range(game.seats):
            ahead += game.totals[other] > total or game.totals[other] == total and other < seat
        text.write(2 * ahead * PANEL_COLUMNS, phrase(b"%\n % points"), view.names[seat], total)
