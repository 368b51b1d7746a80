"""The rules of the Descent below its first depth: doors, relics that last, and a guardian (docs/dungeon.md).

The run begins on the stairs, and TAKE + 0 or 1 goes through one of two doors.
"""

from micropython import const

from engine.games.dungeon.rules.descent import CHARM, FEATHER, FLOORS, FLUTE, GLOVE, RELICS, SPYGLASS, Descent
from engine.games.dungeon.rules.game import BEHIND, DOORS, FIRST_MONSTER, NOWHERE, TREASURES
from engine.games.dungeon.rules.twists import HALLS, TWISTS, Twisted
from engine.phrases import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.chance import Chance

HAMMER = const(5)  # for one turn of torch, turn up the loot of a row, and see its monsters
ROD = const(6)  # turn up all the loot that is sure
LANTERN = const(7)  # two monsters are marked as a floor begins. From here on, relics work by themselves.
MAP = const(8)  # a key marks its chest
DICE = const(9)  # two doubles on each floor burn no torch
COMPASS = const(10)  # after a double, a key is marked and there are no frames
SHIELD = const(11)  # a monster woken in a frame is shut after the turn
CLOAK = const(12)  # two monsters may be left awake
MAGNET = const(13)  # torch for each key that is left beside its chest
# The first of a pair has one more use on each floor.
PAIRS = bytes((SPYGLASS, CHARM, GLOVE, MAGNET, DICE, COMPASS, HAMMER, LANTERN))

# Each depth has its guardian, which is struck by a frame that lands on it.
OGRE = const(2)
SPIDER = const(3)  # it moves after every turn
WRAITH = const(4)  # it cannot be struck while a monster is awake
WITCH = const(5)  # she cannot be struck unless one is
DRAGON = const(6)  # it shuts the loot that it lands on
BLOWS = bytes((3, 4, 3, 4, 5))  # that each takes
_FIRST_LAIR = const(6)
_LEAP = const(7)  # places, in reading order
LOCKED = const(0xF99F)  # where there are Locks, a bit for each place that has one: the outer twelve

# By depth, from the second. tools/dungeon/balance.py measures what these and the oil come to.
_TORCHES = bytes((38, 34, 31, 26, 21))
_SINGLE_FLOORS = bytes((5, 4, 3, 2, 0))  # how many floors have one twist. The rest have two.
# The torch that a door gives: turns for each twist, and for a weak relic, quarters for each floor to come.
_TWIST_OIL = bytes((1, 2, 3, 1, 1, 2, 1, 2))
_RELIC_OIL = bytes((1, 4, 2, 1, 1, 0, 3, 1, 2, 0, 1, 0, 3, 3))


