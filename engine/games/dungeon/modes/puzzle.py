"""A puzzle: an endgame with every face known, to be won in so many turns (docs/dungeon.md)."""

from engine.games.dungeon.ai.memory import Memory
from engine.games.dungeon.ai.reasons import purpose, reason
from engine.games.dungeon.rules.game import NOWHERE, Dungeon
from engine.play.adviser import Adviser


class Puzzle(Dungeon):
    def __init__(self, heroic: bool, opening: int, par: int) -> None:
        """`opening` is the number of moves that lead to the puzzle."""
        self.opening = opening
        self.par = par
        super().__init__(heroic)

    def rewind(self, played: int) -> None:
        super().rewind(played)
        self.begun = 0  # the turns of the opening
        for card in range(1, 17):
            self.seen[card] = 1

    def play(self, move: int) -> None:
        super().play(move)
        if self.played <= self.opening:
            self.begun = self.turns
        elif self.turns == self.begun + self.par and self.first_flip == NOWHERE:
            self.over = True
            self.swaps_owed = 0

    def stars(self) -> int:
        return 3 if self.won else 0


class Solution(Adviser):
    """Gives hints from a puzzle's stored solution."""

    def __init__(self, game: Puzzle, moves: bytes) -> None:
        super().__init__()
        self.game: Dungeon = game
        self.purpose = b""  # a second line for `why`
        self._opening = game.opening
        self._moves = bytearray(moves)
        self._memory = Memory()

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
        move = self.plan[0] = self._moves[self.game.played - self._opening]
        self.length = 1
        self._memory.recall(self.game)
        self.why = reason(self.game, self._memory, move)
        self.purpose = purpose(self.game, self._memory, move)

    def think(self) -> bool:
        return True
