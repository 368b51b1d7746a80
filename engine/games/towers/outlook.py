"""What a computer player thinks that a castle will be worth: its points, and weighted hopes for more."""

from micropython import const

from engine.chance import Chance
from engine.games.towers.castle import COLUMNS, TOP_LEVEL, Castle
from engine.games.towers.pieces import (
    BAG,
    DECK_SIZE,
    DRAGON,
    FLOOR,
    KING,
    PAD_BOXES,
    PAD_HEIGHT,
    PAD_RESOURCE,
    WINDOW,
    feature,
    floor_number,
)
from engine.games.towers.scoring import window_points
from engine.games.towers.wishes import wish_points
from engine.play.adviser import Adviser

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.games.towers.rules import Towers

_POINT = const(32768)

# What each weight is the worth of. A tower's room is the floors that it could take without a power.
_POINTS = const(0)  # a point already won, beyond the scorings that it is sure of
_OPEN = const(1)  # an open tower
_FITS = const(2)  # an unseen floor card that fits on it
_ROOM = const(3)  # a floor of room in it
_ROOM_SQUARED = const(4)  # its room, squared
_ROOM_ON_FLOORS = const(5)  # its room times its floors
_ROOM_ON_BANNER = const(6)  # its room, if it has a banner
_BARE = const(7)  # the floors, squared, of a tower that could get a banner
_HIGHEST = const(8)  # the highest floor's level
_REACH = const(9)  # the most that any tower has of twice its top plus its room
_ALL_ROOM = const(10)  # the castle's room, squared
_ALL_EMPTY = const(11)  # its empty floors, squared
_WINDOWS = const(12)  # each of its first three windows
_FEED = const(13)  # having a bag while a dragon is still to come
_STALK = const(14)  # a bean's box, times the height that its column promises
_STRIKES = const(15)  # having one, two or three strikes
_POWER = const(18)  # holding a troll, wizard, pixie or griffin
_BOX = const(22)  # a box, by its resource and then the boxes that it leaves
_KING = const(38)  # then these for the King's wish, the Queen's and the Princess's:
_HOME = const(0)  # a point that it would score in an empty floor
_NEXT_HOME = const(1)  # a point that it would score in a tower's next floor, times the room
_ANY_HOME = const(2)  # an empty floor
_HOUSED = const(3)  # a figure in the castle
_GRANTED = const(4)  # a point that the figure scores
_LEVEL = const(5)  # its level
_ROOM_ABOVE = const(6)  # its tower's room
_EMPTY_NEAR = const(7)  # an empty floor in its tower
_WAITS_OPEN = const(8)  # while it scores nothing: its tower being open
_WAITS_ON_TOP = const(9)  # ... being between an empty floor and room to build
_WAITS_WITH = const(10)  # ... a royal in its tower
_PER_WISH = const(11)
WEIGHTS = const(71)
_BOX_START = b"\0\3\6\x0b"  # by resource

