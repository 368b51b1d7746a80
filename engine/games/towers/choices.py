"""The legal moves at one stage of a turn, as a list for the cursor, opened on a sensible one."""

from micropython import const

from engine.games.towers.castle import COLUMNS, WITH_TROLL
from engine.games.towers.pieces import (
    BAG,
    BEANSTALK,
    BRIDGE,
    DRAGON,
    FLOOR,
    KING,
    PAD_BOXES,
    PAD_HEIGHT,
    PAD_START,
    PRINCESS,
    ROOF,
    TROLL,
    WIZARD,
)
from engine.games.towers.rules import CHASE, DONE, MARK, PIXIE_DUST, STRIKE, TAKE
from engine.games.towers.wishes import wish_points

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules import Towers

SKIP = const(255)  # not a move: leave the pad as it is
_MOST = const(80)


class Choices:
    def __init__(self, game: "Towers") -> None:
        self._game = game
        self.moves = bytearray(_MOST)
        self.count = self.index = 0
        self._best = 0

    def current(self) -> int:
        return self.moves[self.index]

    def _offer(self, move: int, merit: int = 0) -> None:
        if not self.count or merit > self._best:
            self._best = merit
            self.index = self.count
        self.moves[self.count] = move
        self.count += 1

    def list_cards(self) -> None:
        game = self._game
        self.count = 0
        may_strike = not game.refusal(STRIKE)
        for slot in range(3):
            if not game.refusal(TAKE + slot):
                self._offer(TAKE + slot, 1)
            if may_strike:
                self._offer(STRIKE + slot)

    def list_places(self) -> None:
        game = self._game
        castle = game.castle
        piece = game.piece
        self.count = 0
        for column in range(COLUMNS):
            place = column << 4
            if piece == FLOOR:
                self._list_floors(place)
                continue
            for level in range(castle.reach(piece, column) + 1):
                if not castle.refusal(piece, place + level):
                    self._offer(place + level, self._merit(piece, place + level))
        if not game.refusal(CHASE):
            self._offer(CHASE, 4)

    def _list_floors(self, place: int) -> None:
        castle = self._game.castle
        column = place >> 4
        if not castle.refusal(FLOOR, place, self._game.number):  # the tightest fit wastes least
            self._offer(place, 99 - 4 * castle.support[column] + castle.top[column])
        if castle.holds(WIZARD):
            for number in range(1, WITH_TROLL):
                if castle.refusal(FLOOR, place + number):
                    break
                self._offer(place + number, number)
        if castle.holds(TROLL) and not castle.refusal(FLOOR, place + WITH_TROLL):
            self._offer(place + WITH_TROLL, 10 + castle.top[column])

    def _merit(self, piece: int, place: int) -> int:
        game = self._game
        castle = game.castle
        column = place >> 4
        if piece <= PRINCESS:
            return wish_points(castle, game.wishes[piece - KING], piece, place)
        if piece == BRIDGE:
            return place & 15
        if piece == ROOF or piece == DRAGON:  # close a tower that had little room to grow
            return 1 if place & 15 else 4 - castle.support[column]
        return castle.floors(column) if piece <= BEANSTALK else 0

    def list_boxes(self, kind: int) -> None:
        """The pad columns of one resource, then SKIP if the rules let the seat stop here."""
        game = self._game
        castle = game.castle
        self.count = 0
        wasted = not castle.has_place(BAG + kind)
        for column in range(PAD_START[kind], PAD_START[kind + 1]):
            if not game.refusal(MARK + column):
                left = PAD_BOXES[column] - castle.pad[column]
                merit = 16 * castle.pad[column] + 2 * (PAD_HEIGHT[column] - left)
                self._offer(MARK + column, -99 if wasted and left == 1 else merit)
        if self.count and not game.refusal(DONE):
            self._offer(SKIP, -50)

    def list_endings(self) -> None:
        self.count = 0
        self._offer(DONE)
        if not self._game.refusal(PIXIE_DUST):
            self._offer(PIXIE_DUST)

    def find(self, move: int) -> bool:
        for index in range(self.count):
            if self.moves[index] == move:
                self.index = index
                return True
        return False

    def step(self, by: int) -> None:
        self.index = (self.index + by) % self.count

    def step_in_column(self, by: int) -> None:
        column = self.current() >> 4
        self.step(by)
        while self.current() >> 4 != column:
            self.step(by)

    def step_to_column(self, by: int) -> None:
        """To the next column that has a place: the one nearest in level, or for a floor with no power."""
        start = self.current()
        for _ in range(self.count):
            self.step(by)
            if self.current() >> 4 != start >> 4:
                break
        column = self.current() >> 4
        level = start & 15
        if self._game.piece == FLOOR:
            level = 0 if self.find(column << 4) else WITH_TROLL
        for index in range(self.count):
            move = self.moves[index]
            if move >> 4 == column and abs((move & 15) - level) < abs((self.current() & 15) - level):
                self.index = index
