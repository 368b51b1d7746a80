"""The turn that a computer player is trying out, and the castle that it would leave.

A turn has up to four parts: a card, its box, and a pixie's two boxes. A part is a move and perhaps a
place. A draft keeps the first two parts for each of the three cards, so it has eight.
"""

from micropython import const

from engine.games.towers.ai.weights import BOX, BOX_START
from engine.games.towers.rules.castle import PLACES, WITH_TROLL, Castle
from engine.games.towers.rules.game import CHASE, DONE, LONGEST_TURN, MARK, PIXIE_DUST, STRIKE
from engine.games.towers.rules.pieces import (
    BAG,
    DRAGON,
    FLOOR,
    GRIFFIN,
    PAD_BOXES,
    PAD_HEIGHT,
    PAD_RESOURCE,
    PIXIE,
    ROOF,
    TROLL,
    feature,
    floor_number,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from array import array

    from engine.games.towers.rules.game import Towers

PIXIE_PART = const(6)  # parts 0 to 5 are each card and then its box
PARTS = const(8)
NOWHERE = const(PLACES)
WORST = const(-0x10000000)


class Draft:
    def __init__(self, game: "Towers", weights: "array[int]") -> None:
        self._game = game
        self._weights = weights
        self.seat = 0
        self.moves = bytearray(PARTS)  # 0 for a part that is left out. DONE feeds a dragon or lets it perch.
        self.places = bytearray(PARTS)
        # What `follow` leaves.
        self.castle = Castle()
        self.plan = bytearray(LONGEST_TURN)
        self.length = 0
        self.piece = self.number = 0  # that the last part draws

    def follow(self, slot: int) -> int:
        """Make the parts of one card and of the pixie.

        Returns the worth of their boxes, the items aside, or WORST if one is in a full pad column.
        """
        game = self._game
        castle = self.castle
        plan = self.plan
        castle.copy_from(game.before[self.seat])
        length = boxes = 0
        for step in range(4):
            part = step + (2 * slot if step < 2 else PIXIE_PART - 2)
            move = self.moves[part]
            if not move:
                continue
            if part == PIXIE_PART:
                plan[length] = PIXIE_DUST
                length += 1
                castle.gain(PIXIE, -1)
            plan[length] = move
            length += move != DONE
            piece = number = 0
            if move < STRIKE:
                piece = feature(game.cards[slot])
                number = game.flags_on_offer(self.seat) if piece == ROOF else floor_number(game.cards[slot])
                if piece >= TROLL:
                    castle.gain(piece, 1)
                    piece = 0
            elif move < MARK:
                castle.strikes += 1
            elif move < CHASE:
                column = move - MARK
                castle.pad[column] += 1
                left = PAD_BOXES[column] - castle.pad[column]
                if left < 0:
                    return WORST
                boxes += self._weights[BOX + BOX_START[column] + left]
                if not left:
                    piece = BAG + PAD_RESOURCE[column]
                    number = PAD_HEIGHT[column]
            elif move == CHASE:
                castle.gain(GRIFFIN, -1)
            else:
                piece = DRAGON
            self.piece = piece
            self.number = number
            place = self.places[part]
            if piece and place != NOWHERE:
                plan[length] = place
                length += 1
                castle.draw(piece, place, number)
        plan[length] = DONE
        self.length = length + 1
        return boxes


def place_before(last: int, castle: Castle, piece: int, number: int) -> int:
    """The next legal place, going from the right and from the top. -1 if there is none."""
    for column in range(last - 1 >> 4, -1, -1):
        support = castle.support[column]
        if piece != FLOOR:
            level = castle.reach(piece, column)
        else:  # a floor's level is a power, and a troll is wasted where the floor fits anyway
            level = WITH_TROLL if number >= support else support - 1
        while level >= 0:
            place = column << 4 | level
            if place < last and not castle.refusal(piece, place, number):
                return place
            if piece == FLOOR and level:  # a wizard only ever wants the highest number that fits
                level = support if level == WITH_TROLL else 1
            level -= 1
    return -1
