"""Draws the counts beside or above the cards: the turn, the monsters awake and the loot."""

from engine.games.dungeon.rules.game import FATAL_MONSTERS
from engine.phrases import phrase
from engine.tiles.skulls import AWAKE_TILE, NOT_AWAKE_TILE
from engine.ui.canvas import INK, PALE, STONE, WHITE, put

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.dungeon.rules.game import Dungeon
    from engine.ui.canvas import Canvas, Layer


class Counts:
    """A mode may write `turn`, `title` and `number` for itself."""

    def __init__(self, canvas: "Canvas", layer: "Layer", x: int, tall: bool, wide: bool) -> None:
        """`x` is the left edge of the panel beside the cards."""
        if wide:
            edge = canvas.left + 4
            title, number, turn = (edge, 25), (edge, 34), (edge, 50)
            skulls, loot, progress = (edge, 66), (edge, 82), (edge, 94)
        elif tall:
            turn, loot, title = (6, 3), (59, 3), (x, 3)
            skulls, progress, number = (5, 13), (59, 13), (x, 13)
        else:
            turn, title, skulls = (x, 1), (x, 9), (x, 18)
            loot, progress, number = (x, 26), (x, 34), (x, 42)
        self.layer = layer
        self.turn = canvas.text(layer, turn[0], turn[1], 8, WHITE, 1, INK)
        self.title = canvas.text(layer, title[0], title[1], 9, STONE, 1, INK)
        self._skulls = canvas.tiles(layer, canvas.sheet("skulls"), skulls[0], skulls[1], NOT_AWAKE_TILE, 4)
        # Of the mark of a game that has had help.
        self.mark_at = (skulls[0], 110) if wide else (skulls[0] + 42, skulls[1])
        self._loot = canvas.text(layer, loot[0], loot[1], 8, PALE, 1, INK)
        self.progress = canvas.text(layer, progress[0], progress[1], 9, PALE, 1, INK)
        self.number = canvas.text(layer, number[0], number[1], 10, STONE, 1, INK)  # of the deal or the run
        self.number.hidden = not tall

    def label(self, game: "Dungeon", deal: int) -> None:
        """For a Classic or Heroic game."""
        turn = game.turn_number()
        self.turn.show(phrase(b"Turn %") if turn < 1000 else phrase(b"%"), turn)
        self.title.show(phrase(b"Heroic") if game.heroic else phrase(b"Classic"))
        if deal:
            self.number.show(phrase(b"Deal %"), deal)

    def show(self, game: "Dungeon") -> None:
        for skull in range(FATAL_MONSTERS):
            put(self._skulls, skull, AWAKE_TILE if skull < game.monsters else NOT_AWAKE_TILE)
        self._loot.show(phrase(b"Loot %/8"), game.treasures)
        if game.heroic:
            self.progress.show(phrase(b"Pairs %/4"), game.pairs())
