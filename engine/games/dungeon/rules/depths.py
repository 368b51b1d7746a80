"""The rules of the Descent below its first depth: doors, relics that last, and a guardian (docs/dungeon.md).

The run begins on the stairs, and TAKE + 0 or 1 goes through one of two doors.
"""

from micropython import const

from engine.games.dungeon.rules.descent import (
    FEATHER,
    FIRST_RELICS,
    FLOORS,
    GLOVE,
    SPYGLASS,
    Descent,
)
from engine.games.dungeon.rules.game import BEHIND, DOORS, FIRST_MONSTER, NOWHERE, TREASURES
from engine.games.dungeon.rules.twists import HALLS, TWISTS, Twisted
from engine.phrases import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.chance import Chance

HAMMER = const(5)  # three turns with no twists
ROD = const(6)  # turn up all the loot that is sure
LANTERN = const(7)  # two monsters are marked as a floor begins. From here on, relics work by themselves.
MAP = const(8)  # a key marks its chest
DICE = const(9)  # two doubles on each floor burn no torch; with the compass, three
COMPASS = const(10)  # after a double, there are no frames
SHIELD = const(11)  # a monster woken in a frame is shut after the turn
CLOAK = const(12)  # two monsters may be left awake
MAGNET = const(13)  # torch for each key that is left beside its chest
RELICS = const(14)
PAIRS = bytes((ROD, SPYGLASS, ROD, MAP, DICE, COMPASS, MAGNET, GLOVE))  # that are stronger together

# Each depth has its guardian, which is struck by a frame that lands on it.
OGRE = const(2)
SPIDER = const(3)  # it moves after every turn
WRAITH = const(4)  # it cannot be struck while a monster is awake
WITCH = const(5)  # she cannot be struck unless one is
DRAGON = const(6)  # it shuts the loot that it lands on
_BLOWS = bytes((3, 4, 3, 4, 5))  # that each takes
_FIRST_LAIR = const(6)
_LEAP = const(7)  # places, in reading order

# By depth, from the second. tools/dungeon/balance.py measures what these and the oil come to.
_TORCHES = bytes((39, 34, 31, 27, 22))
_SINGLE_FLOORS = bytes((5, 4, 3, 2, 0))  # how many floors have one twist. The rest have two.
# The torch that a door gives: turns for each twist, and for a weak relic, quarters for each floor to come.
_TWIST_OIL = bytes((1, 0, 2, 0, 1, 2, 1, 2))
_RELIC_OIL = bytes((1, 4, 0, 1, 1, 3, 0, 1, 2, 0, 3, 0, 2, 1))
SPARE_FOR_A_STAR = const(3)  # turns


