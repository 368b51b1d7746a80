"""The computer players of Flip Pick Towers (docs/players.md).

A turn has up to four parts: a card, its box, and a pixie's two boxes. A part is a move and perhaps a
place. The player settles one part after another, each time keeping what leaves the best outlook.
"""

from micropython import const

from engine.games.towers.castle import WITH_TROLL
from engine.games.towers.outlook import WEIGHTS, Outlook
from engine.games.towers.pieces import (
    BAG,
    BRIDGE,
    DRAGON,
    FLOOR,
    GRIFFIN,
    PAD_BOXES,
    PAD_HEIGHT,
    PAD_RESOURCE,
    PAD_START,
    PIXIE,
    ROOF,
    TROLL,
    feature,
    floor_number,
    resource,
)
from engine.games.towers.rules import CHASE, DONE, MARK, PIXIE_DUST, STRIKE, TAKE
from engine.phrases import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.games.towers.rules import Towers

# Parts 0 to 5 are each card and then its box. The last two are the pixie's, and follow the best card.
_PIXIE_PART = const(6)
_PARTS = const(8)
_NOWHERE = const(112)  # a place not chosen yet
_WORST = const(-0x10000000)

# Work, in passes. Past its allowance, a part settles for the best that it has seen.
_SLICE = const(600)
_FIRST_ALLOWANCE = const(26000)
_PART_ALLOWANCE = const(5000)