class DeepDescent(Descent):
    def __init__(self, depth: int) -> None:
        self.depth = depth
        self.doors = bytearray(2 * FLOORS)  # the twists of each
        self._pack = bytearray(TWISTS)
        Descent.__init__(self, _TORCHES[depth - 2], RELICS)

    def deal(self, chance: "Chance") -> None:
        """The twists are dealt from a pack, which is shuffled again when it has too few for a floor."""
        Descent.deal(self, chance)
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
        Descent.rewind(self, played)
        uses = self.uses
        for first in range(0, len(PAIRS), 2):
            uses[PAIRS[first]] += uses[PAIRS[first]] & uses[PAIRS[first + 1]]
        uses[DICE] += uses[DICE] > 0
        self.seen[FIRST_MONSTER + self.floor] = self.seen[FIRST_MONSTER + self.floor + 1] = uses[LANTERN]
        is_last = self.floor == FLOORS - 1
        self.blows = BLOWS[self.depth - 2] * is_last  # that the guardian can still take
        self.lair = _FIRST_LAIR if is_last else NOWHERE
        self.locks = LOCKED
        self.on_stairs = not self.played
        self.heroic = self.struck = self.doubled = False  # by the last move; by the last whole turn
        self._framed = 0  # a bit for each card that this turn has flipped in a frame

    # Doors.

    def twists_behind(self, which: int) -> int:
        return self.doors[2 * self.held + which]

    def oil_behind(self, which: int) -> int:
        oil = _RELIC_OIL[self.offered(which)] * (FLOORS - self.held) // 4
        for twist in range(TWISTS):
            oil += _TWIST_OIL[twist] * (self.twists_behind(which) >> twist & 1)
        return oil

    def go_down(self, which: int, twists: int = 0, oil: int = 0) -> None:
        Descent.go_down(self, which, self.twists_behind(which), self.oil_behind(which))

    # Relics.

    def relic_refusal(self, relic: int) -> "bytes | None":
        if relic >= LANTERN:
            return phrase(b"That relic works by itself.")
        if not self.uses[relic]:
            return phrase(b"You can use it again below.")
        if relic == HAMMER and self.is_dark():
            return phrase(b"It needs 1 torch.")
        return Descent.relic_refusal(self, relic)

    def would_turn(self, relic: int, place: int) -> bool:
        """Loot is sure if it is marked, or if both monsters behind its kind of door are."""
        if relic < HAMMER or self.face_up[place]:
            return Descent.would_turn(self, relic, place)
        card = self.cards[place]
        seen = self.seen
        others = BEHIND[DOORS[card]]
        return relic == HAMMER or card < FIRST_MONSTER and seen[card] | seen[others[2]] & seen[others[3]] == 1

    def use(self, relic: int) -> None:
        if relic == HAMMER:
            self.aiming = True
            return
        if relic == FEATHER:
            self.locks = 0
        elif relic == FLUTE and self.monsters == 3:
            self.torch += 1
        Descent.use(self, relic)

    def turn_over(self, place: int) -> None:
        card = self.cards[place]
        Descent.turn_over(self, place)
        if card <= 4 and self.uses[MAP] and not self.seen[card + 4]:
            self.see(card + 4)
            self.acted = MAP

    # A turn.

    def play(self, move: int) -> None:
        self.struck = False
        if move < 16 and not self.aiming and self.is_named(move):
            self._framed |= 1 << self.cards[move]
        Descent.play(self, move)
        if self.on_stairs and self.uses[MAGNET] and self.pairs():
            self.torch += self.pairs()
            self.acted = MAGNET

    def shows_double(self) -> bool:
        """It lasts through the next flip, since a relic can leave an odd number of cards to turn."""
        return self.doubled

    def stir(self) -> None:
        uses = self.uses
        self.doubled = Twisted.shows_double(self)
        if uses[SHIELD]:
            for card in range(FIRST_MONSTER, 17):
                if self._framed >> card & 1 and self.face_up[self.place_of(card)]:
                    self.turn_over(self.place_of(card))
                    self.acted = SHIELD
        self._framed = 0
        if self.blows:
            self._fight()
        Twisted.stir(self)
        self.locks = LOCKED
        if self.doubled and uses[COMPASS]:
            self.named = self.also_named = NOWHERE
            self.locks = 0
            self.acted = COMPASS
            key = 1
            while key < 4 and self.seen[key]:
                key += 1
            self.see(key)
        if self.doubled and uses[DICE]:
            uses[DICE] -= 1
            self.turns -= 1
            self.acted = DICE

    def _fight(self) -> None:
        is_warded = self.depth == (WRAITH if self.monsters else WITCH)
        self.struck = self.is_named(self.lair) and not is_warded
        self.blows -= self.struck
        if not self.blows:
            self.lair = NOWHERE
        elif self.struck or self.depth == SPIDER:
            self.lair = (self.lair + _LEAP) % 16
            if self.depth == DRAGON and self.shows_loot(self.lair):
                self.turn_over(self.lair)

    def is_cleared(self) -> bool:
        found = self.treasures == TREASURES and self.monsters <= 2 * self.uses[CLOAK]
        return found and not self.blows and self.is_way_open()