# Fitted by self-play. A byte holds a weight's cube root, plus 128, so that small weights keep their digits.
# These have six each: after 0, 12 and 18 turns of round 1, then of round 2.
_BY_TURN = (
    b"\x6c\x69\x74\x8e\x6e\x80"  # points
    b"\xb9\xa6\xa8\xa6\x9a\x80"  # open
    b"\x8c\x96\x99\x90\x8f\x80"  # fits
    b"\x85\x99\x8f\x96\x90\x80"  # room
    b"\x8f\x77\x8c\x84\x7b\x80"  # room squared
    b"\x94\x91\x8f\x8e\x8b\x80"  # room on floors
    b"\x94\x90\x8e\x8e\x90\x80"  # room on banner
    b"\x95\x93\x90\x8e\x8c\x80"  # bare
    b"\x51\x70\x65\x62\x6b\x80"  # highest
    b"\x89\x97\x92\x95\x96\x80"  # reach
    b"\x77\x76\x79\x77\x78\x80"  # all room
    b"\x8b\x70\x74\x73\x75\x80"  # all empty
    b"\x53\x8f\x9b\xa4\x9e\x80"  # windows
    b"\xa6\xa2\xa6\xa5\x95\x80"  # feed
    b"\x97\x95\x96\x93\x92\x80"  # stalk
    b"\x6a\x51\x61\x59\x57\x80"  # one strike
    b"\x6a\x4c\x59\x4f\x4d\x80"  # two strikes
    b"\x66\x39\x37\x2e\x34\x80"  # three strikes
    b"\xc4\xc5\xbe\xbe\xad\x80"  # troll
    b"\xb0\xaf\xa9\xac\xa1\x80"  # wizard
    b"\xb5\xb8\xb4\xab\xaf\x80"  # pixie
    b"\xbd\xa6\xa8\xa6\x92\x80"  # griffin
    b"\x63\x6a\x9a\x66\x70\x80"  # gold, leaving 0
    b"\x9e\x9e\xa1\x97\xa2\x80"  # gold, leaving 1
    b"\x97\x91\x9b\x96\x9c\x80"  # gold, leaving 2
    b"\x4f\x59\x5c\x5d\x6c\x80"  # glass, leaving 0
    b"\x95\x90\x92\x90\x93\x80"  # glass, leaving 1
    b"\x92\x8a\x7b\x90\x78\x80"  # glass, leaving 2
    b"\x56\x5b\x61\x5b\x66\x80"  # fabric, leaving 0
    b"\xa2\xa7\xa7\x95\xa5\x80"  # fabric, leaving 1
    b"\xa3\xa3\x9b\x9b\x9f\x80"  # fabric, leaving 2
    b"\x99\x95\x9c\x9c\x98\x80"  # fabric, leaving 3
    b"\x62\x5e\x63\x71\x76\x80"  # fabric, leaving 4
    b"\x57\x61\x8f\x66\x94\x80"  # beans, leaving 0
    b"\x59\xa4\xa1\x6e\xa1\x80"  # beans, leaving 1
    b"\x62\xa1\x8f\x8f\x9f\x80"  # beans, leaving 2
    b"\x70\x9a\x64\x94\x9d\x80"  # beans, leaving 3
    b"\x6c\xa2\x60\x8a\x92\x80"  # beans, leaving 4
)
_BY_WISH = (
    b"\x92\x7d\x8e\x98\x8d\x89\x74\x93\x98\x75\x6e"  # solitude
    b"\x9a\x8d\x9d\xa4\x95\x76\x89\x72\x97\x64\x77"  # view
    b"\x94\x88\x93\x6a\x99\x78\x88\x8c\x80\x80\x80"  # heights
    b"\x94\x88\x99\xa4\x71\x8e\x91\x99\x70\x6a\x77"  # treasure
    b"\x93\x80\x9a\x75\x84\x8a\x71\x96\xac\x8f\x95"  # shelter
    b"\x90\x89\x9b\xaf\x64\x78\x8c\x90\x98\x90\x8d"  # garden
    b"\x8c\x87\x98\x98\x89\x8c\x88\x8e\xa5\x97\x9a"  # pageant
    b"\x9d\x8e\xa1\xb8\x64\x75\x74\x6c\x9c\x6d\x64"  # company
    b"\x80\x80\x9c\x94\x91\x7e\x6d\x68\xb7\x8d\x8f"  # daring
    b"\x9f\x8f\xa2\xc4\x94\x51\x74\x6b\x9b\x60\x72"  # crossing
    b"\x90\x8b\x99\x5c\x99\x90\x8e\x99\xa6\x8f\xa1"  # family
    b"\x8e\x80\x9b\x59\x6a\x8d\x8e\x97\x98\xb2\x92"  # quiet
)

_FITTING = const(16)  # in `cards`
# Weaker players are more whimsical and also more careful, since a third strike ends everybody's game.
_CARE = b"\0\x70\x58\x40"  # by level: what its hopes count for beside points, in 64ths
_WHIM = b"\0\xcd\x5a\1"  # by level: the most that it adds to a choice's worth, in 16ths of a point
_WHIM_IN_COMPANY = const(24)  # more, or equal players would build one castle and tie


