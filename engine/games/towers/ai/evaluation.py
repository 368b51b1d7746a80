"""What a computer player expects a castle to be worth: a sum of its features, each times a weight.

tools/towers/fitting/outlook.c counts the same features, to fit the weights.
"""

from micropython import const

from engine.games.towers.ai.facts import SHOWN, SHOWN_FLOORS, WISH_TO_COME
from engine.games.towers.ai.weights import (
    BARE,
    BARE_SQUARED,
    BEST_HOME,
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
    ON_TOP,
    OPEN_FLOORS,
    POINT,
    POWER,
    ROOM,
    ROOM_ABOVE,
    ROOM_BY_BANNER,
    ROOM_BY_FLOORS,
    ROOM_BY_TOP,
    ROYALS_IN_TOWER,
    SCORE,
    STRIKES,
    TALLEST_BARE,
    UNDER_SKY,
    UNGUARDED,
    WINDOWS,
    WISH_POINTS,
)
from engine.games.towers.rules.castle import COLUMNS, PLACES
from engine.games.towers.rules.pieces import BAG, DRAGON, FLOOR, KING, PRINCESS, ROOF, WINDOW
from engine.games.towers.rules.scoring import window_points
from engine.games.towers.rules.wishes import wish_points

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.ai.study import Study
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.rules.game import Towers

_OPENING = const(9)  # hundredths of a point, for each turn in which it could be used


class Evaluation:
    def __init__(self, game: "Towers", study: "Study") -> None:
        self._game = game
        self._weights = study.weights
        self._wish_weights = study.wish_weights
        self._facts = study.facts
        self.wishes_asked = 0  # in the last weighing, which is much of its work
        # What a weighing finds as it goes through the towers.
        self._points = self._empty = 0
        self._best_homes = [0] * 3  # by royal

    def weigh(self, seat: int, castle: "Castle") -> int:
        """The worth of `castle`, its pad aside."""
        weights = self._weights
        scorings = self._game.scorings_left()
        self._points = self._empty = self.wishes_asked = 0
        worth = gap = most_room = tallest_bare = 0
        for column in range(COLUMNS):
            if castle.support[column]:
                room = castle.room(column)
                worth += self._weigh_tower(castle, column, room, scorings)
                most_room = max(most_room, room)
                if not castle.banner[column] and castle.crown[column] != DRAGON:
                    tallest_bare = max(tallest_bare, castle.floors(column))
            else:
                gap = max(gap, min(castle.top[column - 1], castle.top[column + 1]))
        for index in range(3):
            worth += self._wish_weights[index][BEST_HOME] * self._best_homes[index]
            self._best_homes[index] = 0
        for index in range(4):
            worth += weights[POWER + index] * castle.powers[index]

        highest = max(castle.top)
        bags = castle.housed[BAG]
        windows = castle.housed[WINDOW]
        points = self._points + highest + sum(castle.beanstalk) + 2 * (bags + castle.flags)
        points += window_points(self._game, seat, windows)
        strikes = castle.strikes
        worth += (
            (POINT * scorings + weights[SCORE]) * points
            + weights[HIGHEST] * highest
            + weights[GAP] * gap
            + weights[TALLEST_BARE] * tallest_bare
            + weights[STRIKES + strikes]
            + weights[MOST_ROOM + min(most_room, 4)] * (1 + strikes)
            + weights[EMPTY + min(self._empty, 3)]
            + weights[WINDOWS + min(windows, 3)]
        )
        house = self._game.house
        if house:
            worth += POINT * scorings * house.points(castle)
            worth += _OPENING * self._game.turns_left() * house.openings(castle)
        return worth if bags else worth + weights[UNGUARDED] * (2 - self._facts[SHOWN + DRAGON])

    def _weigh_tower(self, castle: "Castle", column: int, room: int, scorings: int) -> int:
        weights = self._weights
        floors = castle.floors(column)
        crown = castle.crown[column]
        top = column << 4 | castle.top[column]
        worth = weights[BRIDGED] * (column & 1) + weights[FLOORS] * floors
        if crown:
            worth += weights[CROWNED - ROOF + crown]
        else:
            worth += weights[ROOM + room] + weights[OPEN_FLOORS] * floors
            worth += room * (weights[ROOM_BY_FLOORS] * floors + weights[ROOM_BY_TOP] * (top & 15))
            worth += weights[FITS] * (4 * room * scorings - self._facts[SHOWN_FLOORS + room])
        if castle.banner[column]:
            self._points += floors
            worth += weights[ROOM_BY_BANNER] * room
        elif crown != DRAGON:
            worth += floors * (weights[BARE] + floors * weights[BARE_SQUARED])
        cells = castle.cells
        if room:
            worth += self._weigh_home(castle, top + 1, room)
            for cell in range(top + 1 & 15, PLACES, 16):
                other = cells[cell]
                if KING <= other <= PRINCESS:
                    worth += self._wish_weights[other - KING][NEXT_ON_LEVEL]

        empty = royals = per_empty = per_royal = 0
        for place in range(top - floors + 1, top + 1):
            piece = cells[place]
            if piece == FLOOR and crown != DRAGON:
                empty += 1
                self._empty += 1
                if self._empty <= MOST_HOMES:
                    worth += self._weigh_home(castle, place, 0)
            elif FLOOR < piece <= WINDOW:
                worth += weights[HOUSED - KING + piece]
                if piece <= PRINCESS:
                    wish = self._wish_weights[piece - KING]
                    points = wish_points(castle, self._game.wishes[piece - KING], piece, place)
                    self._points += points
                    at = GRANTED if points else 0
                    worth += wish[WISH_POINTS] * points + wish[at + FIGURE] + wish[at + LEVEL] * (place & 15)
                    worth += wish[at + UNDER_SKY] * (not crown) + wish[at + ROOM_ABOVE] * room
                    if room and place == top and cells[place - 1] == FLOOR:
                        worth += wish[ON_TOP]
                    for cell in range(place & 15, PLACES, 16):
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

    def _weigh_home(self, castle: "Castle", place: int, room: int) -> int:
        """An empty floor, as a home for the royals to come. With `room`, it is a tower's next floor."""
        worth = 0
        for royal in range(3):
            wished = self._game.wishes[royal]
            coming = self._facts[WISH_TO_COME + wished]
            if coming:
                self.wishes_asked += 1
                wish = self._wish_weights[royal]
                points = coming * wish_points(castle, wished, KING + royal, place)
                if room:
                    worth += points * (wish[NEXT_HOME_POINTS] + wish[NEXT_HOME_BY_ROOM] * room)
                else:
                    under_sky = 0 if castle.crown[place >> 4] else wish[HOME_UNDER_SKY]
                    worth += coming * (wish[HOME] + wish[HOME_LEVEL] * (place & 15) + under_sky)
                    worth += points * wish[HOME_POINTS]
                    self._best_homes[royal] = max(self._best_homes[royal], points)
        return worth
