"""What a computer player expects a castle to be worth: a sum of its features, each times a weight.

tools/towers/fitting/outlook.c counts the same features, to fit the weights.
"""

import sys
from array import array

from micropython import const

from engine.games.towers.ai.facts import FACTS, SHOWN, SHOWN_FLOORS, WISH_TO_COME, note_facts
from engine.games.towers.ai.weights import (
    ADJUSTMENT_BYTES,
    ADJUSTMENTS,
    ADJUSTMENTS_AT,
    BARE,
    BARE_SQUARED,
    BEST_HOME,
    BOX,
    BOX_START,
    BRIDGED,
    CROWNED,
    EMPTY,
    EMPTY_IN_TOWER,
    EMPTY_ON_LEVEL,
    FIGURE,
    FITS,
    FLOORS,
    GAP,
    GRANTED,
    HIGHEST,
    HOME,
    HOME_LEVEL,
    HOME_POINTS,
    HOME_UNDER_SKY,
    HOUSED,
    KIN_ON_LEVEL,
    LEVEL,
    MOST_HOMES,
    MOST_ROOM,
    NEXT_HOME_BY_ROOM,
    NEXT_HOME_POINTS,
    NEXT_ON_LEVEL,
    NO_ADJUSTMENT,
    NO_LEANING,
    ON_TOP,
    OPEN_FLOORS,
    PAGE_BYTES,
    PAGES,
    POINT,
    POWER,
    ROOM,
    ROOM_ABOVE,
    ROOM_BY_BANNER,
    ROOM_BY_FLOORS,
    ROOM_BY_TOP,
    ROYALS_IN_TOWER,
    SCORE,
    STAGE_PAGES,
    STRIKES,
    STYLES_A_LEVEL,
    TALLEST_BARE,
    UNDER_SKY,
    UNGUARDED,
    WEIGHTS,
    WHIM,
    WINDOWS,
    WISH_POINTS,
    WISH_WEIGHTS,
)
from engine.games.towers.rules.castle import COLUMNS, Castle
from engine.games.towers.rules.game import TURNS
from engine.games.towers.rules.pieces import BAG, DRAGON, FLOOR, KING, PRINCESS, ROOF, WINDOW
from engine.games.towers.rules.scoring import window_points
from engine.games.towers.rules.wishes import wish_points
from engine.play.adviser import Adviser

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers

