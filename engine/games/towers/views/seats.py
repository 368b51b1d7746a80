"""Who sits at the table: each seat's one name, its face, and how the seats stand."""

from micropython import const

from engine.games.towers.ai.levels import NAMES
from engine.games.towers.views.panel import PANEL_COLUMNS
from engine.phrases import phrase
from engine.play.adviser import HARD, PERSON
from engine.ui.canvas import reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.views.view import View
    from engine.ui.canvas import Canvas, Layer


def seat_names(levels: bytes) -> "list[bytes]":
    """A person alone needs none. A rival goes by its title alone, unless it sits twice."""
    if list(levels) == [PERSON]:
        return [b""]
    names = []
    for seat in range(len(levels)):
        unique = levels[seat] > HARD and list(levels).count(levels[seat]) == 1
        names.append((NAMES.split()[levels[seat]] + ("" if unique else f" {seat + 1}")).encode())
    return names


class Faces:
    def __init__(self, canvas: "Canvas", layer: "Layer", levels: bytes) -> None:
        self._levels = levels
        self._short = canvas.height <= 140
        self._face = canvas.sprite(layer, canvas.reel("portraits"), 73, 1, levels[0])

    def show(self, seat: int, castle: "Castle") -> None:
        """On a short screen the face gives way to the tower under it."""
        self._face.show(self._levels[seat])
        reveal(self._face, castle.top[5] < 8 or not self._short)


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
