"""What a computer player expects a castle to be worth: a sum of its features, each times a weight.

tools/fit_towers.py relies on that sum being linear in the weights.
"""

import sys
from array import array
from struct import pack_into

from micropython import const

from engine.games.towers.castle import COLUMNS, TOP_LEVEL, Castle
from engine.games.towers.pieces import (
    BAG,
    DECK_SIZE,
    DRAGON,
    FLOOR,
    KING,
    ROOF,
    WINDOW,
    feature,
    floor_number,
)
from engine.games.towers.rules import TURNS
from engine.games.towers.scoring import window_points
from engine.games.towers.weights import (
    ALL_ROOM,
    BARE,
    BARE_SQUARED,
    BOX,
    BOX_START,
    BRIDGED,
    CROWNED,
    EMPTY,
    EMPTY_IN_TOWER,
    EMPTY_ON_LEVEL,
    FIGURE,
    FITS,
    GRANTED,
    HIGHEST,
    HOME,
    HOME_POINTS,
    HOUSED,
    LEVEL,
    MOST_ROOM,
    NEXT_HOME_BY_ROOM,
    NEXT_HOME_POINTS,
    NO_LEANING,
    ON_TOP,
    OPEN_FLOORS,
    PAGE_BYTES,
    PAGES,
    POINT,
    POWER,
    REACH,
    ROOM,
    ROOM_ABOVE,
    ROOM_BY_BANNER,
    ROOM_BY_FLOORS,
    ROYALS_IN_TOWER,
    SCORE,
    STRIKES,
    STYLES_A_LEVEL,
    UNDER_SKY,
    UNGUARDED,
    WEIGHTS,
    WHIM,
    WINDOWS,
    WISH_POINTS,
    WISH_WEIGHTS,
)
from engine.games.towers.wishes import wish_points
from engine.play.adviser import Adviser

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules import Towers

_FLOORS_UP_TO = const(16)  # in `shown`, + a number
_MOST_HOMES = const(5)  # empty floors that are weighed for royals, so that a weighing fits in a frame


