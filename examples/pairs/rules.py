"""The rules of Pairs, and its adviser. A move is the place of a card."""

from engine.chance import Chance
from engine.phrases import phrase
from engine.play.adviser import Adviser
from engine.play.rules import Rules


class Pairs(Rules):
    def __init__(self, count: int) -> None:
        super().__init__()
        self.count = count
        self.cards = bytearray(12)
        self.found = 0  # a bit for each place
        self.first = self.second = -1  # the cards that are up but not yet a pair

    def deal(self, chance: Chance) -> None:
        for place in range(self.count):
            self.cards[place] = place // 2
        chance.shuffle(self.cards, 0, self.count)
        self.rewind(0)

    def rewind(self, played: int) -> None:
        self.found = self.played = 0
        self.first = self.second = -1
        self.over = self.won = False

    def refusal(self, move: int) -> "bytes | None":
        if self.over or move >= self.count:
            return phrase(b"That is no card")
        if self.found >> move & 1 or (move == self.first and self.second < 0):
            return phrase(b"That card is face up")
        return None

    def play(self, move: int) -> None:
        self.played += 1
        self.revealed_at = self.played
        if self.first < 0 or self.second >= 0:
            self.first = move
            self.second = -1
        elif self.cards[move] == self.cards[self.first]:
            self.found |= 1 << move | 1 << self.first
            self.first = -1
        else:
            self.second = move
        self.over = self.won = self.found == (1 << self.count) - 1

    def score(self) -> int:
        return self.played if self.won else -1


class Peeker(Adviser):
    """It looks under the cards, which is why a hint makes a game assisted."""

    def __init__(self, game: Pairs) -> None:
        super().__init__()
        self.pairs = game

    def begin(self, seat: int, level: int, seed: int) -> None:
        pass

    def think(self) -> bool:
        game = self.pairs
        second = game.first >= 0 and game.second < 0
        for place in range(game.count):
            if game.refusal(place) is None and (not second or game.cards[place] == game.cards[game.first]):
                self.plan[0] = place
                break
        self.length = 1
        self.why = phrase(b"Its twin is here") if second else phrase(b"Start with this one")
        return True
