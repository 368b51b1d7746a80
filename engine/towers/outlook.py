"""What a computer player thinks that a castle is worth."""

from micropython import const

from engine.adviser import HARD
from engine.towers.castle import COLUMNS, TOP_LEVEL
from engine.towers.pieces import DRAGON, FLOOR, PAD_BOXES, PAD_COLUMNS
from engine.towers.scoring import score

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.towers.castle import Castle
    from engine.towers.rules import Towers


class Outlook:
    def __init__(self, game: "Towers", castle: "Castle") -> None:
        self.game = game
        self.seat = self.level = self.seed = self.worth = 0
        self.steps = self._weigh(castle)

    def begin(self, seat: int, level: int, seed: int) -> None:
        self.seat = seat
        self.level = level
        self.seed = (seed + 977 * seat) & 0xFFFF

    def _weigh(self, castle: "Castle") -> "Iterator[int]":
        game = self.game
        while True:
            worth = (32 - 16 * game.round) * score(game, self.seat, castle)
            yield 500
            hope = 40 * sum(castle.powers) - 30 * castle.strikes() ** 3
            for box in range(PAD_COLUMNS):
                if castle.pad[box] < PAD_BOXES[box]:
                    hope += castle.pad[box] * (10 + 2 * castle.pad[box] - PAD_BOXES[box])
            for column in range(COLUMNS):
                if castle.support[column] and not castle.crown[column]:
                    hope += 14 * min(castle.support[column] - 1, TOP_LEVEL - castle.top[column])
                if castle.crown[column] != DRAGON:
                    for level in range(castle.top[column] + 1):
                        hope += 18 * (castle.cells[column << 4 | level] == FLOOR)
            worth += hope * min(35 - 18 * game.round - game.turns_done, 12) // 8
            self.seed = (self.seed * 75 + 74) % 65537
            self.worth = worth + self.seed % (4 + 40 * (HARD - self.level))
            yield 250
            yield 0
