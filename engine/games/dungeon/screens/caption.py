"""The two lines of words under the cards, and what they say in each position."""

from engine.games.dungeon.rules.game import FATAL_MONSTERS, NOWHERE, TREASURES
from engine.phrases import phrase
from engine.ui.canvas import GOLD, INK, PALE, PINK, SKY, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.dungeon.rules.game import Dungeon
    from engine.ui.canvas import Canvas, Layer
    from engine.ui.text import Value

_WARNING = phrase(b"One more monster and you lose!")


class Caption:
    def __init__(self, canvas: "Canvas", layer: "Layer", y: int, game: "Dungeon") -> None:
        self._canvas = canvas
        self._game = game
        self.first = canvas.text(layer, 4, y, 30, WHITE, 1, INK)
        self.second = canvas.text(layer, 4, y + 8, 30, PALE, 1, INK)

    def tell(self, first: bytes, second: bytes, colour: int, a: "Value" = None, b: "Value" = None) -> None:
        """The colour and the values are the first line's."""
        self._canvas.colour(self.first, colour)
        self.first.show(first, a, b)
        self.second.show(second)

    def say(self, words: bytes, colour: int, a: "Value" = None, b: "Value" = None) -> None:
        """One line, which does not take away the warning of three monsters."""
        self.tell(words, _WARNING if self.in_danger() else b"", colour, a, b)

    def in_danger(self) -> bool:
        return self._game.monsters == FATAL_MONSTERS - 1

    def instruct(self, picked: int, landing: int) -> None:
        """Say what to do next. `picked` is a swap's first card, and `landing` is where the dashes are."""
        game = self._game
        if game.must_swap():
            self._ask_for_swap(picked)
        elif game.first_flip != NOWHERE:
            self._ask_for_second_flip(landing)
        elif self.in_danger():
            self.tell(_WARNING, phrase(b"Flip a monster to shut it in."), PINK)
        elif game.named == NOWHERE:
            self.tell(phrase(b"Flip any two cards."), phrase(b"Find every key and chest."), WHITE)
        elif game.treasures == TREASURES and game.monsters:
            self.tell(phrase(b"Now shut every monster in."), phrase(b"One flip must be in a frame."), WHITE)
        elif game.treasures == TREASURES:
            self.tell(
                phrase(b"Each key must touch its chest."), phrase(b"Wake a monster to earn a swap."), WHITE
            )
        elif game.shows_loot(game.named) and game.shows_loot(game.also_named):
            self.tell(phrase(b"The frames are on your loot,"), phrase(b"so one flip must shut some."), GOLD)
        else:
            self.tell(phrase(b"Flip two cards."), phrase(b"One must be in a gold frame."), WHITE)

    def _ask_for_swap(self, picked: int) -> None:
        if picked != NOWHERE:
            self._ask(phrase(b"Now pick the other door."), phrase(b"The gold frames do not move."), SKY)
        elif self._game.swaps_owed > 1:
            self._ask(phrase(b"Swap two doors. Pick one."), phrase(b"Two monsters mean two swaps."), SKY)
        else:
            self._ask(phrase(b"Swap two doors. Pick one."), phrase(b"Waking a monster means a swap."), SKY)

    def _ask_for_second_flip(self, landing: int) -> None:
        game = self._game
        framed = game.must_flip_named()
        what = phrase(b"Now flip a framed card.") if framed else phrase(b"Now flip any other card.")
        colour = GOLD if framed else WHITE
        if not framed and game.treasures == TREASURES and game.monsters == 1 and not game.swaps_owed:
            self._ask(what, phrase(b"Shut the last monster in."), colour)
        elif landing == NOWHERE or self.in_danger():
            self._ask(what, phrase(b"Its number steers the frames."), colour)
        else:
            self.tell(what, phrase(b"Dashes show the next frames."), colour)

    def _ask(self, what: bytes, why: bytes, colour: int) -> None:
        """With three monsters awake, the warning comes first and the reason gives way."""
        if self.in_danger():
            self.tell(_WARNING, what, PINK)
        else:
            self.tell(what, why, colour)
