"""The rules of Dungeon Flip (docs/dungeon.md).

A place is 0 to 15, row by row. A card is its id, 1 to 16. A move is a place to flip, or `swap(a, b)`.
"""

from micropython import const

from engine.phrases import phrase
from engine.play.rules import Rules

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.chance import Chance

NOWHERE = const(16)
FATAL_MONSTERS = const(4)
FIRST_MONSTER = const(9)  # keys are 1 to 4, and each one's chest is 4 further on
DOORS = b"\0\1\2\3\4\4\1\2\3\3\4\1\2\2\3\4\1"  # by card
# By door number, the four cards behind it: a key, a chest and two monsters. There is no door 0.
BEHIND = tuple(bytes(card for card in range(1, 17) if DOORS[card] == door) for door in range(5))
TREASURES = const(8)


def face(card: int) -> int:
    return (card - 1 & 3) + 1


def place_at(column: int, row: int) -> int:
    """Columns and rows count from 1, as the numbers on the cards do."""
    return row * 4 + column - 5


def mirror(place: int) -> int:
    """The other place that the same two numbers name."""
    return (place & 3) << 2 | place >> 2


def swap(one: int, other: int) -> int:
    """The move that swaps two different places: the later one, then the earlier, a nibble each."""
    return max(one, other) << 4 | min(one, other)


def distance(one: int, other: int) -> int:
    return abs((one & 3) - (other & 3)) + abs((one >> 2) - (other >> 2))


def touching(one: int, other: int) -> bool:
    return distance(one, other) == 1


