"""The computer players of Flip Pick Towers (docs/players.md).

A player settles one part of a draft after another, each time keeping the choice that is worth most.
The search goes in small steps, and all that it knows between them is in the object, so it can stop for
a frame or be dropped at any point.
"""

from micropython import const

from engine.games.towers.ai.draft import NOWHERE, PARTS, PIXIE_PART, WORST, Draft, place_before
from engine.games.towers.ai.evaluation import Evaluation
from engine.games.towers.ai.reasons import explain
from engine.games.towers.ai.study import Study
from engine.games.towers.ai.weights import WHIM
from engine.games.towers.rules.game import CHASE, DONE, MARK, PIXIE_DUST, STRIKE, TAKE
from engine.games.towers.rules.pieces import GRIFFIN, PAD_START, PIXIE, resource
from engine.play.adviser import HARD, Adviser

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

    from engine.games.towers.rules.game import Towers

# The states of a thought.
_READING = const(0)
_ADJUSTING = const(1)
_SEARCHING = const(2)
_EXPLAINING = const(3)

# Work is estimated, since a clock would make a board and the desktop choose differently.
_STEP = const(80)  # of the search
_PLACE = const(100)  # more to look for one
_WEIGHING = const(120)  # more to weigh a castle
_LEVEL = const(10)  # more for each level of each tower that is weighed
_WISH = const(15)  # more for each time that it asks what a royal would score
_SLICE = const(450)  # after which `think` starts no further step
# Past its allowance, a part settles for the best that it has seen, so that a hint comes in time.
_FIRST_ALLOWANCE = const(11500)
_PART_ALLOWANCE = const(520)
_OTHERS_SHARE = const(4)  # times as much for all but Hard, since they give no hints


class Player(Adviser):
    def __init__(self, game: "Towers", weights_file: "BinaryIO") -> None:
        super().__init__()
        self.game = game
        self._study = Study(game, weights_file)
        self._evaluation = Evaluation(game, self._study)
        self.draft = Draft(game, self._study.weights)
        self.plan = self.draft.plan
        self.spent = 0  # work, on this thought
        self.favourite = 0  # the slot of the best card so far
        self._state = _READING
        self._level = self._seed = 0
        self._best_card = WORST  # the worth of taking the favourite
        self._stuck = False  # so that it may take a strike

        self._part = 0  # that is being settled
        self._move = self._place = 0  # the choice that is being tried
        self._end = 0  # of the part's moves
        self._item = 0  # the last that it looked for a place for
        self._unchanged = WORST  # the castle's worth if the part draws nothing, once that is known
        self._best_move = self._best_place = 0  # the part's best choice so far
        self._best = self._best_castle = WORST  # its worth in all, and its castle's alone

    def begin(self, seat: int, level: int, seed: int) -> None:
        self.draft.seat = seat
        for part in range(PARTS):
            self.draft.moves[part] = 0
        self.spent = self.favourite = 0
        self._state = _READING
        self._level = level
        self._seed = seed ^ self.game.flipped << 8 ^ seat << 5
        self._best_card = WORST

    def think(self) -> bool:
        game = self.game
        draft = self.draft
        if self._state == _READING:
            self._study.read(draft.seat, self._level)
            self._state = _ADJUSTING
        elif self._state == _ADJUSTING:
            if self._study.adjust():
                self._stuck = not game.dragon_due and game.may_strike(game.before[draft.seat])
                self._open_part(0)
                self._state = _SEARCHING
        elif self._state == _SEARCHING:
            end = self.spent + _SLICE
            while self.spent < end and self._state == _SEARCHING:
                self.spent += _STEP
                self._try_next()
        else:
            draft.follow(self.favourite)
            self.length = draft.length
            self.why = explain(self)
            return True
        return False

    def _open_part(self, part: int) -> None:
        """Get ready to try each move from `_move` up to `_end`."""
        game = self.game
        self._part = part
        slot = part >> 1
        if game.dragon_due:
            move = CHASE if game.before[self.draft.seat].holds(GRIFFIN) else DONE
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
        draft = self.draft
        part = self._part
        last = self._place
        if last <= 0:
            self._move += STRIKE - TAKE if self._move < MARK else 1
            last = NOWHERE
        share = 1 if self._level == HARD else _OTHERS_SHARE
        allowance = share * (_FIRST_ALLOWANCE + _PART_ALLOWANCE * part)
        if self._move >= self._end or self._best > WORST and self.spent > allowance:
            self._close_part()
            return
        draft.moves[part] = self._move
        draft.places[part] = NOWHERE
        boxes = draft.follow(part >> 1 if part < PIXIE_PART else self.favourite)
        piece = draft.piece
        self._place = 0
        if boxes == WORST:
            return
        if piece:
            if last == NOWHERE and self._item == piece + draft.number:  # another pad column earned the same
                return
            self._item = piece + draft.number
            self.spent += _PLACE
            self._place = place_before(last, draft.castle, piece, draft.number)
            if self._place < 0:
                return
            draft.castle.draw(piece, self._place, draft.number)
        self._compare(boxes)

    def _compare(self, boxes: int) -> None:
        """Keep the choice that is now in the draft's castle, if it is the part's best so far."""
        draft = self.draft
        castle_worth = self._unchanged
        if draft.piece or castle_worth == WORST:
            castle_worth = self._evaluation.weigh(draft.seat, draft.castle)
            self.spent += _WEIGHING + _LEVEL * sum(draft.castle.top) + _WISH * self._evaluation.wishes_asked
            if not draft.piece:
                self._unchanged = castle_worth
        self._seed = (self._seed % 65537 * 75 + 74) % 65537
        worth = castle_worth + boxes + (self._seed % 256 * self._study.weights[WHIM] >> 8)
        if worth > self._best:
            self._best = worth
            self._best_castle = castle_worth
            self._best_move = self._move
            self._best_place = self._place

    def _close_part(self) -> None:
        """Keep the part's best choice, and open the next part if there is one."""
        draft = self.draft
        part = self._part
        draft.moves[part] = self._best_move
        draft.places[part] = self._best_place
        if part < PIXIE_PART and self._best > self._best_card:
            self._best_card = self._best
            self.favourite = part >> 1
        part += 2 if self._best == WORST else 1  # no box follows a card that cannot be taken
        parts = PARTS if self.game.before[draft.seat].holds(PIXIE) else PIXIE_PART
        if part < parts and not self.game.dragon_due:
            self._open_part(part)
            return
        self._state = _EXPLAINING
        if self._best <= self._best_card:  # the pixie is worth more in hand
            draft.moves[PIXIE_PART] = draft.moves[PIXIE_PART + 1] = 0
