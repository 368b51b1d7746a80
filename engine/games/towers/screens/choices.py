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
from engine.games.towers.rules.wishes import QUIET, changes_with_a_dragon, wish_points
from engine.games.towers.views.pad import next_to_fill, stand_in

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers

# A dragon's three answers, in the order of the screen, are these two and CHASE. They lead to a place.
FEED = const(253)
PERCH = const(254)
_MOST = const(80)


def answer_of(move: int) -> int:
    """Which of a dragon's three answers a move is."""
    return move if move >= TAKE else FEED if move & 15 else PERCH


class Choices:
    def __init__(self, game: "Towers", trial: "Castle | None" = None) -> None:
        """`trial` is a spare castle, which need keep nothing from one call to the next."""
        self._game = game
        self.moves = bytearray(_MOST)
        self.count = self.index = 0
        self.legal = 0  # of the `count`: the cursor also visits a card that does not fit, to say why
        self.kind = -1  # the resource whose pad columns are listed
        self._answers = 0  # that a dragon can be given
        self.answer = 0  # FEED or PERCH, once only its place is left to choose
        self.best_bag = self.best_perch = -1  # the places where a dragon costs least
        self._trial = trial or Castle()
        self._best = 0
        self._last_kind = 0  # that was listed: a pixie's box opens on it

    def current(self) -> int:
        return self.moves[self.index]

    def list_all(self, preferred: int) -> None:
        """`preferred` is a move that must be listed if it is legal, even beside an equal one."""
        game = self._game
        self.kind = -1
        if game.stage == CHOOSING:
            self._list_cards()
            return
        if game.stage == MARKING:
            pixie_kind = PAD_RESOURCE[preferred - MARK] if MARK <= preferred < PIXIE_DUST else self._last_kind
            self.list_marks(pixie_kind if game.pixie_boxes else game.resource, preferred)
        elif game.dragon_due:
            self._list_answers()
        else:
            self._list_places()
        self.legal = self.count + game.pixie_boxes * (game.stage == MARKING)  # a pixie has other resources

    def _offer(self, move: int, merit: int = 0) -> None:
        if not self.count or merit > self._best:
            self._best = merit
            self.index = self.count
        self.moves[self.count] = move
        self.count += 1

    def _list_cards(self) -> None:
        game = self._game
        self.count = self.legal = 0
        may_strike = not game.refusal(STRIKE)
        for slot in range(3):
            fits = not game.refusal(TAKE + slot)
            if fits or not may_strike:
                self._offer(TAKE + slot, 2 * fits)
            if may_strike:
                self._offer(STRIKE + slot, 1)
            self.legal += fits + may_strike

    def _list_places(self) -> None:
        game = self._game
        castle = game.castle
        piece = game.piece
        self.count = 0
        for column in range(COLUMNS):
            level = 0
            while level >= 0:
                place = column << 4 | level
                wanted = not self.answer or answer_of(place) == self.answer
                if wanted and not castle.refusal(piece, place, game.number):
                    self._offer(place, self._merit(piece, place))
                level = _next_level(castle, piece, place)

    def _list_answers(self) -> None:
        answer = self.answer
        self.best_bag = self._best_place(FEED)
        feeding = self._best
        self.best_perch = self._best_place(PERCH)
        perching = self._best
        self.count = 0
        if self.best_bag >= 0:
            self._offer(FEED, feeding)
        if self.best_perch >= 0:
            self._offer(PERCH, perching)
        if not self._game.refusal(CHASE):
            self._offer(CHASE)
        self._answers = self.count
        self.answer = self.current() if self.count == 1 else answer
        if self.answer:
            self._list_places()

    def _best_place(self, answer: int) -> int:
        self.answer = answer
        self._list_places()
        return self.current() if self.count else -1

    def _merit(self, piece: int, place: int) -> int:
        game = self._game
        castle = game.castle
        column = place >> 4
        level = place & 15
        if piece == FLOOR:  # the tightest fit wastes least, and a power is the last resort
            return level + castle.top[column] + (0 if level else 99 - 4 * castle.support[column])
        if piece <= PRINCESS:
            return wish_points(castle, game.wishes[piece - KING], piece, place)
        if piece == BRIDGE:
            return level
        if piece == DRAGON:  # a floor that is lost counts as a point, and a bag is worth two
            trial = self.try_out(place)
            merit = -2 if level else -castle.floors_to_use(column)
            for cell in range(column << 4, (column << 4) + castle.top[column] + 1):
                royal = castle.cells[cell]
                if KING <= royal <= PRINCESS and changes_with_a_dragon(game.wishes[royal - KING]):
                    wish = game.wishes[royal - KING]
                    merit += wish_points(trial, wish, royal, cell) - wish_points(castle, wish, royal, cell)
            return merit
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
                    merit = 16 * castle.pad[column] + 2 * (PAD_HEIGHT[column] - left)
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

    def is_within_answer(self) -> bool:
        """Has one of several answers to a dragon been chosen, and not yet its place?"""
        return self.answer > 0 and self._answers > 1

    def ends_turn(self, move: int) -> bool:
        """Is there nothing more to choose in this turn after `move`?"""
        game = self._game
        castle = game.castle
        if move == DONE:
            return True
        marks = MARK <= move < PIXIE_DUST
        if move == PIXIE_DUST or game.pixie_boxes > marks or game.has_pixie_ready():
            return False
        if marks:
            return castle.boxes_left(move - MARK) > 1 or _places(castle, BAG + PAD_RESOURCE[move - MARK]) < 2
        card = game.cards[(move - TAKE) % 3]
        kind = game.resource if move < TAKE else resource(card)
        if kind >= 0 and castle.boxes_left(next_to_fill(castle, kind)):
            return False
        takes = TAKE <= move < STRIKE and feature(card) < TROLL
        return not takes or _places(castle, feature(card), floor_number(card)) < 2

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


def _next_level(castle: Castle, piece: int, place: int) -> int:
    """The next in that column that is worth asking the rules about, or -1. A floor's level is a power."""
    column = place >> 4
    level = (place & 15) + 1
    if piece == FLOOR:
        if level < castle.support[column] and castle.holds(WIZARD):
            return level
        return WITH_TROLL if level <= WITH_TROLL and castle.holds(TROLL) else -1
    for above in range(level, castle.reach(piece, column) + 1):
        if piece == BRIDGE or castle.cells[column << 4 | above] == (BAG if piece == DRAGON else FLOOR):
            return above
    return -1


def _places(castle: Castle, piece: int, number: int = 0) -> int:
    """None, one, or 2 for more."""
    count = 0
    for column in range(COLUMNS):
        level = 0
        while level >= 0 and count < 2:
            count += not castle.refusal(piece, column << 4 | level, number)
            level = _next_level(castle, piece, column << 4 | level)
    return count
