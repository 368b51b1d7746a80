"""The rules of Lanterns. A move is the place of a lantern, from 0 to 15, row by row."""

from engine.chance import Chance
from engine.phrases import phrase
from engine.play.rules import Rules

MOVE_LIMIT = 12


class Lanterns(Rules):
    def __init__(self) -> None:
        super().__init__()
        self.dark = self.dark_at_first = 0  # a bit for each place

    def deal(self, chance: Chance) -> None:
        self.dark = 0
        while not self.dark:
            for _ in range(4):  # so four moves can always win
                self.switch(chance.below(16))
        self.dark_at_first = self.dark
        self.rewind(0)

    def rewind(self, played: int) -> None:
        self.dark = self.dark_at_first
        self.played = 0
        self.over = self.won = False

    def refusal(self, move: int) -> "bytes | None":
        return None if move < 16 and not self.over else phrase(b"That is no move")

    def play(self, move: int) -> None:
        self.played += 1
        self.switch(move)
        self.won = not self.dark
        self.over = self.won or self.played == MOVE_LIMIT

    def score(self) -> int:
        return self.played if self.won else -1

    def switch(self, place: int) -> None:
        for other in range(16):
            if abs(other % 4 - place % 4) + abs(other // 4 - place // 4) <= 1:
                self.dark ^= 1 << other
