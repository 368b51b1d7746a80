"""The rules of Flip Pick Towers (docs/towers.md).

A seat's turn is several one-byte moves, one for each thing that a person decides:

    TAKE or STRIKE, [place], [MARK, [place]], [PIXIE_DUST, MARK, [place], [MARK, [place]]], DONE

and its answer to a dragon is a place or CHASE, then DONE. Between turns the game waits for GO_ON, so
that there is a position for everything that a screen shows. Saves hold these numbers.
"""

from micropython import const

from engine.games.towers.rules.castle import Castle
from engine.games.towers.rules.pieces import (
    BAG,
    BRIDGE,
    DECK_SIZE,
    DRAGON,
    FIRST_DRAGON,
    FLOOR,
    GRIFFIN,
    PAD_BOXES,
    PAD_COLUMNS,
    PAD_HEIGHT,
    PAD_RESOURCE,
    PIXIE,
    ROOF,
    TROLL,
    WINDOW,
    WIZARD,
    feature,
    floor_number,
    resource,
)
from engine.games.towers.rules.scoring import LINES, score
from engine.games.towers.rules.wishes import WISHES
from engine.phrases import phrase
from engine.play.rules import Rules

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.chance import Chance
    from engine.games.towers.rules.houses import House

# Moves. Those below TAKE are places.
TAKE = const(112)  # + 0 to 2
STRIKE = const(115)  # + 0 to 2, the card whose resource may be crossed off
MARK = const(118)  # + a pad column
PIXIE_DUST = const(137)
CHASE = const(138)  # spend a griffin
DONE = const(139)
GO_ON = const(140)
LONGEST_TURN = const(10)

# Stages. The first three wait for `seat`, and the rest for GO_ON.
CHOOSING = const(0)
PLACING = const(1)  # `piece` is to be drawn
MARKING = const(2)  # the pad, a pixie, or done
ALL_MOVED = const(3)
ARRIVAL = const(4)  # of a dragon
SCORED = const(5)

TURNS = const(18)
LAST_STRIKE = const(3)
_MOST_SEATS = const(4)
SOLO_WIN = const(100)  # points, which make a Stonemason
ONE_ROUND_WIN = const(35)