class Outlook(Adviser):
    def __init__(self, game: "Towers", borrow: bool = False) -> None:
        """With `borrow` it saves heap by trying moves in the last seat's castle, which `think` puts back.

        It must then think only while that seat has made no move in the turn.
        """
        super().__init__()
        self.game = game
        self.castle = game.castles[-1] if borrow else Castle()
        self.weights = array("h", bytes(2 * WEIGHTS))
        self.wish_weights = [array("h", bytes(2 * WISH_WEIGHTS)) for _ in range(3)]  # by royal
        self.shown = bytearray(_FLOORS_UP_TO + 10)  # cards of this round, by piece
        self.seat = self.level = self.seed = 0
        self.scorings = 0  # that are still to come
        self._points = self._empty = self._bags = self._windows = 0  # counted while weighing
        if hasattr(sys, "meta_path"):  # desktop Python has no drive, so it packs the file itself
            self.file = __import__("packer.players").players.open_packed()
        else:
            self.file = open("/engine/players.bin", "rb")  # noqa: SIM115  (opening it in play would allocate)

    def study(self) -> None:
        """Read this turn's weights, and count the cards shown. `lean` must then be called for each weight."""
        game = self.game
        file = self.file
        self.scorings = 1 if game.last_turn else 2 - game.round
        turns_left = (game.last_turn or TURNS * self.scorings) - game.turns_done - (not game.dragon_due)
        page = PAGE_BYTES * turns_left
        file.seek(page)
        file.readinto(self.weights)
        for royal in range(3):
            file.seek(page + 2 * WEIGHTS + 2 * WISH_WEIGHTS * game.wishes[royal])
            file.readinto(self.wish_weights[royal])
        style = STYLES_A_LEVEL * self.level + (game.seats > 1) + self.seat
        file.seek(PAGES * PAGE_BYTES + WEIGHTS * style)
        file.readinto(self.castle.cells)  # which are not in use yet

        shown = self.shown
        pack_into("26s", shown, 0, b"")
        for index in range(game.flipped):
            card = game.decks[game.round * DECK_SIZE + index]
            piece = feature(card)
            shown[_FLOORS_UP_TO + floor_number(card) if piece == FLOOR else piece] += 1
        for index in range(_FLOORS_UP_TO, _FLOORS_UP_TO + 9):
            shown[index + 1] += shown[index]

    def lean(self, index: int) -> None:
        """Add the style of this level and seat to a weight."""
        self.weights[index] += 10 * (self.castle.cells[index] - NO_LEANING)

    def whim(self) -> int:
        """What chance adds to the worth of a choice. It moves `seed` on."""
        self.seed = (self.seed % 65537 * 75 + 74) % 65537
        return self.seed % 256 * self.weights[WHIM] >> 8

    def box(self, column: int, left: int) -> int:
        """The worth of crossing off a box that leaves `left` in its pad column, the item aside."""
        return self.weights[BOX + BOX_START[column] + left]

    def weigh(self) -> int:
        """The worth of `castle`, its pad aside."""
        castle = self.castle
        weights = self.weights
        self._points = self._empty = self._bags = self._windows = 0
        worth = highest = reach = most_room = all_room = 0
        for column in range(COLUMNS):
            support = castle.support[column]
            if support:
                top = castle.top[column]
                room = 0 if castle.crown[column] else min(support - 1, TOP_LEVEL - top)
                worth += self._weigh_tower(column, room)
                all_room += room
                most_room = max(most_room, room)
                highest = max(highest, top)
                reach = max(reach, 2 * top + room)

        points = self._points + highest + sum(castle.beanstalk) + 2 * (self._bags + castle.flags())
        points += window_points(self.game, self.seat, self._windows)
        strikes = castle.strikes()
        worth += (
            (POINT * self.scorings + weights[SCORE]) * points
            + weights[HIGHEST] * highest
            + weights[REACH] * reach
            + weights[ALL_ROOM] * (all_room * all_room >> 4)
            + weights[STRIKES + strikes]
            + weights[MOST_ROOM + min(most_room, 4)] * (1 + strikes)
            + weights[EMPTY + min(self._empty, 3)]
            + weights[WINDOWS + min(self._windows, 3)]
        )
        for power in range(4):
            worth += weights[POWER + power] * castle.powers[power]
        return worth if self._bags else worth + weights[UNGUARDED] * (2 - self.shown[DRAGON])

    def _weigh_tower(self, column: int, room: int) -> int:
        """`room` is how many floors it could still take without a power."""
        castle = self.castle
        weights = self.weights
        floors = castle.floors(column)
        crown = castle.crown[column]
        top = column << 4 | castle.top[column]
        worth = weights[BRIDGED] * (column & 1)
        if crown:
            worth += weights[CROWNED - ROOF + crown]
        else:
            worth += weights[ROOM + room] + floors * (weights[OPEN_FLOORS] + weights[ROOM_BY_FLOORS] * room)
            worth += weights[FITS] * (4 * room * self.scorings - self.shown[_FLOORS_UP_TO + room])
        if castle.banner[column]:
            self._points += floors
            worth += weights[ROOM_BY_BANNER] * room
        elif crown != DRAGON:
            worth += floors * (weights[BARE] + floors * weights[BARE_SQUARED])
        if room:
            worth += self._weigh_home(top + 1, room)

        cells = castle.cells
        empty = royals = per_empty = per_royal = 0
        for place in range(top - floors + 1, top + 1):
            piece = cells[place]
            if piece == FLOOR and crown != DRAGON:
                empty += 1
                self._empty += 1
                if self._empty <= _MOST_HOMES:
                    worth += self._weigh_home(place, 0)
            elif FLOOR < piece <= WINDOW:
                worth += weights[HOUSED - KING + piece]
                if piece == WINDOW:
                    self._windows += 1
                elif piece == BAG:
                    self._bags += 1
                else:
                    wish = self.wish_weights[piece - KING]
                    points = wish_points(castle, self.game.wishes[piece - KING], piece, place)
                    self._points += points
                    at = GRANTED if points else 0
                    worth += wish[WISH_POINTS] * points + wish[at + FIGURE] + wish[at + LEVEL] * (place & 15)
                    worth += wish[at + UNDER_SKY] * (not crown) + wish[at + ROOM_ABOVE] * room
                    if room and place == top and cells[place - 1] == FLOOR:
                        worth += wish[ON_TOP]
                    for cell in range(place & 15, 16 * COLUMNS, 16):
                        if cells[cell] == FLOOR:
                            worth += wish[EMPTY_ON_LEVEL]
                    royals += 1
                    per_empty += wish[at + EMPTY_IN_TOWER]
                    per_royal += wish[at + ROYALS_IN_TOWER]
        return worth + per_empty * empty + per_royal * royals

    def _weigh_home(self, place: int, room: int) -> int:
        """An empty floor, as a home for the royals to come. With `room`, it is a tower's next floor."""
        worth = 0
        for royal in range(3):
            coming = 3 * self.scorings - self.shown[KING + royal]
            if coming:
                wish = self.wish_weights[royal]
                points = wish_points(self.castle, self.game.wishes[royal], KING + royal, place)
                if room:
                    worth += coming * points * (wish[NEXT_HOME_POINTS] + wish[NEXT_HOME_BY_ROOM] * room)
                else:
                    worth += coming * (wish[HOME] + wish[HOME_POINTS] * points)
        return worth
