"""What a person can choose at one stage of a turn, as a list for the cursor, opened on a sensible one."""

from micropython import const

from engine.games.towers.rules.castle import COLUMNS, WITH_TROLL, Castle
from engine.games.towers.rules.game import CHASE, CHOOSING, DONE, MARK, MARKING, PIXIE_DUST, STRIKE, TAKE
from engine.games.towers.rules.pieces import (
    BAG,
    BRIDGE,
    DRAGON,
    FLOOR,
    KING,
    PAD_HEIGHT,
    PAD_RESOURCE,
    PAD_START,
    PRINCESS,
    ROOF,
    TROLL,
    WIZARD,
    feature,
    floor_number,
    resource,
)
from engine.games.towers.rules.scoring import score
from engine.games.towers.rules.wishes import QUIET, wish_points
from engine.games.towers.views.pad import next_to_fill, stand_in

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers

# The kinds of answer to a dragon, in the order in which they are listed.
FEED = const(0)
PERCH = const(1)
GRIFFIN_ANSWER = const(2)

# A bit for each level whose places are to be offered.
_ALL_LEVELS = const(-1)
_GROUND = const(1)
_MOST = const(80)


def answer_of(move: int) -> int:
    return GRIFFIN_ANSWER if move == CHASE else FEED if move & 15 else PERCH