def pairs_among(relics: int) -> int:
    """Both are sets of bits."""
    pairs = 0
    for pair in range(len(PAIRS) // 2):
        pairs |= (relics >> PAIRS[2 * pair] & relics >> PAIRS[2 * pair + 1] & 1) << pair
    return pairs


class DeepDescent(Descent):
    def __init__(self, depth: int) -> None:
        self.depth = depth
        self.doors = bytearray(2 * FLOORS)  # the twists of each
        self._pack = bytearray(TWISTS)
        super().__init__()
        self.offers = bytearray(range(RELICS))

    def deal_offers(self, chance: "Chance") -> None:
        """The twists are dealt from a pack, which is shuffled again when it has too few for a floor."""
        Descent.deal_offers(self, chance)
        pack = self._pack
        for twist in range(TWISTS):
            pack[twist] = 1 << twist
        left = 0
        for door in range(2 * FLOORS):
            count = 1 + (door // 2 >= _SINGLE_FLOORS[self.depth - 2])
            if not door % 2 and left < 2 * count:
                chance.shuffle(pack, 0, TWISTS)
                left = TWISTS
            twists = pack[left - 1] | pack[left - count]
            self.doors[door] = HALLS if twists & HALLS else twists  # it is enough by itself
            left -= count

    def rewind(self, played: int) -> None:
        self.carried = self.spent = 0  # a bit for each relic
        self.twists = self.floor_twists = self.twists_met = 0  # the hammer lifts only the first
        self.torch = _TORCHES[self.depth - 2]
        self.blows = 0  # that the guardian can still take
        self.lair = NOWHERE
        self.acted = 0  # a bit for each relic that the last move set off
        self.struck = self.freed = False  # by the last move; this turn has no frames
        self.doubled = False  # the last turn showed a double
        self._framed = 0  # a bit for each card that this turn has flipped in a frame
        self.lifted = self.rolls = 0  # turns that the hammer has left; doubles that the dice have paid for
        Descent.rewind(self, played)
        self.on_stairs = True

    # Doors.

    def next_floor(self) -> int:
        return self.held

    def offered(self, which: int) -> int:
        return self.offers[2 * self.held + which]

    def twists_behind(self, which: int) -> int:
        return self.doors[2 * self.held + which]

    def oil_behind(self, which: int) -> int:
        oil = _RELIC_OIL[self.offered(which)] * (FLOORS - self.held) // 4
        for twist in range(TWISTS):
            if self.twists_behind(which) >> twist & 1:
                oil += _TWIST_OIL[twist]
        pairs = pairs_among(self.carried | 1 << self.offered(which))
        while pairs:  # one more for each
            oil += pairs & 1
            pairs >>= 1
        return min(oil, 9)

    def can_go_down(self) -> bool:
        return True  # a door may give more torch

    def go_down(self, which: int) -> None:
        self.twists = self.floor_twists = self.twists_behind(which)
        self.twists_met |= self.twists
        self.torch += self.oil_behind(which)
        self.carried |= 1 << self.offered(which)
        self.spent = self._framed = self.lifted = self.rolls = 0
        self.freed = self.doubled = False
        Descent.go_down(self, which)
        self.heroic = False
        if self.holds(LANTERN):
            self.seen[FIRST_MONSTER + self.floor] = self.seen[FIRST_MONSTER + self.floor + 1] = 1
        if self.floor == FLOORS - 1:
            self.blows = _BLOWS[self.depth - 2]
            self.lair = _FIRST_LAIR

    def stars(self) -> int:
        return min(3, 1 + self.torch_left() // SPARE_FOR_A_STAR) if self.won else 0

    # Relics.

    def holds(self, relic: int) -> bool:
        return self.carried >> relic & 1 == 1

    def spend(self, relic: int) -> None:
        self.spent |= 1 << relic

    def relic_refusal(self, relic: int) -> "bytes | None":
        if relic >= LANTERN and self.holds(relic):
            return phrase(b"That relic works by itself.")
        if self.spent >> relic & 1:
            return phrase(b"It works again on each floor.")
        why = Descent.relic_refusal(self, relic)
        if not why and relic == ROD and self._sure_loot() == NOWHERE:
            return phrase(b"No door is sure to hide loot.")
        return why

    def _sure_loot(self) -> int:
        """The place of a key or chest that is face down, and marked or the only kind left behind its door."""
        seen = self.seen
        for card in range(1, FIRST_MONSTER):
            others = BEHIND[DOORS[card]]
            if not self.face_up[self.place_of(card)] and (seen[card] or seen[others[2]] and seen[others[3]]):
                return self.place_of(card)
        return NOWHERE

    def use(self, relic: int) -> None:
        if relic < FIRST_RELICS:
            self.freed = self.freed or relic == FEATHER
            Descent.use(self, relic)
        elif relic == HAMMER:
            self.twists = 0
            self.lifted = 3
            if self.named != NOWHERE:
                self.also_named = self.twin(self.named)
        else:
            while self._sure_loot() != NOWHERE:
                self.turn_over(self._sure_loot())

    def turn_over(self, place: int) -> None:
        card = self.cards[place]
        Descent.turn_over(self, place)
        if card <= 4 and self.holds(MAP) and not self.seen[card + 4]:
            self.seen[card + 4] = 1
            self.revealed_at = self.played
            self.acted |= 1 << MAP

    # A turn.

    def is_locked(self, place: int) -> bool:
        return not self.freed and Twisted.is_locked(self, place)

    def refusal(self, move: int) -> "bytes | None":
        why = Descent.refusal(self, move)
        if not why and move < 16 and not self.looking and self.is_dark():
            return phrase(b"Only a relic can save you now.")
        return why

    def play(self, move: int) -> None:
        self.acted = 0
        self.struck = False
        is_flip = move < 16 and not self.looking
        if is_flip and self.is_named(move):
            self._framed |= 1 << self.cards[move]
        Descent.play(self, move)
        if self.on_stairs and self.holds(MAGNET) and self.pairs():
            self.torch += self.pairs()
            self.acted |= 1 << MAGNET

    def shows_double(self) -> bool:
        """It lasts through the next flip, since a relic can leave an odd number of cards to turn."""
        return self.doubled

    def stir(self) -> None:
        self.doubled = Twisted.shows_double(self)
        if self.holds(SHIELD):
            for card in range(FIRST_MONSTER, 17):
                if self._framed >> card & 1 and self.face_up[self.place_of(card)]:
                    self.turn_over(self.place_of(card))
                    self.acted |= 1 << SHIELD
        if self.holds(DICE) and self.doubled and self.rolls < 2 + self.holds(COMPASS):
            self.rolls += 1
            self.turns -= 1
            self.acted |= 1 << DICE
        Twisted.stir(self)
        if self.blows:
            self._fight()
        self._framed = 0
        self.lifted = max(0, self.lifted - 1)
        self.freed = False
        if not self.is_cleared():
            self.twists = 0 if self.lifted else self.floor_twists
            if self.holds(COMPASS) and self.doubled:
                self.named = self.also_named = NOWHERE
                self.freed = True
                self.acted |= 1 << COMPASS

    def is_warded(self) -> bool:
        """Would a frame do the guardian no harm now?"""
        return self.depth == (WRAITH if self.monsters else WITCH)

    def _fight(self) -> None:
        self.struck = self.is_named(self.lair) and not self.is_warded()
        self.blows -= self.struck
        if not self.blows:
            self.lair = NOWHERE
        elif self.struck or self.depth == SPIDER:
            self.lair = (self.lair + _LEAP) % 16
            if self.depth == DRAGON and self.shows_loot(self.lair):
                self.turn_over(self.lair)

    def is_cleared(self) -> bool:
        hidden_from = 2 if self.holds(CLOAK) else 0
        found = self.treasures == TREASURES and self.monsters <= hidden_from
        return found and not self.blows and self.is_way_open()

    def is_torch_out(self) -> bool:
        """The run goes on in the dark while a relic may still save it."""
        if not (self.is_dark() and self.is_idle()):
            return False
        for relic in range(FEATHER, LANTERN):
            if not self.relic_refusal(relic):
                return False
        return True
