"""Gives hints from a puzzle's stored solution, one move at a time and each with its reason."""

from engine.games.dungeon.ai.reasons import Explainer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.dungeon.rules.game import Dungeon


class Solution(Explainer):
    def __init__(self, game: "Dungeon", opening: int, moves: bytes) -> None:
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
            if moves[index] < 16 and not flips & 1 and move == moves[index + 1]:
                moves[index + 1] = moves[index]
                moves[index] = move
            if move != moves[index]:
                return self._opening + index
            flips += move < 16
        return self.game.played

    def begin(self, seat: int, level: int, seed: int) -> None:
        self.memory.recall(self.game)
        self.advise(self._moves[self.game.played - self._opening])

    def think(self) -> bool:
        return True
