"""The dungeon as a player with a perfect memory knows it, and what each move would waste (docs/coach.md).

The coach tries moves here, never on the game. Only `recall` reads the game, so only it could cheat.
A set of places is an int with a bit for each. Waste is in hundredths of a turn.
"""

from micropython import const

from engine.games.dungeon.rules.game import BEHIND, DOORS, NOWHERE, Dungeon

UNSEEN = const(16)  # in `cards`, an unseen card is this plus its door number
IDLE_SWAP = const(0x11)  # stands for any swap that changes nothing of note
_LAST_TREASURE = const(8)
EVERYWHERE = const(0xFFFF)
_TURN = const(100)

# What Heroic adds, tuned by self-play.
_SWAP = const(66)  # a swap, whether owed or still needed
_WAKE = const(67)  # turning up a known monster, net of the swap that it earns
_EXPLORE = const(-8)  # turning up what may be a treasure
_UNFOUND = const(125)  # a pair of which neither card has been seen
_ALONE = const(50)  # a face-up treasure whose mate is unseen and may not be next to it
_HEMMED_IN = const(34)  # a treasure with only treasures around it

# By place, the places that touch it. A neighbour to one side must not come round from the next row.
_AROUND = tuple(
    (1 << at + 4 | 1 << at >> 4 | (2 << at) & 0xEEEE | (1 << at >> 1) & 0x7777) & EVERYWHERE
    for at in range(16)
)
MATES = b"\0\5\6\7\10\1\2\3\4"  # by treasure: a key's chest, a chest's key