class Choices:
    def __init__(self, game: "Towers", trial: "Castle | None" = None) -> None:
        """`trial` is a spare castle, which need keep nothing from one call to the next."""
        self._game = game
        self.moves = bytearray(_MOST)
        self.count = self.index = 0
        self.legal = 0  # of the `count`: the cursor also visits a card that does not fit, to say why
        self.kind = -1  # the resource whose pad columns are listed
        self._trial = trial or Castle()
        self._best = 0
        self._last_kind = 0  # that was listed: a pixie's box opens on it

    def current(self) -> int:
        return self.moves[self.index]

    def list_all(self, preferred: int) -> None:
        """`preferred` is a move that must be listed if it is legal, even beside an equal one."""
        game = self._game
        self.kind = -1
        self.count = self.legal = 0
        if game.stage == CHOOSING:
            may_strike = game.may_strike(game.castle)
            for slot in range(3):
                fits = not game.refusal(TAKE + slot)
                if fits or not may_strike:
                    self._offer(TAKE + slot, 2 * fits)
                    self.legal -= not fits
                if may_strike:
                    self._offer(STRIKE + slot, 1)
        elif game.stage == MARKING:
            pixie_kind = PAD_RESOURCE[preferred - MARK] if MARK <= preferred < PIXIE_DUST else self._last_kind
            self.list_marks(pixie_kind if game.pixie_boxes else game.resource, preferred)
            self.legal = game.pixie_boxes  # a pixie has other resources
        elif game.dragon_due:
            self._places(DRAGON, 0, ~_GROUND)
            self._places(DRAGON, 0, _GROUND)
            if not game.refusal(CHASE):
                self._offer(CHASE, 0)
        else:
            self._places(game.piece, game.number, _ALL_LEVELS)
        self.legal += self.count

    def _offer(self, move: int, merit: int) -> None:
        if not self.count or merit > self._best:
            self._best = merit
            self.index = self.count
        self.moves[self.count] = move
        self.count += 1

    def _places(self, piece: int, number: int, offered: int = 0) -> int:
        """Offer those on some levels, or with none only count as far as 2. A floor's level is a power."""
        castle = self._game.castle
        powered = piece == FLOOR and (castle.holds(TROLL) or castle.holds(WIZARD))
        count = 0
        for column in range(COLUMNS):
            if powered and (castle.crown[column] or not castle.support[column]):  # eleven tries saved
                continue
            for level in range(1 + (WITH_TROLL if powered else castle.reach(piece, column))):
                if powered and level:  # a wizard's numbers count up from the card's own
                    level = (number + level - 1) % WITH_TROLL + 1
                place = column << 4 | level
                if not castle.refusal(piece, place, number):
                    count += 1
                    if offered >> level & 1:
                        self._offer(place, self._merit(piece, place))
                    elif count > 1 and not offered:
                        return count
        return count

    def _merit(self, piece: int, place: int) -> int:
        game = self._game
        castle = game.castle
        column = place >> 4
        level = place & 15
        if piece != DRAGON and not (piece == FLOOR and level) and game.turns_left() == 1:
            return 99 + self.score_with(place)  # there is nothing left to plan for
        if piece == FLOOR:  # the tightest fit wastes least, and a power is the last resort
            return level + castle.top[column] + (0 if level else 99 - 4 * castle.support[column])
        if piece <= PRINCESS:
            return wish_points(castle, game.wishes[piece - KING], piece, place)
        if piece == BRIDGE:
            return level
        if piece == DRAGON:  # a floor that is lost counts as a point, and a bag is worth two
            return -2 if level else -castle.floors_to_use(column)
        if piece == ROOF:  # close a tower that had little room to grow
            return -castle.support[column]
        if level:  # a bag or a window, which would cost a royal next door its quiet
            for cell in range(place - 1, place + 2, 2):
                royal = castle.cells[cell]
                if KING <= royal <= PRINCESS and game.wishes[royal - KING] == QUIET:
                    return 0
        return castle.floors(column)

    def list_marks(self, kind: int, preferred: int, by: int = 1) -> None:
        """The different pad columns of one resource, and the other ways on. A pixie skips a full one."""
        game = self._game
        castle = game.castle
        self.count = 0
        self.kind = -1
        if kind >= 0:
            for column in range(PAD_START[kind], PAD_START[kind + 1]):
                left = castle.boxes_left(column)
                if left and stand_in(castle, column, preferred - MARK) == column:
                    wasted = left == 1 and not castle.has_place(BAG + kind)
                    merit = 99 * (left == 1) + 16 * castle.pad[column] + 2 * (PAD_HEIGHT[column] - left)
                    self._offer(MARK + column, -99 if wasted else -40 if left > game.turns_left() else merit)
                    self.kind = self._last_kind = kind
            if game.pixie_boxes and not self.count:
                self.list_marks(kind + by & 3, preferred, by)
                return
        if not game.refusal(DONE):
            self._offer(DONE, -50)
        if not game.refusal(PIXIE_DUST):
            self._offer(PIXIE_DUST, -51 if game.turns_left() > 1 else -49)

    def try_out(self, place: int) -> Castle:
        """The castle with the piece that is due at `place`. It lasts until the next try."""
        game = self._game
        self._trial.copy_from(game.castle)
        self._trial.draw(game.piece, place, game.number)
        return self._trial

    def score_with(self, place: int) -> int:
        """What the castle would score in this round, with the piece that is due at `place`."""
        return score(self._game, self._game.seat, self.try_out(place))

    def ends_turn(self, move: int) -> bool:
        """Is there nothing more to choose in this turn after `move`?"""
        game = self._game
        castle = game.castle
        marks = MARK <= move < PIXIE_DUST
        if move >= PIXIE_DUST or game.pixie_boxes > marks or game.has_pixie_ready():
            return move == DONE
        if marks:
            return castle.boxes_left(move - MARK) > 1 or self._places(BAG + PAD_RESOURCE[move - MARK], 0) < 2
        card = game.cards[(move - TAKE) % 3]
        kind = game.resource if move < TAKE else resource(card)
        if kind >= 0 and castle.boxes_left(next_to_fill(castle, kind)):
            return False
        takes = TAKE <= move < STRIKE and feature(card) < TROLL
        return not takes or self._places(feature(card), floor_number(card)) < 2

    def find(self, move: int) -> None:
        for index in range(self.count):
            if self.moves[index] == move:
                self.index = index

    def step(self, by: int) -> None:
        self.index = (self.index + by) % self.count

    def step_to_column(self, by: int) -> None:
        """To the next column that has a place: the one nearest in level, or for a floor with no power."""
        start = self.current()
        least = COLUMNS << 4
        for index in range(self.count):
            move = self.moves[index]
            level = move & 15
            off = -level % (WITH_TROLL + 1) if self._game.piece == FLOOR else abs(level - (start & 15))
            distance = (((move >> 4) - (start >> 4)) * by - 1) % COLUMNS << 4 | off
            if distance < least:
                least = distance
                self.index = index
