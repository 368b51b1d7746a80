"""A puzzle: an endgame with every face known, to be won in so many turns (docs/dungeon.md)."""

from engine.games.dungeon.rules.game import NOWHERE
from engine.games.dungeon.rules.twists import Twisted


class Puzzle(Twisted):
    position_size = 0  # its turns are few

    def __init__(self, heroic: bool, twists: int, opening: int, par: int) -> None:
        """`opening` is the number of moves that lead to the puzzle."""
        self.opening = opening
        self.par = par
        super().__init__(heroic, twists)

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