class Memory:
    def __init__(self) -> None:
        self.cards = bytearray(16)  # by place
        self.where = bytearray(17)  # by card; NOWHERE while unseen
        self.hiding = [0] * 5  # by door number: the places of its unseen cards,
        self.unseen = bytearray(5)  # how many they are,
        self.loot = bytearray(5)  # and how many of them are treasures
        self.up = self.treasures = 0  # places: of face-up cards, of known treasures
        self.monsters = self.swaps_owed = self.first_flip = self.named = self.also_named = 0
        self.heroic = False
        self.work = 0  # an estimate of the time spent, the same on every machine: the coach's clock

    def recall(self, game: Dungeon) -> None:
        self.work += 300
        self.heroic = game.heroic
        self.monsters = game.monsters
        self.swaps_owed = game.swaps_owed
        self.first_flip = game.first_flip
        self.named = game.named
        self.also_named = game.also_named
        self.up = self.treasures = 0
        for door in range(1, 5):
            self.hiding[door] = 0
            self.unseen[door] = 4
            self.loot[door] = 2
        for place in range(16):
            self.where[place + 1] = NOWHERE
            self.up |= game.face_up[place] << place
            self.hiding[DOORS[game.cards[place]]] |= 1 << place
        for place in range(16):
            card = game.cards[place]
            self.cards[place] = UNSEEN + DOORS[card]
            if game.seen[card]:
                self.learn(place, card)
        for place in range(16):
            card = game.cards[place]
            if self.hiding[DOORS[card]] == 1 << place:  # the last of its door can only be one card
                self.learn(place, card)

    def learn(self, place: int, card: int) -> None:
        """The unseen card at `place` turns out to be `card`."""
        door = DOORS[card]
        self.cards[place] = card
        self.where[card] = place
        self.hiding[door] ^= 1 << place
        self.unseen[door] -= 1
        if card <= _LAST_TREASURE:
            self.treasures ^= 1 << place
            self.loot[door] -= 1

    def forget(self, place: int, card: int) -> None:
        """Take back `learn`."""
        door = DOORS[card]
        self.cards[place] = UNSEEN + door
        self.where[card] = NOWHERE
        self.hiding[door] ^= 1 << place
        self.unseen[door] += 1
        if card <= _LAST_TREASURE:
            self.treasures ^= 1 << place
            self.loot[door] += 1
        self.work += 12

    def play(self, move: int) -> None:
        """Make a move as the rules would. A card must be learnt before it is flipped."""
        if move >= 16:
            self.exchange(move)
            self.swaps_owed -= 1
            return
        self.work += 10
        up = self.up = self.up ^ 1 << move
        cards = self.cards
        if cards[move] > _LAST_TREASURE:
            if up >> move & 1:
                self.monsters += 1
                self.swaps_owed += 1
            else:
                self.monsters -= 1
        first = self.first_flip
        if first == NOWHERE:
            self.first_flip = move
        else:
            self.first_flip = NOWHERE
            one = (cards[first] if up >> first & 1 else DOORS[cards[first]]) - 1 & 3
            other = (cards[move] if up >> move & 1 else DOORS[cards[move]]) - 1 & 3
            self.named = other << 2 | one
            self.also_named = one << 2 | other

    def exchange(self, swap: int) -> None:
        """Change the places of two face-down cards. A second call puts them back."""
        self.work += 10
        cards = self.cards
        here = swap >> 4
        there = swap & 15
        both = 1 << here | 1 << there
        one = cards[there]
        other = cards[here]
        cards[here] = one
        cards[there] = other
        if one > UNSEEN:
            self.hiding[one - UNSEEN] ^= both
        else:
            self.where[one] = here
        if other > UNSEEN:
            self.hiding[other - UNSEEN] ^= both
        else:
            self.where[other] = there
        if (one <= _LAST_TREASURE) != (other <= _LAST_TREASURE):
            self.treasures ^= both

    def won(self) -> bool:
        self.work += 5
        return self.up == self.treasures and not sum(self.loot) and not self.disorder()

    def named_places(self) -> int:
        return EVERYWHERE if self.named == NOWHERE else 1 << self.named | 1 << self.also_named

    def wanted(self) -> int:
        """The places worth a flip: face-up monsters, and face-down cards that are or may be treasures."""
        self.work += 7
        places = self.up ^ self.treasures
        loot = self.loot
        for door in range(1, 5):
            if loot[door]:
                places |= self.hiding[door]
        return places

    def safe_flips(self) -> int:
        """The legal flips, less any first flip after which every second flip might be fatal."""
        named = self.named_places()
        first = self.first_flip
        if first != NOWHERE:
            return (EVERYWHERE if named >> first & 1 else named) & ~(1 << first)
        if self.monsters == 3:
            return self.up & ~self.treasures
        return named | self.up | self.treasures if self.monsters == 2 else EVERYWHERE

    def risk(self, place: int) -> int:
        """The chance, in twelfths, that flipping `place` loses the game at once."""
        self.work += 4
        card = self.cards[place]
        if self.monsters < 3 or card <= _LAST_TREASURE or self.up >> place & 1:
            return 0
        return 12 - 12 * self.loot[card - UNSEEN] // self.unseen[card - UNSEEN] if card > UNSEEN else 12

    def flip_waste(self, place: int) -> int:
        self.work += 5
        card = self.cards[place]
        up = self.up >> place & 1
        if card > UNSEEN and self.loot[card - UNSEEN]:
            return _EXPLORE if self.heroic else 0
        if card > _LAST_TREASURE:
            return 0 if up else _WAKE if self.heroic else _TURN
        if not self.heroic:
            return up * _TURN
        waste = up * _TURN - self._distance(card)
        self.up ^= 1 << place
        waste += self._distance(card)
        self.up ^= 1 << place
        return waste if waste > 0 else 0

    def swap_waste(self, swap: int, disorder: int) -> int:
        """The waste of a swap, given the `disorder()` before it."""
        if not self.heroic:
            return 0
        if swap == IDLE_SWAP:
            return _SWAP
        self.exchange(swap)
        waste = _SWAP + self.disorder() - disorder
        self.exchange(swap)
        return waste

    def useful_swaps(self, place: int, wanted: int) -> int:
        """The places where the card at `place` would do more good, given the `wanted()` ones."""
        self.work += 6
        places = self.better_places(place) if self.heroic else 0
        named = 1 << self.named | 1 << self.also_named
        return places | named & ~wanted if (wanted & ~named) >> place & 1 else places

    def better_places(self, place: int) -> int:
        """Where the card at `place` would lie next to its mate, or may do, if it does not yet."""
        card = self.cards[place]
        if card <= _LAST_TREASURE:
            return self._beside_mate(card, place)
        places = 0
        if card > UNSEEN:
            for index in range(2):
                treasure = BEHIND[card - UNSEEN][index]
                if self.where[treasure] == NOWHERE:
                    places |= self._beside_mate(treasure, place) & ~self.treasures
        return places

    def _beside_mate(self, treasure: int, place: int) -> int:
        self.work += 6
        mate = self.where[MATES[treasure]]
        return 0 if mate == NOWHERE or _AROUND[mate] >> place & 1 else _AROUND[mate]

    def disorder(self) -> int:
        """What it should cost to bring every key next to its chest; 0 if they are, or need not be."""
        if not self.heroic:
            return 0
        return self._distance(1) + self._distance(2) + self._distance(3) + self._distance(4)

    def _distance(self, treasure: int) -> int:
        """What it should cost to bring a treasure and its mate together."""
        self.work += 6
        mate = MATES[treasure]
        here = self.where[treasure]
        there = self.where[mate]
        if here == NOWHERE:
            if there == NOWHERE:
                return _UNFOUND
            here, there, mate = there, here, treasure
        if there == NOWHERE:
            self.work += 5
            door = DOORS[mate]
            misses = self.unseen[door]
            hits = self.hiding[door] & _AROUND[here]
            while hits:
                hits &= hits - 1
                misses -= 1
            return (_SWAP + (self.up >> here & 1) * _ALONE) * misses // self.unseen[door]
        if _AROUND[here] >> there & 1:
            return 0
        # One of them moves, and must be face down for that. If the other has no room, it moves first.
        self.work += 6
        free = ~self.treasures
        down_here = (self.up >> here & 1) * _TURN
        down_there = (self.up >> there & 1) * _TURN
        one = down_there if _AROUND[here] & free else down_there + down_here + _HEMMED_IN
        other = down_here if _AROUND[there] & free else down_here + down_there + _HEMMED_IN
        return _SWAP + (one if one < other else other)
