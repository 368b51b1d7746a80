"""The rules of the Descent: five dungeons on one torch, with relics between them (docs/dungeon.md).

A whole run is one game. Besides flips and swaps its moves are TAKE + 0 or 1, for one of the two relics on
offer, and USE + a relic. After the spyglass, the next move is the place of the door to look at.
"""

from micropython import const

from engine.games.dungeon.modes.torches import TORCHES
from engine.games.dungeon.rules.game import DOORS, FIRST_MONSTER, NOWHERE, Dungeon
from engine.phrases import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.chance import Chance

FLOORS = const(5)

SPYGLASS = const(0)  # see behind the four doors of one number
GLOVE = const(1)  # a swap of any two cards
FEATHER = const(2)  # a turn with no gold frames, which burns no torch
FLUTE = const(3)  # shut every monster in
CHARM = const(4)  # open each chest whose key is face up
RELICS = const(5)
_NO_RELIC = const(RELICS)

# No swap is written with its low nibble the greater.
TAKE = const(0x12)
USE = const(0x23)


class Descent(Dungeon):
    """`turns` counts the torch that the whole run has burned, and `won` means getting out of it."""

    position_size = 0  # the torch limits its length

    def __init__(self, torch: int = 0) -> None:
        self.torch = TORCHES[torch]
        self._layouts = bytearray(bytes(range(1, 17)) * FLOORS)
        self._offers = bytearray(range(RELICS))  # two at a time, round and round, so a run meets them all
        self.relics = bytearray(FLOORS - 1)  # those held come first
        super().__init__()

    def deal(self, chance: "Chance") -> None:
        for floor in range(FLOORS):
            for place in range(16):
                self._layouts[floor * 16 + place] = place + 1
            chance.shuffle(self._layouts, floor * 16, 16)
        for relic in range(RELICS):
            self._offers[relic] = relic
        chance.shuffle(self._offers, 0, RELICS)
        self.rewind(0)

    def rewind(self, played: int) -> None:
        self.held = 0  # how many relics
        self.entered_at = 0  # `played` when this floor began
        self.just_used = _NO_RELIC  # until the next move, but for the spyglass's look
        self._enter(0)

    def _enter(self, floor: int) -> None:
        self.floor = floor  # from 0
        self.heroic = floor == FLOORS - 1
        self.on_stairs = self.looking = False  # a relic is to be taken; a door is to be looked at
        self.gloved = False  # the swap that is due is the glove's
        for place in range(16):
            self.layout[place] = self._layouts[floor * 16 + place]
        Dungeon.rewind(self, 0)

    def torch_left(self) -> int:
        return self.torch - self.turns

    def floors_cleared(self) -> int:
        return self.floor + self.is_cleared()

    def stars(self) -> int:
        """For getting out: one for each of the three torches that would have been enough."""
        stars = 0
        for torch in TORCHES:
            stars += self.won and self.turns <= torch
        return stars

    def offered(self, which: int) -> int:
        return self._offers[(2 * self.floor + which) % RELICS]

    def refusal(self, move: int) -> "bytes | None":
        if self.over:
            return phrase(b"The game is over")
        if self.on_stairs:
            return None if TAKE <= move <= TAKE + 1 else phrase(b"Take a relic first")
        if self.looking:
            return (
                None
                if move < 16 and not self.seen[self.cards[move]]
                else phrase(b"Pick a door that is new to you")
            )
        if USE <= move < USE + RELICS:
            return self._relic_refusal(move - USE)
        return Dungeon.refusal(self, move)

    def swap_refusal(self, place: int) -> "bytes | None":
        return None if self.gloved else Dungeon.swap_refusal(self, place)

    def timing_refusal(self) -> "bytes | None":
        """Why no relic can be used at this moment."""
        begun = self.first_flip != NOWHERE or self.swaps_owed or self.looking
        return phrase(b"Finish this turn first.") if begun else None

    def _relic_refusal(self, relic: int) -> "bytes | None":
        if self._slot_of(relic) == self.held:
            return phrase(b"You do not have that relic")
        if self.timing_refusal():
            return self.timing_refusal()
        if relic == SPYGLASS and sum(self.seen) == 16:
            return phrase(b"You have seen every card")
        if relic == FEATHER and self.named == NOWHERE:
            return phrase(b"There are no gold frames now")
        if relic == FLUTE and not self.monsters:
            return phrase(b"No monster is awake")
        if relic == CHARM and self._locked_chest() == NOWHERE:
            return phrase(b"No key is waiting for its chest")
        return None

    def _slot_of(self, relic: int) -> int:
        """`held` if it is in none."""
        slot = 0
        while slot < self.held and self.relics[slot] != relic:
            slot += 1
        return slot

    def _locked_chest(self) -> int:
        """The place of a face-down chest whose key is face up."""
        for key in range(1, 5):
            if self.face_up[self.place_of(key)] and not self.face_up[self.place_of(key + 4)]:
                return self.place_of(key + 4)
        return NOWHERE

    def play(self, move: int) -> None:
        if not self.looking:
            self.just_used = _NO_RELIC
        if self.on_stairs:
            self._go_down(self.offered(move - TAKE))
        elif self.looking:
            self._look(DOORS[self.cards[move]])
        elif USE <= move < USE + RELICS:
            self._use(move - USE)
        elif self.gloved:
            self._swap_any(move)
        else:
            Dungeon.play(self, move)
        if self.won and self.floor < FLOORS - 1:
            self.won = False
            self.on_stairs = self.turns < self.torch
            self.over = not self.on_stairs
        elif self.turns == self.torch and self.first_flip == NOWHERE:
            self.over = True
            self.swaps_owed = 0

    def _go_down(self, relic: int) -> None:
        self.relics[self.held] = relic
        self.held += 1
        played = self.played + 1
        turns = self.turns
        self._enter(self.floor + 1)
        self.played = self.revealed_at = self.entered_at = played
        self.turns = turns

    def _look(self, door: int) -> None:
        self.played += 1
        self.revealed_at = self.played
        self.looking = False
        for card in range(1, 17):
            if DOORS[card] == door:
                self.seen[card] = 1

    def _swap_any(self, move: int) -> None:
        Dungeon.play(self, move)
        face_up = self.face_up
        face_up[move >> 4], face_up[move & 15] = face_up[move & 15], face_up[move >> 4]
        self.gloved = False
        self.judge()  # it may have made the last pair

    def _use(self, relic: int) -> None:
        self.played += 1
        for slot in range(self._slot_of(relic), self.held - 1):
            self.relics[slot] = self.relics[slot + 1]
        self.held -= 1
        self.just_used = relic
        if relic == SPYGLASS:
            self.looking = True
        elif relic == GLOVE:
            self.swaps_owed = 1
            self.gloved = True
        elif relic == FEATHER:
            self.named = self.also_named = NOWHERE
            self.turns -= 1
        elif relic == FLUTE:
            for place in range(16):
                if self.face_up[place] and self.cards[place] >= FIRST_MONSTER:
                    self.turn_over(place)
        else:
            while self._locked_chest() != NOWHERE:
                self.turn_over(self._locked_chest())
        self.judge()
