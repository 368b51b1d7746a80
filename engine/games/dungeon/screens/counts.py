"""Draws the counts beside or above the cards: the turn, the monsters awake and the loot."""

from engine.games.dungeon.rules.game import FATAL_MONSTERS
from engine.phrases import phrase
from engine.tiles.clues import AWAKE_TILE, NOT_AWAKE_TILE
from engine.ui.canvas import INK, PALE, STONE, WHITE, put

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.dungeon.rules.game import Dungeon
    from engine.ui.canvas import Canvas, Layer

# The x and y of the turn, the skulls, the loot, the title, the progress, the mark of help and the number.
_SMALL = bytes((108, 1, 108, 10, 108, 18, 108, 87, 108, 95, 150, 10))
_TALL = bytes((6, 3, 5, 13, 59, 3, 108, 3, 59, 13, 47, 13, 108, 13))
_WIDE = bytes((4, 50, 4, 66, 4, 82, 4, 25, 4, 94, 4, 110, 4, 34))


class Counts:
    """A mode may write `turn`, `title`, `progress` and `number` for itself."""

    def __init__(self, canvas: "Canvas", layer: "Layer", tall: bool, wide: bool) -> None:
        at = _WIDE if wide else _TALL if tall else _SMALL
        edge = canvas.left * wide
        self.art = canvas.sheet("clues")
        self.turn = canvas.text(layer, edge + at[0], at[1], 8, WHITE, 1, INK)
        self._skulls = canvas.tiles(layer, self.art, edge + at[2], at[3], NOT_AWAKE_TILE, FATAL_MONSTERS)
        self._loot = canvas.text(layer, edge + at[4], at[5], 8, PALE, 1, INK)
        self.title = canvas.text(layer, edge + at[6], at[7], 9, STONE, 1, INK)
        self.progress = canvas.text(layer, edge + at[8], at[9], 9, PALE, 1, INK)
        # Of the deal or the run. A small screen has no room for it.
        self.number = canvas.text(layer, edge + at[12], at[13], 10, STONE, 1, INK) if tall else None
        self._turn = self._deal = self._tally = -1  # that are shown
        self.mark_at = (edge + at[10], at[11])

    def label(self, game: "Dungeon", deal: int) -> None:
        """For a Classic or Heroic game."""
        turn = game.turn_number()
        if turn != self._turn:
            self._turn = turn
            self.turn.show(phrase(b"Turn %") if turn < 1000 else phrase(b"%"), turn)
        if deal != self._deal:
            self._deal = deal
            self.title.show(phrase(b"Heroic") if game.heroic else phrase(b"Classic"))
            if self.number:
                self.number.show(phrase(b"Deal %") if deal else b"", deal)

    def show(self, game: "Dungeon") -> None:
        pairs = game.heroic and game.pairs()
        tally = pairs << 8 | game.monsters << 4 | game.treasures
        if tally == self._tally:
            return
        self._tally = tally
        for skull in range(FATAL_MONSTERS):
            put(self._skulls, skull, AWAKE_TILE if skull < game.monsters else NOT_AWAKE_TILE)
        self._loot.show(phrase(b"Loot %/8"), game.treasures)
        if game.heroic:
            self.progress.show(phrase(b"Pairs %/4"), pairs)
