"""The computer players of Flip Pick Towers (docs/players.md).

A turn has up to four parts: a card, its box, and a pixie's two boxes. Each part is a move and perhaps a
place. The player settles them one after another, keeping whichever leaves the best outlook.
"""

from micropython import const

from engine.adviser import Adviser
from engine.towers.castle import COLUMNS, WITH_TROLL, Castle
from engine.towers.outlook import Outlook
from engine.towers.pieces import (
    BAG,
    DRAGON,
    FLOOR,
    GRIFFIN,
    PAD_BOXES,
    PAD_COLUMNS,
    PAD_HEIGHT,
    PAD_RESOURCE,
    PIXIE,
    ROOF,
    TROLL,
    feature,
    floor_number,
    resource,
)
from engine.towers.rules import CHASE, DONE, MARK, PIXIE_DUST, STRIKE, TAKE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.towers.rules import Towers

_PIXIE_PART = const(6)
_PARTS = const(8)
_NOWHERE = const(112)
_WORST = const(-999999)
_SLICE = const(600)


class Player(Adviser):
    def __init__(self, game: "Towers") -> None:
        super().__init__()
        self.game = game
        self.castle = Castle()
        self.outlook = Outlook(game, self.castle)
        self.moves = bytearray(2 * _PARTS)
        self.seat = self.level = self.seed = self.number = 0
        self._begun = False
        self.steps = self._search()

    def begin(self, seat: int, level: int, seed: int) -> None:
        self.seat = seat
        self.level = level
        self.seed = seed
        self._begun = False
        self.why = b""

    def think(self) -> bool:
        passes = 0
        while passes < _SLICE and not self.why:
            passes += next(self.steps)
        return bool(self.why)

    def _add(self, move: int) -> None:
        self.plan[self.length] = move
        self.length += 1

    def _follow(self, slot: int) -> int:
        game = self.game
        castle = self.castle
        castle.copy_from(game.before[self.seat])
        self.length = piece = 0
        for part in range(4):
            index = 2 * part + (4 * slot if part < 2 else 8)
            move = self.moves[index]
            if not move:
                continue
            if part == 2:
                self._add(PIXIE_DUST)
                castle.gain(PIXIE, -1)
            piece = 0
            if move == DONE:
                piece = DRAGON
                self.number = 0
            else:
                self._add(move)
                if move == CHASE:
                    castle.gain(GRIFFIN, -1)
                elif move >= MARK:
                    move -= MARK
                    castle.pad[move] += 1
                    if castle.pad[move] == PAD_BOXES[move]:
                        piece = BAG + PAD_RESOURCE[move]
                        self.number = PAD_HEIGHT[move]
                elif move >= STRIKE:
                    castle.strike()
                else:
                    card = game.cards[slot]
                    piece = feature(card)
                    self.number = game.flags_on_offer(self.seat) if piece == ROOF else floor_number(card)
                    if piece >= TROLL:
                        castle.gain(piece, 1)
                        piece = 0
            move = self.moves[index + 1]
            if move != _NOWHERE:
                self._add(move)
                castle.draw(piece, move, self.number)
        return piece

    def _search(self) -> "Iterator[int]":
        game = self.game
        castle = self.castle
        moves = self.moves
        outlook = self.outlook
        while True:
            self._begun = True
            before = game.before[self.seat]
            dragon = game.dragon_due
            outlook.begin(self.seat, self.level, self.seed)
            for index in range(2 * _PARTS):
                moves[index] = 0
            yield _SLICE
            stuck = not dragon
            for card in game.cards:
                if stuck and self._begun:
                    stuck = bool(game.card_refusal(before, card, False))
                    yield _SLICE
            most = best = _WORST
            spent = favourite = 0
            for part in range(1 if dragon else _PARTS):
                if not self._begun or part >= _PIXIE_PART and not before.holds(PIXIE):
                    break
                slot = part >> 1 if part < _PIXIE_PART else favourite
                if not part & 1:
                    best = _WORST
                elif best == _WORST:
                    continue
                chosen = spot = last = 0
                first = not part & 1 and part < _PIXIE_PART
                for move in range(TAKE, DONE + 1):
                    if not self._begun:
                        break
                    if dragon:
                        legal = move == DONE or move == CHASE and before.holds(GRIFFIN)
                    elif first:
                        legal = move == TAKE + slot or stuck and move == STRIKE + slot
                    else:
                        box = move - MARK
                        legal = 0 <= box < PAD_COLUMNS and (
                            part >= _PIXIE_PART or PAD_RESOURCE[box] == resource(game.cards[slot])
                        )
                    if not legal:
                        continue
                    moves[2 * part] = move
                    moves[2 * part + 1] = _NOWHERE
                    piece = self._follow(slot)
                    if not first and (castle.pad[box] > PAD_BOXES[box] or piece and piece == last):
                        yield 80
                        continue
                    last = piece or last
                    placed = False
                    for column in range(COLUMNS + 1):
                        top = 0 if column == COLUMNS else 2 if piece == FLOOR else castle.reach(piece, column)
                        for level in range(top, -1, -1):
                            if not self._begun or best > _WORST and spent > 24000 + 6000 * part:
                                break
                            if piece == FLOOR and level:
                                level = WITH_TROLL if level == 1 else max(castle.support[column] - 1, 1)
                            place = column << 4 | level
                            if column == COLUMNS:
                                if placed or first and piece:
                                    break
                            elif not piece or castle.refusal(piece, place, self.number):
                                yield 15
                                continue
                            placed = True
                            moves[2 * part + 1] = place
                            self._follow(slot)
                            for passes in outlook.steps:
                                if not passes:
                                    break
                                spent += passes
                                yield passes
                            if outlook.worth > best:
                                best = outlook.worth
                                chosen = move
                                spot = place
                            if self._begun:
                                moves[2 * part + 1] = _NOWHERE
                                self._follow(slot)
                            spent += 200
                            yield 200
                moves[2 * part] = chosen
                moves[2 * part + 1] = spot
                if best > most and part < _PIXIE_PART:
                    most = best
                    favourite = slot
            if self._begun:
                if best <= most:
                    moves[2 * _PIXIE_PART] = moves[2 * _PIXIE_PART + 2] = 0
                self._follow(favourite)
                self._add(DONE)
                self.why = b"Leaves the best castle"
                yield 0
