"""Who sits at the table: each seat's name, face and colour."""

from micropython import const

from engine.games.towers.ai.levels import NAMES
from engine.games.towers.views.portraits import portrait
from engine.play.adviser import PERSON
from engine.ui.canvas import BLUE, GOLD, GREEN, RED, SKY
from engine.ui.sprite import UNREAD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.ui.canvas import Canvas, Layer

_LOW = const(9)  # floors, which stay under a face
_FACE_PLACES = (1, 26, 57, 83)  # by tower, and clear of the wishes
SEAT_COLOURS = (SKY, RED, GREEN, GOLD)


class Faces:
    def __init__(self, canvas: "Canvas", layer: "Layer", levels: bytes) -> None:
        self._canvas = canvas
        self._levels = levels
        self._frame = canvas.box(layer, 0, 0, 18, 18, BLUE)
        self._face = canvas.sprite(layer, canvas.reel("portraits"), 0, 0, UNREAD)
        # People go by their colours. A computer goes by its name alone, unless it sits twice.
        self.names: list[bytes] = []
        for seat in range(len(levels)):
            level = levels[seat]
            unique = list(levels).count(level) == 1
            if level == PERSON:
                name = "You" if unique else ("Blue", "Red", "Green", "Yellow")[seat]
            else:
                name = NAMES.split()[level] + ("" if unique else f" {seat + 1}")
            self.names.append(name.encode())

    def show(self, seat: int, castle: "Castle", column: int) -> None:
        """In the sky over that column, or over the next tower if that is lower."""
        canvas = self._canvas
        if column:
            column += 2 * (max(castle.top[5], castle.top[6]) <= max(castle.top[4], _LOW))
        elif castle.top[0] > castle.top[2]:
            column = 2
        x = _FACE_PLACES[column >> 1]
        canvas.move(self._frame, x, 2)
        canvas.move(self._face, x + 1, 3)
        self.change_to(seat)

    def change_to(self, seat: int) -> None:
        self._canvas.colour(self._frame, SEAT_COLOURS[seat] if seat else BLUE)
        self._face.show(portrait(seat, self._levels[seat]))
