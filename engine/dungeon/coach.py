"""The Dungeon Flip coach: the move that wastes least, by what a perfect memory knows."""

from micropython import const

from engine.adviser import Adviser
from engine.chance import Chance
from engine.dungeon.rules import DOORS, FIRST_MONSTER, NOWHERE, Dungeon, touching

_TURN = const(16)
_FATAL = const(1000)


class Coach(Adviser):
    def __init__(self, game: Dungeon) -> None:
        super().__init__()
        self._game = game
        self._chance = Chance()
        self._where = bytearray(17)
        self._move = self._least = 0

    def begin(self, seat: int, level: int, seed: int) -> None:
        self._chance.seed(self._game.played)
        self._move = self.length = 0
        self._least = 2 * _FATAL
        for place in range(16):
            self._where[self._game.cards[place]] = place

    def think(self) -> bool:
        game = self._game
        for move in range(self._move, min(256, self._move + 16)):
            if game.refusal(move) is None:
                waste = (self._flip(move) if move < 16 else self._swap(move)) + self._chance.below(_TURN + 4)
                if waste < self._least:
                    self._least = waste
                    self.plan[0] = move
        self._move += 16
        if self._move < 256 and game.must_swap():
            return False
        self.length = 1
        self.why = b"This wastes the least"
        return True

    def _flip(self, place: int) -> int:
        game = self._game
        card = game.cards[place]
        up = game.face_up[place]
        if card >= FIRST_MONSTER and up:
            return 0
        if game.monsters == 3 or (
            game.monsters == 2 and game.first_flip == NOWHERE and not game.is_named(place)
        ):
            return _FATAL
        if not game.seen[card]:
            for treasure in range(1, FIRST_MONSTER):
                if DOORS[treasure] == DOORS[card] and not game.seen[treasure]:
                    return 0
        elif card < FIRST_MONSTER:
            mate = (card + 3 & 7) + 1
            if game.heroic and game.seen[mate] and not touching(place, self._where[mate]):
                return 0 if up else 3 * _TURN
            return 3 * _TURN if up else 0
        return _TURN

    def _swap(self, move: int) -> int:
        game = self._game
        waste = 0
        for side in range(2):
            here = move >> 4 * side & 15
            there = move >> 4 - 4 * side & 15
            card = game.cards[here]
            if game.seen[card] and card < FIRST_MONSTER:
                mate = (card + 3 & 7) + 1
                if game.heroic and game.seen[mate] and self._where[mate] != there:
                    beside = self._where[mate]
                    waste += 4 * _TURN * (touching(here, beside) - touching(there, beside))
                waste -= _TURN * (game.is_named(there) - game.is_named(here))
        return waste
