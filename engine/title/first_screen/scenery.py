"""What lies behind the first screen: the logo, the player's keep, and a line under them."""

from micropython import const

from engine.title.first_screen.keep_picture import PIECES, WIDTH, KeepPicture
from engine.ui.canvas import GREEN, INK, MOSS, NIGHT, PALE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.ui.canvas import Layer

_STARS = ((-18, 20), (7, 9), (130, 44), (148, 38), (176, 34))


class Scenery:
    def __init__(self, app: "App", layer: "Layer", trophies: int) -> None:
        self.trophies = trophies  # that the games have between them
        self._canvas = canvas = app.canvas
        self.ground = ground = canvas.height - 22
        canvas.box(layer, 0, 0, 160, ground, NIGHT)
        for x, y in _STARS:
            if canvas.left < x < canvas.right:
                canvas.box(layer, x, y, 1, 1, PALE)
        canvas.box(layer, 0, ground, 160, 1, GREEN)
        canvas.box(layer, 0, ground + 1, 160, 2, MOSS)
        canvas.box(layer, 0, ground + 3, 160, 10, INK)
        logo = canvas.reel("logo")
        for quarter in range(4):
            canvas.sprite(layer, logo, 16 + 32 * quarter, 3 + (canvas.height - 128) // 3, quarter)
        self.keep = KeepPicture(canvas, layer, 158 - WIDTH - canvas.left // 2, ground)
        self._line = canvas.text(layer, 3, ground + 4, 31, PALE, 1, INK)
        self._words = ""  # on that line

    def build(self, won: int) -> "tuple[int, int]":
        """Return the latest piece's corner. With no trophies to win, there is nothing to rebuild."""
        return self.keep.show(-(-won * PIECES // self.trophies) if self.trophies else PIECES)

    def say(self, words: str, colour: int) -> None:
        if words != self._words:
            self._words = words
            self._canvas.colour(self._line, colour)
            self._line.write(0, f"{words:^31}".encode())
