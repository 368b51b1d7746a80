"""The two lines of words under the cards."""

from engine.games.dungeon.rules.game import FATAL_MONSTERS
from engine.phrases import phrase
from engine.ui.canvas import INK, PALE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.dungeon.rules.game import Dungeon
    from engine.ui.canvas import Canvas, Layer
    from engine.ui.text import Value

WARNING = phrase(b"One more monster and you lose!")


class Caption:
    def __init__(self, canvas: "Canvas", layer: "Layer", y: int, game: "Dungeon") -> None:
        self._canvas = canvas
        self._game = game
        self.first = canvas.text(layer, 4, y, 30, WHITE, 1, INK)
        self.second = canvas.text(layer, 4, y + 8, 30, PALE, 1, INK)

    def tell(self, first: bytes, second: bytes, colour: int, a: "Value" = None, b: "Value" = None) -> None:
        """The colour is the first line's. Either line may use the values."""
        self._canvas.colour(self.first, colour)
        self._canvas.colour(self.second, PALE)
        self.first.show(first, a, b)
        self.second.show(second, a, b)

    def explain(self, first: bytes, second: bytes, colour: int) -> None:
        """For a sentence that runs on, and so has one colour."""
        self.tell(first, second, colour)
        self._canvas.colour(self.second, colour)

    def say(self, words: bytes, colour: int, a: "Value" = None, b: "Value" = None) -> None:
        """One line, which does not take away the warning of three monsters."""
        self.tell(words, WARNING if self.in_danger() else b"", colour, a, b)

    def in_danger(self) -> bool:
        return self._game.monsters == FATAL_MONSTERS - 1
