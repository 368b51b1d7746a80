"""The computer players of Flip Pick Towers (docs/players.md).

A player settles one part of a draft after another, each time keeping the choice with the best outlook.
The search goes in small steps, and all that it knows between them is in the object, so it can stop for
a frame or be dropped at any point.
"""

from struct import pack_into

from micropython import const

from engine.games.towers.ai.draft import NOWHERE, PARTS, PIXIE_PART, PLACE, WORST, follow, place_before
from engine.games.towers.ai.evaluation import BATCHES, Outlook
from engine.games.towers.ai.reasons import explain
from engine.games.towers.ai.weights import WEIGHTS
from engine.games.towers.rules.game import CHASE, DONE, MARK, PIXIE_DUST, STRIKE, TAKE
from engine.games.towers.rules.pieces import GRIFFIN, PAD_START, PIXIE, resource
from engine.play.adviser import HARD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers

# These come before part 0, each in a frame of its own. Between them are the frames that adjust the weights.
_BATCHES_A_FRAME = const(6)
_STUDYING = const(-2 - BATCHES // _BATCHES_A_FRAME)
_OPENING = const(-1)

# Work, in estimated passes, since a clock would make a board and the desktop choose differently.
_STEP = const(80)  # of the search
_PLACE = const(100)  # more to look for one
_WEIGHING = const(120)  # more to weigh a castle
_LEVEL = const(10)  # more for each level of each tower that is weighed
_WISH = const(15)  # more for each time that it asks what a royal would score
_SLICE = const(450)  # after which a frame starts no further step
# Past its allowance, a part settles for the best that it has seen, so that a hint comes in time.
_FIRST_ALLOWANCE = const(11500)
_PART_ALLOWANCE = const(520)
_OTHERS_SHARE = const(4)  # times as much for all but Hard, since they give no hints


class Player(Outlook):
    def __init__(self, game: "Towers", borrow: bool = False) -> None:
        super().__init__(game, borrow)
        self.draft = bytearray(2 * PARTS)  # each part's move, or 0, and then each part's place
        self.piece = self.number = 0  # that the latest part draws
        self.part = _STUDYING  # that is being settled
        self.spent = 0  # passes, on this thought
        self.favourite = 0  # the slot of the best card so far
        self._best_card = WORST  # the worth of taking it
        self._stuck = False  # so that it may take a strike
        self._move = self._place = 0  # the choice that is being tried
        self._end = 0  # of the part's moves
        self._item = 0  # the last that it looked for a place for
        self._unchanged = WORST  # the castle's worth if the part draws nothing, once that is known
        self._best_move = self._best_place = 0  # the part's best choice so far
        self._best = self._best_castle = WORST  # its worth in all, and its castle's alone

    def begin(self, seat: int, level: int, seed: int) -> None:
        self.seat = seat
        self.level = level
        self.seed = seed ^ self.game.flipped << 8 ^ seat << 5
        self.why = b""
        self.part = _STUDYING
        self.spent = self.favourite = 0
        self._best_card = WORST
        pack_into("16s", self.draft, 0, b"")

    def think(self) -> bool:
        game = self.game
        if self.part == _STUDYING:
            self.study()
            for index in range(WEIGHTS):
                self.lean(index)
            self.part += 1
        elif self.part < _OPENING:
            for _ in range(_BATCHES_A_FRAME):
                self.adjust()
            self.part += 1
        elif self.part == _OPENING:
            self._stuck = not game.dragon_due and game.may_strike(game.before[self.seat])
            self._open_part(0)
        elif self.part < PARTS:
            end = self.spent + _SLICE
            while self.spent < end and self.part < PARTS:
                self.spent += _STEP
                self._try_next()
        else:
            follow(self, self.favourite)
            self.why = explain(self)
        self.castle.copy_from(game.before[-1])  # in case it is borrowed
        return bool(self.why)

    def _open_part(self, part: int) -> None:
        """Get ready to try each move from `_move` up to `_end`."""
        game = self.game
        self.part = part
        slot = part >> 1
        if game.dragon_due:
            move = CHASE if game.before[self.seat].holds(GRIFFIN) else DONE
            end = DONE + 1
        elif part >= PIXIE_PART:
            move = MARK
            end = PIXIE_DUST
        elif part & 1:
            kind = resource(game.cards[slot])
            move = MARK + PAD_START[kind]
            end = MARK + PAD_START[kind + 1]
        else:
            move = TAKE + slot
            end = MARK if self._stuck else STRIKE
        self._move = move
        self._end = end
        if not part & 1:  # an odd part is optional, so it has the part before it to beat
            self._best = self._best_castle = WORST
        self._unchanged = self._best_castle
        self._best_move = self._best_place = self._item = 0
        self._place = NOWHERE

    def _try_next(self) -> None:
        """Try the part's next place, or its next move."""
        part = self.part
        last = self._place
        if last <= 0:
            self._move += STRIKE - TAKE if self._move < MARK else 1
            last = NOWHERE
        share = 1 if self.level == HARD else _OTHERS_SHARE
        allowance = share * (_FIRST_ALLOWANCE + _PART_ALLOWANCE * part)
        if self._move >= self._end or self._best > WORST and self.spent > allowance:
            self._close_part()
            return
        self.draft[part] = self._move
        self.draft[PLACE + part] = NOWHERE
        boxes = follow(self, part >> 1 if part < PIXIE_PART else self.favourite)
        piece = self.piece
        self._place = 0
        if boxes == WORST:
            return
        if piece:
            if last == NOWHERE and self._item == piece + self.number:  # another pad column earned the same
                return
            self._item = piece + self.number
            self.spent += _PLACE
            self._place = place_before(last, self.castle, piece, self.number)
            if self._place < 0:
                return
            self.castle.draw(piece, self._place, self.number)
        self._compare(boxes)

    def _compare(self, boxes: int) -> None:
        """Keep the choice that is now in `castle`, if it is the part's best so far."""
        castle = self._unchanged
        if self.piece or castle == WORST:
            castle = self.weigh()
            self.spent += _WEIGHING + _LEVEL * sum(self.castle.top) + _WISH * self.wishes_asked
            if not self.piece:
                self._unchanged = castle
        worth = castle + boxes + self.whim()
        if worth > self._best:
            self._best = worth
            self._best_castle = castle
            self._best_move = self._move
            self._best_place = self._place

    def _close_part(self) -> None:
        """Keep the part's best choice, and open the next part if there is one."""
        draft = self.draft
        part = self.part
        draft[part] = self._best_move
        draft[PLACE + part] = self._best_place
        if part < PIXIE_PART and self._best > self._best_card:
            self._best_card = self._best
            self.favourite = part >> 1
        part += 2 if self._best == WORST else 1  # no box follows a card that cannot be taken
        if not self.game.dragon_due and part < (
            PARTS if self.game.before[self.seat].holds(PIXIE) else PIXIE_PART
        ):
            self._open_part(part)
            return
        self.part = PARTS
        if self._best <= self._best_card:  # the pixie is worth more in hand
            draft[PIXIE_PART] = draft[PIXIE_PART + 1] = 0
