"""Twists: our own changes to the rules, for the Descent and for puzzles (docs/dungeon.md).

Each is one bit, and any of them can be in force together. None uses luck or hides anything.
"""

from micropython import const

from engine.games.dungeon.rules.game import FIRST_MONSTER, NOWHERE, Dungeon, mirror
from engine.phrases import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Protocol

    class Cards(Protocol):
        """A game, or its picture."""

        def exchange(self, one: int, other: int) -> None: ...


NARROW = const(1)  # one frame: the first flip names its column, and the second its row
LOCKS = const(2)  # some doors open only in a frame
HALLS = const(4)  # a turn's two flips share a row or a column
RIVER = const(8)  # after a turn, row 2 drifts right and row 3 left, and loot that goes round the end shuts
FLOOD = const(16)  # no way out while loot lies in row 4
THIEVES = const(32)  # after a turn, awake monsters shut the loot that they touch
SPRINGS = const(64)  # after a turn, a chest shuts unless its key is up
SEAL = const(128)  # no way out but on a double
TWISTS = const(8)

FLOODED = const(12)  # the first place under water


def in_line(one: int, other: int) -> bool:
    return one & 3 == other & 3 or one >> 2 == other >> 2


def drift(cards: "Cards") -> None:
    for step in range(3):
        cards.exchange(7 - step, 6 - step)
        cards.exchange(8 + step, 9 + step)


class Twisted(Dungeon):
    locks = 0x0660  # a bit for each place that has one: the middle four

    def __init__(self, heroic: bool = False, twists: int = 0) -> None:
        self.twists = twists
        self.mishap = b""  # what a twist did to the loot after the last turn
        super().__init__(heroic)

    def is_locked(self, place: int) -> bool:
        if not self.twists & LOCKS or self.face_up[place]:
            return False
        return self.locks >> place & 1 == 1 and not self.is_named(place)

    def is_out_of_line(self, place: int) -> bool:
        """A first flip is out of line if no frame could follow it."""
        if not self.twists & HALLS:
            return False
        if self.first_flip != NOWHERE:
            return not in_line(place, self.first_flip)
        return self.named != NOWHERE and not (in_line(place, self.named) or in_line(place, self.also_named))

    def is_robbed(self, place: int) -> bool:
        """Would a thief shut loot there, if the turn ended now?"""
        for step in (-4, -1, 1, 4):
            there = place + step
            if 0 <= there < 16 and self.face_up[there] and self.cards[there] >= FIRST_MONSTER:  # noqa: SIM102
                if in_line(place, there):
                    return True
        return False

    def is_sprung(self, card: int) -> bool:
        """Is it a chest that would spring shut, if the turn ended now?"""
        return 4 < card < FIRST_MONSTER and not self.face_up[self.place_of(card - 4)]

    def shows_double(self) -> bool:
        return self.first_flip == NOWHERE and self.named == mirror(self.named)

    def has_sunken_loot(self) -> bool:
        if self.twists & FLOOD:
            for place in range(FLOODED, 16):
                if self.cards[place] < FIRST_MONSTER:
                    return True
        return False

    def refusal(self, move: int) -> "bytes | None":
        why = Dungeon.refusal(self, move)
        if why or move >= 16:
            return why
        if self.is_locked(move):
            return phrase(b"It opens only in a gold frame.")
        if self.is_out_of_line(move):
            if self.first_flip == NOWHERE:
                return phrase(b"No frame is in line with it.")
            return phrase(b"Stay in that row or column.")
        return None

    def end_turn(self, first: int, second: int) -> None:
        Dungeon.end_turn(self, first, second)
        if not self.is_caught():
            self.stir()

    def twin(self, place: int) -> int:
        return place if self.twists & NARROW else mirror(place)

    def stir(self) -> None:
        """What follows the reading of a turn's numbers: thieves steal, chests spring, and the river flows."""
        twists = self.twists
        self.mishap = b""
        if twists & (THIEVES | SPRINGS):
            for card in range(1, FIRST_MONSTER):  # keys first, since a stolen key lets its chest spring
                place = self.place_of(card)
                if not self.face_up[place]:
                    continue
                if twists & THIEVES and self.is_robbed(place):
                    self.mishap = phrase(b"A monster has shut some loot.")
                elif twists & SPRINGS and self.is_sprung(card):
                    self.mishap = phrase(b"A chest with no key has shut.")
                else:
                    continue
                self.turn_over(place)
        if twists & RIVER and not self.is_cleared():
            for place in (7, 8):
                if self.shows_loot(place):
                    self.turn_over(place)
                    self.mishap = phrase(b"The river has shut some loot.")
            drift(self)

    def is_cleared(self) -> bool:
        return Dungeon.is_cleared(self) and self.is_way_open()

    def is_way_open(self) -> bool:
        return not self.has_sunken_loot() and (not self.twists & SEAL or self.shows_double())
