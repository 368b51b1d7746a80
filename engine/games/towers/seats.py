"""Who sits at the table: each seat's one name, its face, and how the seats stand."""

from micropython import const

from engine.games.towers.panel import PANEL_COLUMNS
from engine.phrases import phrase
from engine.play.adviser import HARD
from engine.ui.canvas import reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.view import View

_TITLES = "Player Easy Normal Hard Gardener Glazier Tamer Engineer Herald Regent"  # by level


def seat_names(levels: bytes) -> "list[bytes]":
    """A rival goes by its title. Anyone else, and a rival that sits twice, adds the seat's number."""
    names = []
    for seat in range(len(levels)):
        title = _TITLES.split()[levels[seat]]
        unique = levels[seat] > HARD and list(levels).count(levels[seat]) == 1
        names.append((title if unique else f"{title} {seat + 1}").encode())
    return names


class Faces:
    """The face of the seat whose castle is shown. On a short screen it gives way to a tall tower."""

    def __init__(self, view: "View", levels: bytes) -> None:
        canvas = view.app.canvas
        view.names = seat_names(levels)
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
