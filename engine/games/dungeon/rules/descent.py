"""The rules of the Descent's first depth: five floors on one torch, with relics between (docs/dungeon.md).

A whole run is one game. Besides flips and swaps its moves are TAKE + 0 or 1, for one of the two relics on
offer, and USE + a relic. After the spyglass, the next move is the place of the door to look at.
"""

from micropython import const

from engine.games.dungeon.rules.game import DOORS, FIRST_MONSTER, NOWHERE, Dungeon
from engine.games.dungeon.rules.twists import Twisted
from engine.phrases import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.chance import Chance

FLOORS = const(5)
TORCHES = bytes((54, 49, 46))  # in turns: long, short and a stub
MOST_MOVES = const(640)  # of a run at any depth

SPYGLASS = const(0)  # see behind the four doors of one number
GLOVE = const(1)  # a swap of any two cards
FEATHER = const(2)  # a turn with no gold frames, which burns no torch
FLUTE = const(3)  # shut every monster in
CHARM = const(4)  # open each chest whose key is face up
FIRST_RELICS = const(5)  # those of the first depth
NO_RELIC = const(15)

# No swap is written with its low nibble the greater.
TAKE = const(0x12)
USE = const(0x23)
LAST_USE = const(0x2F)


class Descent(Twisted):
    """`turns` counts the torch that the whole run has burned, and `won` means getting out of it."""

    position_size = 0  # the torch limits its length
    # What only a deeper run changes (depths.py).
    depth = 1
    spent = acted = floor_twists = blows = 0
    struck = False
    lair = NOWHERE

    def __init__(self, torch: int = 0) -> None:
        self.torch = TORCHES[torch]
        self.layouts = bytearray(bytes(range(1, 17)) * FLOORS)
        self.offers = bytearray(range(FIRST_RELICS))  # two at a time, round and round
        self.relics = bytearray(FLOORS)  # those held come first
        super().__init__()

    def deal(self, chance: "Chance") -> None:
        for floor in range(FLOORS):
            for place in range(16):
                self.layouts[floor * 16 + place] = place + 1
            chance.shuffle(self.layouts, floor * 16, 16)
        self.deal_offers(chance)
        self.rewind(0)

    def deal_offers(self, chance: "Chance") -> None:
        for relic in range(len(self.offers)):
            self.offers[relic] = relic
        chance.shuffle(self.offers, 0, len(self.offers))

    def rewind(self, played: int) -> None:
        self.held = 0  # how many relics
        self.entered_at = 0  # `played` when this floor began
        self.just_used = NO_RELIC  # until the next move, but for the spyglass's look
        self._enter(0)

    def _enter(self, floor: int) -> None:
        self.floor = floor  # from 0
        self.heroic = floor == FLOORS - 1
        self.on_stairs = self.looking = False  # a relic is to be taken; a door is to be looked at
        self.gloved = False  # the swap that is due is the glove's
        for place in range(16):
            self.layout[place] = self.layouts[floor * 16 + place]
        Dungeon.rewind(self, 0)

    def torch_left(self) -> int:
        return self.torch - self.turns

    def floors_cleared(self) -> int:
        return self.floor + self.is_cleared()

    def stars(self) -> int:
        """For getting out: one for each of the three torches that would have been enough."""
        turns = self.turns
        return (turns <= TORCHES[0]) + (turns <= TORCHES[1]) + (turns <= TORCHES[2]) if self.won else 0

    def next_floor(self) -> int:
        """To which the stairs lead."""
        return self.floor + 1

    def twists_behind(self, which: int) -> int:
        return 0

    def oil_behind(self, which: int) -> int:
        return 0

    def is_warded(self) -> bool:
        return False

    def is_idle(self) -> bool:
        """Is it between two turns, with nothing owed?"""
        return self.first_flip == NOWHERE and not (self.swaps_owed or self.looking)

    def is_dark(self) -> bool:
        return self.turns >= self.torch and self.first_flip == NOWHERE

    def offered(self, which: int) -> int:
        return self.offers[(2 * self.floor + which) % FIRST_RELICS]

    def refusal(self, move: int) -> "bytes | None":
        if self.over:
            return phrase(b"The game is over")
        if self.on_stairs:
            return None if TAKE <= move <= TAKE + 1 else phrase(b"Go through a door first.")
        if TAKE <= move <= TAKE + 1:
            return phrase(b"Clear this floor first.")
        if self.looking:
            return (
                None
                if move < 16 and not self.seen[self.cards[move]]
                else phrase(b"Pick a door that is new to you")
            )
        if USE <= move <= LAST_USE:
            return self.relic_refusal(move - USE)
        return Twisted.refusal(self, move)

    def swap_refusal(self, place: int) -> "bytes | None":
        return None if self.gloved else Dungeon.swap_refusal(self, place)

    def relic_refusal(self, relic: int) -> "bytes | None":
        if not self.holds(relic):
            return phrase(b"You do not have that relic")
        if not self.is_idle():
            return phrase(b"Finish this turn first.")
        if relic == SPYGLASS and sum(self.seen) == 16:
            return phrase(b"You have seen every card")
        if relic == FEATHER and self.named == NOWHERE:
            return phrase(b"There are no gold frames now")
        if relic == FLUTE and not self.monsters:
            return phrase(b"No monster is awake")
        if relic == CHARM and self._locked_chest() == NOWHERE:
            return phrase(b"No key is waiting for its chest")
        return None

    def holds(self, relic: int) -> bool:
        return self._slot_of(relic) < self.held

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
            self.just_used = NO_RELIC
        if self.on_stairs:
            self.go_down(move - TAKE)
        elif self.looking:
            self._look(DOORS[self.cards[move]])
        elif USE <= move <= LAST_USE:
            self.played += 1
            self.just_used = move - USE
            self.spend(move - USE)
            self.use(move - USE)
            self.judge()
        elif self.gloved:
            self._swap_any(move)
        else:
            Dungeon.play(self, move)
        self.settle()

    def settle(self) -> None:
        """After any move: a floor that is won leads to the stairs, and the torch may be out."""
        if self.won and self.floor < FLOORS - 1:
            self.won = False
            self.on_stairs = self.can_go_down()
            self.over = not self.on_stairs
        elif self.is_torch_out():
            self.over = True
        if self.over or self.on_stairs:
            self.swaps_owed = 0

    def can_go_down(self) -> bool:
        return self.turns < self.torch

    def is_torch_out(self) -> bool:
        return self.is_dark()

    def go_down(self, which: int) -> None:
        self.relics[self.held] = self.offered(which)
        played = self.played + 1
        turns = self.turns
        self._enter(self.next_floor())
        self.held += 1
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
        self.gloved = False
        self.judge()  # it may have made the last pair

    def spend(self, relic: int) -> None:
        for slot in range(self._slot_of(relic), self.held - 1):
            self.relics[slot] = self.relics[slot + 1]
        self.held -= 1

    def use(self, relic: int) -> None:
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