class Outlook(Adviser):
    def __init__(self, game: "Towers") -> None:
        super().__init__()
        self.game = game
        self.castle = Castle()
        self.chance = Chance()
        self.weights = [0] * WEIGHTS
        self.cards = bytearray(_FITTING + 10)  # shown in this round: by piece, then floors up to each number
        self.seat = self.level = self.seed = self.worth = 0
        self.weighing = self._weigh()  # made once, as making a generator allocates

    def study(self) -> None:
        """Count the cards shown. Every weight must then be set, in order, by `lean`."""
        game = self.game
        shown = self.cards
        self.chance.seed(self.seed ^ self.seat << 24)
        for index in range(_FITTING + 10):
            shown[index] = 0
        for index in range(game.flipped):
            card = game.decks[game.round * DECK_SIZE + index]
            piece = feature(card)
            shown[_FITTING + floor_number(card) if piece == FLOOR else piece] += 1
        for index in range(_FITTING, _FITTING + 9):
            shown[index + 1] += shown[index]

    def lean(self, index: int) -> None:
        """Set a weight for this turn, as much as this level and this seat care for it."""
        game = self.game
        turn = game.turns_done + (not game.dragon_due)
        weight: int
        if index < _KING:
            late = turn >= 12
            at = 6 * index + 3 * game.round + late
            twelfths = 2 * turn - 24 if late else turn
            weight = (_BY_TURN[at] - 128) ** 3
            weight += ((_BY_TURN[at + 1] - 128) ** 3 - weight) * twelfths // 12
        else:
            royal = (index - _KING) // _PER_WISH
            hope = (index - _KING) % _PER_WISH
            weight = (_BY_WISH[game.wishes[royal] * _PER_WISH + hope] - 128) ** 3
            if hope <= _NEXT_HOME:  # matters while such royals are still to come
                weight = weight * (5 - 2 * game.round - self.cards[KING + royal]) // 3
            else:
                weight = weight * (36 - 18 * game.round - turn) // 18
        self.weights[index] = weight * (_CARE[self.level] + self.chance.below(13) - 6) >> 6

    def whim(self) -> int:
        return self.chance.below(256) * (_WHIM[self.level] + _WHIM_IN_COMPANY * (self.game.seats > 1)) << 3

    def box(self, column: int, left: int) -> int:
        """The worth of crossing off a box that leaves `left` in its pad column, the item aside."""
        promised = PAD_HEIGHT[column] * (1 if left else 1 - PAD_BOXES[column])
        return self.weights[_BOX + _BOX_START[PAD_RESOURCE[column]] + left] + self.weights[_STALK] * promised

    def _weigh(self) -> "Iterator[int]":
        """Weigh `castle` again and again, yielding the passes that each step took, and 0 at each end."""
        game = self.game
        castle = self.castle
        cells = castle.cells
        weights = self.weights
        shown = self.cards
        while True:
            points = sum(castle.beanstalk) + 2 * castle.flags()
            strikes = castle.strikes()
            worth = weights[_STRIKES - 1 + strikes] if strikes else 0
            for index in range(4):
                worth += weights[_POWER + index] * castle.powers[index]
            highest = reach = all_room = all_empty = bags = windows = 0
            for column in range(COLUMNS):
                support = castle.support[column]
                if not support:
                    continue
                top = castle.top[column]
                floors = top - castle.base[column]
                crown = castle.crown[column]
                room = 0  # the floors that it could still take without a power
                if not crown:
                    room = min(support - 1, TOP_LEVEL - top)
                    all_room += room
                    worth += weights[_OPEN] + weights[_FITS] * (4 * room - shown[_FITTING + room])
                    worth += room * (
                        weights[_ROOM] + room * weights[_ROOM_SQUARED] + floors * weights[_ROOM_ON_FLOORS]
                    )
                highest = max(highest, top)
                reach = max(reach, 2 * top + room)
                if castle.banner[column]:
                    points += floors
                    worth += weights[_ROOM_ON_BANNER] * room
                elif crown != DRAGON:
                    worth += weights[_BARE] * floors * floors
                yield 25

                empty = royals = per_empty = per_royal = 0
                top += column << 4
                for place in range(top - floors + 1, top + 1 + (room > 0)):
                    piece = cells[place]
                    if piece <= FLOOR:  # empty, or the next to be drawn
                        if crown != DRAGON:
                            empty += piece
                            for royal in range(3):
                                at = _KING + royal * _PER_WISH
                                gain = wish_points(castle, game.wishes[royal], KING + royal, place)
                                if piece:
                                    worth += weights[at + _HOME] * gain + weights[at + _ANY_HOME]
                                else:
                                    worth += weights[at + _NEXT_HOME] * gain * room
                            yield 20 + 5 * floors
                    elif piece < BAG:
                        at = _KING + (piece - KING) * _PER_WISH
                        gain = wish_points(castle, game.wishes[piece - KING], piece, place)
                        points += gain
                        royals += 1
                        per_empty += weights[at + _EMPTY_NEAR]
                        worth += weights[at + _HOUSED] + weights[at + _GRANTED] * gain
                        worth += weights[at + _LEVEL] * (place & 15) + weights[at + _ROOM_ABOVE] * room
                        if not gain:
                            per_royal += weights[at + _WAITS_WITH]
                            if not crown:
                                worth += weights[at + _WAITS_OPEN]
                            if room and place == top and cells[place - 1] == FLOOR:
                                worth += weights[at + _WAITS_ON_TOP]
                        yield 15 + 2 * floors
                    elif piece == BAG:
                        bags += 1
                    elif piece == WINDOW:
                        windows += 1
                all_empty += empty
                worth += per_empty * empty + per_royal * royals

            points += highest + 2 * bags + window_points(game, self.seat, windows)
            worth += points * (_POINT * (2 - game.round) + weights[_POINTS])
            worth += weights[_HIGHEST] * highest + weights[_REACH] * reach
            worth += weights[_ALL_ROOM] * all_room * all_room + weights[_ALL_EMPTY] * all_empty * all_empty
            worth += weights[_WINDOWS] * min(windows, 3)
            if bags and shown[DRAGON] < 2:
                worth += weights[_FEED]
            self.worth = worth
            yield 0
