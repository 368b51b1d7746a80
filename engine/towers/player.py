"""The computer players of Flip Pick Towers: a one-move lookahead, one place at a time."""

from micropython import const

from engine.adviser import HARD, Adviser
from engine.chance import Chance
from engine.towers.castle import COLUMNS, TOP_LEVEL, Castle
from engine.towers.pieces import (
    BAG,
    DRAGON,
    FLOOR,
    GRIFFIN,
    PAD_BOXES,
    PAD_HEIGHT,
    PAD_START,
    ROOF,
    TROLL,
    feature,
    floor_number,
    resource,
)
from engine.towers.rules import CHASE, DONE, MARK, STRIKE, TAKE, Towers
from engine.towers.scoring import score

_NOTHING = const(-9999)


class Player(Adviser):
    def __init__(self, game: Towers) -> None:
        super().__init__()
        self._game = game
        self._castle = Castle()
        self._trial = Castle()
        self._chance = Chance()
        self._moves = bytearray(len(self.plan))
        self._seat = self._level = self._count = 0
        self._steps = self._think()

    def begin(self, seat: int, level: int, seed: int) -> None:
        while self._count:
            next(self._steps)
        self._seat = seat
        self._level = level
        self._chance.seed(seed + seat)
        self.length = 0
        self.why = b"Leaves the best castle"

    def think(self) -> bool:
        if not self.length or self._count:
            next(self._steps)
        return not self._count

    def _worth(self, castle: Castle) -> int:
        worth = 8 * score(self._game, self._seat, castle) + sum(castle.pad) * 4 + sum(castle.powers) * 8
        for column in range(COLUMNS):
            if not castle.crown[column]:
                worth += 4 * min(castle.support[column], TOP_LEVEL - castle.top[column])
            worth += 12 * castle.floors(column)
        return worth + self._chance.below(3 + 20 * (HARD - self._level))

    def _add(self, move: int) -> None:
        self._moves[self._count - 1] = move
        self._count += 1

    def _think(self):  # type: ignore[no-untyped-def]  # noqa: ANN202
        game, castle, trial = self._game, self._castle, self._trial
        while True:
            best = _NOTHING
            start = game.before[self._seat]
            due = game.dragon_due
            strike = not due and game.may_strike(start)
            for slot in range(1 if due else 3):
                card = game.cards[slot]
                self._count = 1
                if not due and not strike and game.card_refusal(start, card, False):
                    continue
                castle.copy_from(start)
                piece = DRAGON if due else feature(card)
                number = (
                    0 if due else game.flags_on_offer(self._seat) if piece == ROOF else floor_number(card)
                )
                if not due:
                    self._add((STRIKE if strike else TAKE) + slot)
                elif start.holds(GRIFFIN):
                    self._add(CHASE)
                    piece = 0
                if piece >= TROLL:
                    castle.gain(piece, 1)
                for item in range(2):
                    if piece and piece < TROLL and (item or not strike) and castle.has_place(piece, number):
                        most = _NOTHING
                        spot = 0
                        for column in range(COLUMNS):
                            for level in range(0 if piece == FLOOR else castle.reach(piece, column), -1, -1):
                                if not castle.refusal(piece, column << 4 | level, number):
                                    trial.copy_from(castle)
                                    trial.draw(piece, column << 4 | level, number)
                                    worth = self._worth(trial)
                                    if worth > most:
                                        most = worth
                                        spot = column << 4 | level
                                    yield
                        castle.draw(piece, spot, number)
                        self._add(spot)
                    if due or item:
                        break
                    piece = 0
                    for box in range(PAD_START[resource(card)], PAD_START[resource(card) + 1]):
                        if castle.pad[box] < PAD_BOXES[box]:
                            castle.pad[box] += 1
                            self._add(MARK + box)
                            if castle.pad[box] == PAD_BOXES[box]:
                                piece = BAG + resource(card)
                                number = PAD_HEIGHT[box]
                            break
                self._add(DONE)
                worth = self._worth(castle)
                if worth > best:
                    best = worth
                    self.length = self._count - 1
                    for index in range(self.length):
                        self.plan[index] = self._moves[index]
                yield
            self._count = 0
            yield