_BATCH_BYTES = const(112)  # a castle's cells, which hold what is read until they are needed for moves
BATCHES = const(ADJUSTMENTS * ADJUSTMENT_BYTES // _BATCH_BYTES)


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
        self.facts = bytearray(FACTS)
        self.seat = self.level = self.seed = 0
        self.scorings = 0  # that are still to come
        self._points = self._empty = self._bags = self._windows = 0  # while weighing
        self._best_homes = [0] * 3  # likewise, by royal
        self.wishes_asked = 0  # in the last weighing, which is much of its work
        if hasattr(sys, "meta_path"):  # desktop Python has no drive, so it packs the file itself
            self.file = __import__("engine.games.towers.assets.players").players.open_packed()
        else:
            self.file = open("/engine/players.bin", "rb")  # noqa: SIM115  (opening it in play would allocate)

    def study(self) -> None:
        """Read this turn's weights. Then `lean` is due for each of them, and `adjust` BATCHES times."""
        game = self.game
        file = self.file
        self.scorings = game.scorings_left()
        # The last turn of round 1 and a dragon that opens round 2 leave as many turns, but get a page each.
        page = max(0, 2 * TURNS + 2 - self.scorings - game.turns_left() - game.dragon_due)
        file.seek(PAGE_BYTES * page)
        file.readinto(self.weights)
        for royal in range(3):
            file.seek(PAGE_BYTES * page + 2 * WEIGHTS + 2 * WISH_WEIGHTS * game.wishes[royal])
            file.readinto(self.wish_weights[royal])
        style = STYLES_A_LEVEL * self.level + (game.seats > 1) + self.seat
        file.seek(PAGES * PAGE_BYTES + WEIGHTS * style)
        file.readinto(self.castle.cells)
        file.seek(ADJUSTMENTS_AT + page // STAGE_PAGES * (ADJUSTMENTS * ADJUSTMENT_BYTES))
        note_facts(self.facts, game, game.before[self.seat])

    def lean(self, index: int) -> None:
        """Add the style of this level and seat to a weight."""
        self.weights[index] += 10 * (self.castle.cells[index] - NO_LEANING)

    def adjust(self) -> None:
        """Read the next batch of adjustments. Each adds so much of a fact to a weight."""
        batch = self.castle.cells
        weights = self.weights
        facts = self.facts
        self.file.readinto(batch)
        for at in range(0, _BATCH_BYTES, ADJUSTMENT_BYTES):
            weights[batch[at + 1]] += facts[batch[at]] * (
                batch[at + 2] + (batch[at + 3] << 8) - NO_ADJUSTMENT
            )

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
        self._points = self._empty = self._bags = self._windows = self.wishes_asked = 0
        worth = gap = most_room = tallest_bare = 0
        for column in range(COLUMNS):
            if castle.support[column]:
                room = castle.room(column)
                worth += self._weigh_tower(column, room)
                most_room = max(most_room, room)
                if not castle.banner[column] and castle.crown[column] != DRAGON:
                    tallest_bare = max(tallest_bare, castle.floors(column))
            else:
                gap = max(gap, min(castle.top[column - 1], castle.top[column + 1]))
        for index in range(3):
            worth += self.wish_weights[index][BEST_HOME] * self._best_homes[index]
            self._best_homes[index] = 0
        for index in range(4):
            worth += weights[POWER + index] * castle.powers[index]

        highest = max(castle.top)
        points = self._points + highest + sum(castle.beanstalk) + 2 * (self._bags + castle.flags())
        points += window_points(self.game, self.seat, self._windows)
        strikes = castle.strikes()
        worth += (
            (POINT * self.scorings + weights[SCORE]) * points
            + weights[HIGHEST] * highest
            + weights[GAP] * gap
            + weights[TALLEST_BARE] * tallest_bare
            + weights[STRIKES + strikes]
            + weights[MOST_ROOM + min(most_room, 4)] * (1 + strikes)
            + weights[EMPTY + min(self._empty, 3)]
            + weights[WINDOWS + min(self._windows, 3)]
        )
        return worth if self._bags else worth + weights[UNGUARDED] * (2 - self.facts[SHOWN + DRAGON])

    def _weigh_tower(self, column: int, room: int) -> int:
        castle = self.castle
        weights = self.weights
        floors = castle.floors(column)
        crown = castle.crown[column]
        top = column << 4 | castle.top[column]
        worth = weights[BRIDGED] * (column & 1) + weights[FLOORS] * floors
        if crown:
            worth += weights[CROWNED - ROOF + crown]
        else:
            worth += weights[ROOM + room] + weights[OPEN_FLOORS] * floors
            worth += room * (weights[ROOM_BY_FLOORS] * floors + weights[ROOM_BY_TOP] * (top & 15))
            worth += weights[FITS] * (4 * room * self.scorings - self.facts[SHOWN_FLOORS + room])
        if castle.banner[column]:
            self._points += floors
            worth += weights[ROOM_BY_BANNER] * room
        elif crown != DRAGON:
            worth += floors * (weights[BARE] + floors * weights[BARE_SQUARED])
        cells = castle.cells
        if room:
            worth += self._weigh_home(top + 1, room)
            for cell in range(top + 1 & 15, 16 * COLUMNS, 16):
                other = cells[cell]
                if KING <= other <= PRINCESS:
                    worth += self.wish_weights[other - KING][NEXT_ON_LEVEL]

        empty = royals = per_empty = per_royal = 0
        for place in range(top - floors + 1, top + 1):
            piece = cells[place]
            if piece == FLOOR and crown != DRAGON:
                empty += 1
                self._empty += 1
                if self._empty <= MOST_HOMES:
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
                        other = cells[cell]
                        if other == FLOOR:
                            worth += wish[EMPTY_ON_LEVEL]
                        elif other == piece:
                            worth += wish[KIN_ON_LEVEL]
                    royals += 1
                    self.wishes_asked += 1
                    per_empty += wish[at + EMPTY_IN_TOWER]
                    per_royal += wish[at + ROYALS_IN_TOWER]
        return worth + per_empty * empty + per_royal * royals

    def _weigh_home(self, place: int, room: int) -> int:
        """An empty floor, as a home for the royals to come. With `room`, it is a tower's next floor."""
        castle = self.castle
        worth = 0
        for royal in range(3):
            wished = self.game.wishes[royal]
            coming = self.facts[WISH_TO_COME + wished]
            if coming:
                self.wishes_asked += 1
                wish = self.wish_weights[royal]
                points = coming * wish_points(castle, wished, KING + royal, place)
                if room:
                    worth += points * (wish[NEXT_HOME_POINTS] + wish[NEXT_HOME_BY_ROOM] * room)
                else:
                    under_sky = 0 if castle.crown[place >> 4] else wish[HOME_UNDER_SKY]
                    worth += coming * (wish[HOME] + wish[HOME_LEVEL] * (place & 15) + under_sky)
                    worth += points * wish[HOME_POINTS]
                    self._best_homes[royal] = max(self._best_homes[royal], points)
        return worth