class Towers(Rules):
    def __init__(
        self, seats: int = 1, house: "House | None" = None, computers: int = 0, left: "Towers | None" = None
    ) -> None:
        """`left` is the same game as an earlier scene left it. Only its data have outlived that scene."""
        super().__init__()
        self.house = house
        self.lines = LINES + (house is not None)  # of a score
        self.seats = seats
        self.people = seats - computers  # who take the first seats
        # The set-up.
        self.last_turn = 0  # of a game that has only one round; 0 in the standard game
        self.decks = bytearray(bytes(range(1, DECK_SIZE + 1)) * 2)  # round 1's, then round 2's
        self.wishes = bytearray(range(WISHES))  # the first three count
        self.foundations = bytearray(b"\6\7\x08\x0a" * _MOST_SEATS)

        self.castles = [Castle() for _ in range(seats)]
        # As they stood when this turn or dragon began. Each is the castle itself until its seat is due.
        # Only people need theirs once they have moved, so each computer in turn reuses the last copy.
        self.before = list(self.castles)
        self._copies = [Castle() for _ in range(max(self.people, 1))]
        self.windows = bytearray(seats)  # in each castle, when this turn began
        self.cards = bytearray(3)  # face up; 0 where none is flipped yet
        self.took = bytearray(seats)  # each seat's first move of this turn; DONE if a dragon left it alone
        self.sheets = [[[0] * self.lines for _ in range(seats)] for _ in range(2)]  # by round, seat and line
        self.totals = [0] * seats

        self.stage = CHOOSING
        self.seat = 0
        self.castle = self.castles[0]  # that seat's
        self.begun_at = 0  # `played` when it began its turn
        self.piece = self.number = 0  # to be placed, as `Castle.draw` takes them
        self.round = self.rounds_scored = 0  # rounds count from 0
        self.turns_done = self.flipped = 0  # in this round
        self._roofs = 0  # seats with flags. A first roof has none only when no other seat lacks a roof.
        self.resource = -1  # of the card taken, until it is crossed off
        self.pixie_boxes = 0  # that it may still cross off
        self.dragon_due = self.pixie_used = False
        if not left:
            self.rewind(0)
            return
        self.resumed = True
        self.decks, self.wishes, self.foundations = left.decks, left.wishes, left.foundations
        self.windows, self.cards, self.took = left.windows, left.cards, left.took
        self.sheets, self.totals = left.sheets, left.totals
        self.played, self.revealed_at, self.begun_at = left.played, left.revealed_at, left.begun_at
        self.round, self.rounds_scored, self.turns_done = left.round, left.rounds_scored, left.turns_done
        self.over, self.won, self.flipped, self._roofs = left.over, left.won, left.flipped, left._roofs
        self.stage, self.seat, self.dragon_due = left.stage, left.seat, left.dragon_due
        self.piece, self.number, self.resource = left.piece, left.number, left.resource
        self.pixie_used, self.pixie_boxes = left.pixie_used, left.pixie_boxes
        self.castle = self.castles[self.seat]
        for seat in range(seats):
            self.castles[seat].copy_from(left.castles[seat])
            if left.before[seat] is not left.castles[seat]:
                self.before[seat] = self._copies[seat if seat < self.people else -1]
                self.before[seat].copy_from(left.before[seat])

    def deal(self, chance: "Chance") -> None:
        decks = self.decks
        for index in range(DECK_SIZE):
            decks[index] = decks[DECK_SIZE + index] = index + 1
        for wish in range(WISHES):
            self.wishes[wish] = wish
        chance.shuffle(decks, 0, DECK_SIZE)
        chance.shuffle(decks, DECK_SIZE, DECK_SIZE)
        chance.shuffle(self.wishes, 0, WISHES)
        for index in range(4 * _MOST_SEATS):
            self.foundations[index] = b"\6\7\x08\x0a"[index & 3]
        for seat in range(_MOST_SEATS):
            chance.shuffle(self.foundations, seat * 4, 4)
        self.rewind(0)

    def rewind(self, played: int) -> None:
        if played and played >= self.begun_at and self.stage <= MARKING:
            self.castle.copy_from(self.before[self.seat])
            self.played = self.begun_at
            self._begin(self.seat)
            return
        for seat in range(self.seats):
            castle = self.castles[seat]
            castle.clear()
            for tower in range(4):
                castle.support[tower << 1] = castle.numbers[tower << 5] = self.foundations[seat * 4 + tower]
            self.totals[seat] = 0
        self.played = 0
        self.over = self.won = False
        self.round = self.rounds_scored = self.turns_done = self.flipped = 0
        self.dragon_due = False
        self._begin(0)
        self.cards[0] = self.cards[1] = self.cards[2] = 0
        self._flip()

    # What a seat may do.

    def card_refusal(self, castle: Castle, card: int, powers: bool = True) -> "bytes | None":
        """Why the card's feature cannot be drawn in `castle`, with its powers or without."""
        piece = feature(card)
        number = floor_number(card)
        if powers and castle.powers[TROLL - TROLL]:  # then any support will do
            number = 0
        elif powers and castle.powers[WIZARD - TROLL]:
            number = 1
        if piece >= TROLL or castle.has_place(piece, number):
            return None
        if piece == FLOOR:
            return phrase(b"Needs a higher number to rest on")
        if piece == BRIDGE:
            return phrase(b"Needs a gap between two floors")
        if piece == ROOF:
            return phrase(b"Needs an open tower with a floor")
        if castle.next_empty_floor(0) < 0:
            return phrase(b"Needs an empty floor")
        return phrase(b"Nobody moves in under a dragon")

    def may_strike(self, castle: Castle) -> bool:
        for card in self.cards:
            if not self.card_refusal(castle, card, False):
                return False
        return True

    def flags_on_offer(self, seat: int) -> int:
        """For a roof that `seat` draws in this turn."""
        if self.before[seat].flags:
            return 0
        if self.seats == 1:
            return 0 if self.round else 3 - self.turns_done // 6
        return 3 - self._roofs

    def has_pixie_ready(self) -> bool:
        return not (self.dragon_due or self.pixie_used) and self.before[self.seat].holds(PIXIE) > 0

    def refusal(self, move: int) -> "bytes | None":
        stage = self.stage
        castle = self.castle
        if stage > MARKING:
            if self.over:
                return phrase(b"The game is over")
            return None if move == GO_ON else phrase(b"No move is due")
        if stage == CHOOSING:
            if TAKE <= move < STRIKE:
                return self.card_refusal(castle, self.cards[move - TAKE])
            if STRIKE <= move < MARK:
                return None if self.may_strike(castle) else phrase(b"A card can be drawn: no strike")
            return phrase(b"A card is due")
        if stage == PLACING:
            if move < TAKE:
                return castle.refusal(self.piece, move, self.number)
            if move == CHASE and self.dragon_due:
                return None if castle.holds(GRIFFIN) else phrase(b"No griffin is held")
            return phrase(b"A place is due")
        if move == DONE:
            return phrase(b"The pixie must cross off a box") if self.pixie_boxes == 2 else None
        if move == PIXIE_DUST:
            if not self.has_pixie_ready():
                return phrase(b"No pixie can be used")
            return None if sum(castle.pad) < sum(PAD_BOXES) else phrase(b"The pad is full")
        column = move - MARK
        if not 0 <= column < PAD_COLUMNS or not (self.pixie_boxes or PAD_RESOURCE[column] == self.resource):
            return phrase(b"No box of that resource is due")
        return phrase(b"That pad column is full") if castle.pad[column] == PAD_BOXES[column] else None

    def awaits_person(self) -> bool:
        return self.stage <= MARKING and self.seat < self.people

    def first_move(self) -> int:
        """Of the turn in hand, or 0 before it is made."""
        return self.took[self.seat] if self.played > self.begun_at else 0

    def scorings_left(self) -> int:
        """How many times a piece that is drawn in this round will be scored."""
        return 1 if self.round or self.last_turn else 2

    def turns_left(self) -> int:
        """In the game, counting this one, unless a third strike comes first."""
        return (self.last_turn or TURNS * self.scorings_left()) - self.turns_done

    def banked(self, seat: int) -> int:
        """The points from before this round."""
        return sum(self.sheets[0][seat]) if self.round else 0

    def is_winner(self, seat: int) -> bool:
        return self.over and self.totals[seat] == max(self.totals)

    def score(self) -> int:
        """The best of the people's."""
        best = 0
        for seat in range(self.people):
            best = max(best, self.totals[seat])
        return best

    def undo_point(self, moves: bytearray) -> int:
        """The start of this seat's turn, or of its last. In company, that is the last with a card."""
        played = self.played
        if not self.awaits_person():
            return -1
        if played > self.begun_at:
            return self.begun_at
        for at in range(played - 1, -1, -1):
            if at and moves[at - 1] != GO_ON or moves[at] == GO_ON:
                continue
            if self.seats == 1:
                return at
            if TAKE <= moves[at] < MARK:
                start = at
                for _ in range(self.seat):
                    while moves[start] != DONE:
                        start += 1
                    start += 1
                if start < played:
                    return start
        return -1

    # What a move does.

    def play(self, move: int) -> None:
        self.played = played = self.played + 1
        if move == GO_ON:
            self._go_on()
            return
        if move == DONE:
            self.pass_to(self.seat + 1)
            return
        if played == self.begun_at + 1:
            self.took[self.seat] = move
        castle = self.castle
        self.stage = MARKING
        if move < TAKE:
            castle.draw(self.piece, move, self.number)
        elif move < MARK:
            card = self.cards[(move - TAKE) % 3]
            piece = feature(card)
            self.resource = resource(card)
            if move >= STRIKE:
                castle.strikes += 1
            elif piece >= TROLL:
                castle.gain(piece, 1)
            else:
                self.stage = PLACING
                self.piece = piece
                self.number = self.flags_on_offer(self.seat) if piece == ROOF else floor_number(card)
        elif move < PIXIE_DUST:
            self._mark(move - MARK)
        elif move == PIXIE_DUST:
            castle.gain(PIXIE, -1)
            self.pixie_used = True
            self.pixie_boxes = 2
            self.resource = -1
        else:
            castle.gain(GRIFFIN, -1)

    def _mark(self, column: int) -> None:
        castle = self.castle
        castle.pad[column] += 1
        self.resource = -1
        if self.pixie_boxes:
            self.pixie_boxes -= 1
        item = BAG + PAD_RESOURCE[column]
        if castle.pad[column] == PAD_BOXES[column] and castle.has_place(item):
            self.stage = PLACING
            self.piece = item
            self.number = PAD_HEIGHT[column]

    def _begin(self, seat: int) -> None:
        self.seat = seat
        self.castle = castle = self.castles[seat]
        self.before[seat] = before = self._copies[seat if seat < self.people else -1]
        before.copy_from(castle)
        self.begun_at = self.played
        self.stage = PLACING if self.dragon_due else CHOOSING
        self.piece = DRAGON
        self.number = 0
        self.resource = -1
        self.pixie_used = False
        self.pixie_boxes = 0

    def pass_to(self, first: int) -> None:
        for seat in range(first, self.seats):
            if not self.dragon_due or self.castles[seat].has_place(DRAGON):
                if seat >= self.people:
                    self.before[self.seat] = self.castle
                self._begin(seat)
                return
            self.took[seat] = DONE
        self.stage = ALL_MOVED

    def _go_on(self) -> None:
        if self.stage == ARRIVAL:
            self.pass_to(0)
            return
        if self.stage == SCORED:
            self.round = 1
            self.turns_done = self.flipped = 0
        elif not self.dragon_due:
            self.turns_done += 1
            self.cards[0] = self.cards[1] = self.cards[2] = 0
        self.dragon_due = False
        self._flip()

    def _flip(self) -> None:
        struck_out = False
        self._roofs = 0
        before, castles, windows = self.before, self.castles, self.windows
        for seat in range(self.seats):
            before[seat] = castle = castles[seat]
            windows[seat] = castle.housed[WINDOW]
            if castle.flags:
                self._roofs += 1
            if castle.strikes == LAST_STRIKE:
                struck_out = True
        cards = self.cards
        ended = struck_out or 0 < self.last_turn == self.turns_done < TURNS
        for slot in range(3):
            if cards[slot]:
                continue
            flipped = self.flipped
            if ended or flipped == DECK_SIZE:
                for seat in range(self.seats):
                    self.totals[seat] += score(self, seat, self.castles[seat], self.sheets[self.round][seat])
                self.rounds_scored += 1
                self.stage = SCORED
                self.over = struck_out or self.round == 1 or self.last_turn > 0
                alone = ONE_ROUND_WIN if self.last_turn else SOLO_WIN
                self.won = self.over and self.score() >= (max(self.totals) if self.seats > 1 else alone)
                return
            card = self.decks[self.round * DECK_SIZE + flipped]
            self.flipped = flipped + 1
            self.revealed_at = self.played
            if card >= FIRST_DRAGON:
                self.dragon_due = True
                self.stage = ARRIVAL
                return
            cards[slot] = card
        self._begin(0)
