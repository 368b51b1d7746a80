"""What lies behind the first screen: the logo, the player's keep, and a line about what to try next."""

from micropython import const

from engine.title.keep_picture import PIECES, WIDTH, KeepPicture
from engine.title.trophy_case import all_trophies, suggestion
from engine.tunes import FANFARE, TREASURE
from engine.ui.canvas import GOLD, GREEN, INK, MOSS, NIGHT, PALE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.ui.canvas import Layer

_STARS = ((-18, 20), (7, 9), (98, 46), (148, 38), (118, 41), (176, 34))
_FIRST_NEWS = const(12)  # frames
_NEWS = const(75)
_QUICK_NEWS = const(8)  # for each of many, as when an earlier save is opened


class Scenery:
    def __init__(self, app: "App", layer: "Layer") -> None:
        canvas = app.canvas
        self._app = app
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
        self._keep = KeepPicture(canvas, layer, 159 - WIDTH - canvas.left // 2, ground)
        self._line = canvas.text(layer, 3, ground + 4, 31, PALE, 1, INK)
        self.trophies = trophies = all_trophies(app)  # after the art, which needs its room in large pieces
        self._news = [trophy for trophy in trophies if trophy.is_new]
        self._wait = _FIRST_NEWS if self._news else 0
        self._show_keep()
        self._suggest()

    def _show_keep(self) -> None:
        """The first trophy always builds something. A game with none has nothing to rebuild."""
        won = sum([trophy.is_won for trophy in self.trophies]) - len(self._news)
        self._keep.show(-(-won * PIECES // len(self.trophies)) if self.trophies else PIECES)

    def _suggest(self) -> None:
        trophy = suggestion(self.trophies)
        if self.trophies:
            self._say("* " + (trophy.how.split("\n")[0] if trophy else "Now beat your own records."), PALE)

    def _say(self, words: str, colour: int) -> None:
        self._app.canvas.colour(self._line, colour)
        self._line.write(0, f"{words:^31}".encode())

    def tick(self) -> None:
        """Each new trophy is named as its piece is built."""
        if not self._wait:
            return
        self._wait -= 1
        if self._wait:
            return
        if not self._news:
            self._suggest()
            return
        trophy = self._news.pop(0)
        self._show_keep()
        self._say(f"New trophy: {trophy.name}!", GOLD)
        many = len(self._news) > 3
        self._app.sound(TREASURE if many else FANFARE)
        self._wait = _QUICK_NEWS if many else _NEWS