class Dungeon(Rules):
    position_size = 26

    def __init__(self, heroic: bool = False) -> None:
        super().__init__()
        self.heroic = heroic
        self.layout = bytearray(range(1, 17))  # the set-up: a card for each place
        self.cards = bytearray(16)  # by place
        self.face_up = bytearray(16)  # by place
        self._where = bytearray(17)  # by card: its place
        self.seen = bytearray(17)  # by card: has its face ever been shown?
        self.rewind(0)

    def deal(self, chance: "Chance") -> None:
        for place in range(16):
            self.layout[place] = place + 1
        chance.shuffle(self.layout, 0, 16)
        self.rewind(0)

    def rewind(self, played: int) -> None:
        for place in range(16):
            self.cards[place] = self.layout[place]
            self._where[self.layout[place]] = place
            self.face_up[place] = self.seen[place + 1] = 0
        self.played = self.revealed_at = 0
        self.over = self.won = False
        self.turns = 0  # begun
        self.monsters = self.treasures = 0  # face up
        self.swaps_owed = 0  # they fall due after the turn's second flip
        self.first_flip = NOWHERE  # while the turn's second flip is due
        self.named = self.also_named = NOWHERE  # the first turn is free

    # A position is the sixteen places, the state of the turn, and two counts of three bytes each.

    def pack(self, position: bytearray) -> None:
        for place in range(16):
            card = self.cards[place]
            position[place] = card | self.face_up[place] << 5 | self.seen[card] << 6
        position[16] = self.swaps_owed
        position[17] = self.first_flip
        position[18] = self.named
        position[19] = self.also_named
        for byte in range(3):
            position[20 + byte] = self.turns >> 8 * byte & 255
            position[23 + byte] = self.revealed_at >> 8 * byte & 255

    def unpack(self, position: bytearray) -> None:
        for place in range(16):
            card = self.cards[place] = position[place] & 31
            self._where[card] = place
            if position[place] >> 5 & 1:
                self.turn_over(place)
            self.seen[card] = position[place] >> 6
        self.swaps_owed = position[16]
        self.first_flip = position[17]
        self.named = position[18]
        self.also_named = position[19]
        self.turns = position[20] | position[21] << 8 | position[22] << 16
        self.revealed_at = position[23] | position[24] << 8 | position[25] << 16

    def showing(self, place: int) -> int:
        """The number that the card at `place` shows now."""
        card = self.cards[place]
        return face(card) if self.face_up[place] else DOORS[card]

    def place_of(self, card: int) -> int:
        return self._where[card]

    def shows_loot(self, place: int) -> bool:
        return self.face_up[place] == 1 and self.cards[place] < FIRST_MONSTER

    def is_named(self, place: int) -> bool:
        return place == self.named or place == self.also_named

    def must_swap(self) -> bool:
        return self.swaps_owed > 0 and self.first_flip == NOWHERE

    def must_flip_named(self) -> bool:
        first = self.first_flip
        return first != NOWHERE and self.named != NOWHERE and not self.is_named(first)

    def is_paired(self, key: int) -> bool:
        """Does that key lie face up next to its face-up chest?"""
        here = self._where[key]
        there = self._where[key + 4]
        return self.face_up[here] + self.face_up[there] == 2 and touching(here, there)

    def pairs(self) -> int:
        count = 0
        for key in range(1, 5):
            count += self.is_paired(key)
        return count

    def turn_number(self) -> int:
        """Of the turn that is being played, or is next."""
        return self.turns + (self.first_flip == NOWHERE and not self.swaps_owed and not self.over)

    def score(self) -> int:
        return self.turns if self.won else -1

    def refusal(self, move: int) -> "bytes | None":
        if self.over:
            return phrase(b"The game is over")
        if move >= 16:
            if not self.must_swap():
                return phrase(b"No swap is due")
            if move >> 4 <= move & 15:
                return phrase(b"Swap two different cards")
            return self.swap_refusal(move >> 4) or self.swap_refusal(move & 15)
        if self.must_swap():
            return phrase(b"A swap is owed first")
        if move == self.first_flip:
            return phrase(b"You have just flipped that.")
        if self.must_flip_named() and not self.is_named(move):
            return phrase(b"This flip must be in a frame.")
        return None

    def swap_refusal(self, place: int) -> "bytes | None":
        """Why that card cannot be one of a swap."""
        return phrase(b"Only doors can be swapped.") if self.face_up[place] else None

    def play(self, move: int) -> None:
        self.played += 1
        if move >= 16:
            self.exchange(move >> 4, move & 15)
            self.swaps_owed -= 1
            return
        self.turn_over(move)
        first = self.first_flip
        if first == NOWHERE:
            self.turns += 1
            self.first_flip = move
        else:
            self.first_flip = NOWHERE
            self.end_turn(first, move)
        self.judge()

    def end_turn(self, first: int, second: int) -> None:
        """Read the numbers of the turn's two flips."""
        self.named = place_at(self.showing(first), self.showing(second))
        self.also_named = self.twin(self.named)

    def twin(self, place: int) -> int:
        """Where the other frame goes, when one goes to `place`."""
        return mirror(place)

    def judge(self) -> None:
        """End the game if it is lost or won."""
        if self.is_caught():
            self.over = True
            self.swaps_owed = 0
        elif self.is_cleared():
            self.over = self.won = True

    def is_caught(self) -> bool:
        return self.monsters == FATAL_MONSTERS

    def is_cleared(self) -> bool:
        return self.treasures == TREASURES and not self.monsters and (not self.heroic or self.pairs() == 4)

    def exchange(self, one: int, other: int) -> None:
        cards = self.cards
        face_up = self.face_up
        cards[one], cards[other] = cards[other], cards[one]
        face_up[one], face_up[other] = face_up[other], face_up[one]
        self._where[cards[one]] = one
        self._where[cards[other]] = other

    def turn_over(self, place: int) -> None:
        card = self.cards[place]
        self.face_up[place] ^= 1
        change = 1 if self.face_up[place] else -1
        if card < FIRST_MONSTER:
            self.treasures += change
        else:
            self.monsters += change
            self.swaps_owed += self.face_up[place]
        if not self.seen[card]:
            self.seen[card] = 1
            self.revealed_at = self.played