class Player(Outlook):
    def __init__(self, game: "Towers") -> None:
        super().__init__(game)
        self.moves = bytearray(2 * _PARTS)  # each part's move, or 0, and its place
        self.piece = self.number = 0  # that the latest part draws
        self.spent = 0  # passes, on this thought
        self._begun = False
        self.steps = self._search()

    def begin(self, seat: int, level: int, seed: int) -> None:
        self.seat = seat
        self.level = min(level, 3)
        self.seed = seed
        self._begun = False  # the search sees this, and starts again
        self.why = b""

    def think(self) -> bool:
        left = _SLICE
        while left > 0 and not self.why:
            passes = next(self.steps)
            self.spent += passes
            left -= passes
        return bool(self.why)

    def _search(self) -> "Iterator[int]":
        """Plan turn after turn, yielding the passes that each step took."""
        game = self.game
        castle = self.castle
        moves = self.moves
        while True:
            self._begun = True
            self.spent = 0
            before = game.before[self.seat]
            for index in range(2 * _PARTS):
                moves[index] = 0
            self.study()
            yield _SLICE
            for index in range(WEIGHTS):
                if self._begun:
                    self.lean(index)
                    yield 15
            self.chance.seed(self.chance.below(999) + game.flipped)  # this turn's own whims
            stuck = True
            for card in game.cards:
                if stuck and card and self._begun:
                    stuck = bool(game.card_refusal(before, card, False))
                    yield 300

            most = best = kept = _WORST
            favourite = 0
            for part in range(1 if game.dragon_due else _PARTS):
                if not self._begun or part == _PIXIE_PART and not before.holds(PIXIE):
                    break
                if not part & 1:
                    best = kept = _WORST
                elif best == _WORST:
                    continue
                slot = part >> 1 if part < _PIXIE_PART else favourite
                if game.dragon_due:  # DONE stands for feeding or perching, which is only a place
                    move = CHASE if before.holds(GRIFFIN) else DONE
                    end = DONE + 1
                elif part >= _PIXIE_PART:
                    move = MARK
                    end = PIXIE_DUST
                elif part & 1:
                    kind = resource(game.cards[slot])
                    move = MARK + PAD_START[kind]
                    end = MARK + PAD_START[kind + 1]
                else:
                    move = TAKE + slot
                    end = MARK if stuck else STRIKE

                standing = kept  # the outlook if this part draws nothing, once it is known
                chosen = spot = drawn = 0
                while move < end and self._begun:
                    moves[2 * part] = move
                    moves[2 * part + 1] = _NOWHERE
                    boxes = self._follow(slot)
                    piece = self.piece
                    place = self._next_place(_NOWHERE) if piece else _NOWHERE
                    if boxes == _WORST or piece == drawn > 0:
                        place = -1
                    drawn = piece or drawn
                    yield 15 * self.length + 20
                    while place >= 0 and self._begun:
                        if not (piece and castle.refusal(piece, place, self.number)):
                            worth = standing
                            if piece or standing == _WORST:
                                if best > _WORST and self.spent > _FIRST_ALLOWANCE + _PART_ALLOWANCE * part:
                                    break
                                moves[2 * part + 1] = place
                                self._follow(slot)
                                for passes in self.weighing:
                                    if not passes:
                                        break
                                    yield passes
                                worth = self.worth
                                if not self._begun:
                                    break
                                moves[2 * part + 1] = _NOWHERE
                                self._follow(slot)
                                yield 30 * self.length + 50
                                if not piece:
                                    standing = worth
                            hunch = worth + boxes + self.whim()
                            if hunch > best:
                                best = hunch
                                kept = worth
                                chosen = move
                                spot = place
                        place = self._next_place(place) if piece else -1
                        yield 12
                    move += 3 if move < MARK else 1
                moves[2 * part] = chosen
                moves[2 * part + 1] = spot
                if part < _PIXIE_PART and best > most:
                    most = best
                    favourite = slot

            if self._begun:
                if best <= most:  # the pixie is worth more in hand
                    moves[2 * _PIXIE_PART] = moves[2 * _PIXIE_PART + 2] = 0
                self._follow(favourite)
                self._add(DONE)
                self.why = self._reason(feature(game.cards[favourite]))
                yield 0

    def _next_place(self, place: int) -> int:
        """The next place that might suit `piece`, from the right and from the top; below 0 after the last."""
        column = place >> 4
        if self.piece != FLOOR:
            if place & 15:
                return place - 1
            return place - 16 + (self.castle.reach(self.piece, column - 1) if place else 0)
        if place & 15 == WITH_TROLL:  # a wizard only ever wants the highest number that fits
            return column << 4 | max(self.castle.support[column] - 1, 0)
        return column << 4 if place & 15 else place - 16 + WITH_TROLL

    def _add(self, move: int) -> None:
        self.plan[self.length] = move
        self.length += 1

    def _follow(self, slot: int) -> int:
        """Make a card's parts and the pixie's, in `castle` and `plan`. Returns the worth of their boxes."""
        game = self.game
        castle = self.castle
        castle.copy_from(game.before[self.seat])
        self.length = boxes = 0
        for part in range(4):
            index = 2 * part + (4 * slot if part < 2 else 8)
            move = self.moves[index]
            if not move:
                continue
            if part == 2:
                self._add(PIXIE_DUST)
                castle.gain(PIXIE, -1)
            if move != DONE:
                self._add(move)
            piece = 0
            if move < STRIKE:
                card = game.cards[slot]
                piece = feature(card)
                self.number = game.flags_on_offer(self.seat) if piece == ROOF else floor_number(card)
                if piece >= TROLL:
                    castle.gain(piece, 1)
                    piece = 0
            elif move < MARK:
                castle.strike()
            elif move < CHASE:
                column = move - MARK
                castle.pad[column] += 1
                left = PAD_BOXES[column] - castle.pad[column]
                if left < 0:
                    return _WORST
                boxes += self.box(column, left)
                if not left:
                    piece = BAG + PAD_RESOURCE[column]
                    self.number = PAD_HEIGHT[column]
            elif move == CHASE:
                castle.gain(GRIFFIN, -1)
            else:
                piece = DRAGON
            self.piece = piece
            place = self.moves[index + 1]
            if place != _NOWHERE:
                self._add(place)
                castle.draw(piece, place, self.number)
        return boxes

    def _reason(self, piece: int) -> bytes:
        move = self.plan[0]
        if move == CHASE:
            return phrase(b"The griffin chases it off")
        if move < TAKE:
            return (
                phrase(b"A bag keeps the towers open")
                if move & 15
                else phrase(b"This tower is the least loss")
            )
        if move >= STRIKE:
            return phrase(b"No card fits without a power")
        if self.moves[2 * _PIXIE_PART]:
            return phrase(b"Time to use the pixie")
        if piece >= TROLL:
            return phrase(b"Keeps a power for later")
        if piece == FLOOR and self.plan[1] & 15:
            return phrase(b"Builds on with a power")
        if BAG <= self.piece < BRIDGE:
            return phrase(b"Its box fills a pad column")
        if piece == FLOOR:
            return phrase(b"Builds a tower higher")
        if piece == BRIDGE:
            return phrase(b"A bridge starts a new tower")
        return phrase(b"Finishes a tower") if piece == ROOF else phrase(b"Gives a royal a home")
