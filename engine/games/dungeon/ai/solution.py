"""Gives hints from a puzzle's stored solution, one move at a time and each with its reason."""

from engine.games.dungeon.ai.reasons import Explainer
from engine.games.dungeon.rules.twists import NARROW
from engine.phrases import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.dungeon.rules.twists import Twisted


class Solution(Explainer):
    game: "Twisted"

    def __init__(self, game: "Twisted", opening: int, moves: bytes) -> None:
        """The `moves` follow an opening of so many."""
        super().__init__(game)
        self._opening = opening
        self._moves = bytearray(moves)

    def agreed(self, played: bytearray) -> int:
        """How many of the moves played are the opening's or the solution's, with either flip first."""
        moves = self._moves
        flips = 0
        for index in range(min(len(moves), self.game.played - self._opening)):
            move = played[self._opening + index]
            may_wait = not (flips & 1 or self.game.twists & NARROW) and index + 1 < len(moves)
            if moves[index] < 16 and may_wait and move == moves[index + 1]:
                moves[index + 1] = moves[index]
                moves[index] = move
            if move != moves[index]:
                return self._opening + index
            flips += move < 16
        return self.game.played

    def begin(self, seat: int, level: int, seed: int) -> None:
        self.memory.recall(self.game)
        self.advise(self._moves[self.game.played - self._opening])
        if self.game.twists:  # the usual reasons know nothing of them
            self.purpose = phrase(b"It is part of the solution.")

    def think(self) -> bool:
        return True
