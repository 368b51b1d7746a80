"""The rules of the Descent's first depth: five floors on one torch, with relics between (docs/dungeon.md).

A whole run is one game. Besides flips and swaps its moves are TAKE + 0 or 1, for one of the two relics on
offer, and USE + a relic. After a relic that is aimed, the next move is the place that it is aimed at.
"""

from micropython import const

from engine.games.dungeon.rules.game import BEHIND, DOORS, FIRST_MONSTER, NOWHERE, Dungeon
from engine.games.dungeon.rules.twists import Twisted
from engine.phrases import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.chance import Chance

FLOORS = const(5)
TORCHES = bytes((54, 49, 46))  # in turns: long, short and a stub
FREE_MOVES = const(48)  # the most on one floor that burn no torch. A turn that does has at most four.

SPYGLASS = const(0)  # see behind the four doors of one number
GLOVE = const(1)  # a swap of any two cards
FEATHER = const(2)  # a turn with no gold frames, which burns no torch
FLUTE = const(3)  # shut every monster in
CHARM = const(4)  # open each chest whose key is face up
FIRST_RELICS = const(5)  # those of the first depth
RELICS = const(14)
NO_RELIC = const(15)

# No swap is written with its low nibble the greater.
TAKE = const(0x12)
USE = const(0x23)
LAST_USE = const(0x2F)

# The landing is all that a floor takes over from those above it. It is zeros as a run begins.
_ENTERED_AT = const(0)  # two bytes
_FLOOR = const(2)
_TURNS = const(3)
_OIL = const(4)
_TWISTS = const(5)
TWISTS_MET = const(6)
_HELD = const(7)
_CARRIED = const(8)
LANDING_SIZE = const(13)

MID_TURN = phrase(b"Finish this turn first.")


class Descent(Twisted):
    """`turns` counts the torch that the whole run has burned, and `won` means getting out of it."""

    position_size = 0  # the torch limits its length
    pause_words = (phrase(b"run"), phrase(b"New run"), phrase(b"Paused in run %"))
    undo_warning = phrase(
        b"You have seen new cards, so\nthis run will earn no stars\nand will open no new depth."
    )
    # What only a deeper run changes (depths.py).
    depth = 1
    blows = 0
    struck = False
    lair = NOWHERE

    def __init__(self, torch: int = TORCHES[0], offers: int = FIRST_RELICS) -> None:
        self.first_torch = torch
        self.layouts = bytearray(bytes(range(1, 17)) * FLOORS)
        self.offers = bytearray(range(offers))  # two at a time, round and round
        self.relics = bytearray(FLOORS)  # those held come first
        self.uses = bytearray(RELICS)  # by relic: how many it has left
        self.landing = bytearray(LANDING_SIZE)
        Twisted.__init__(self)

    def deal(self, chance: "Chance") -> None:
        for place in range(16 * FLOORS):
            self.layouts[place] = place % 16 + 1
        for floor in range(FLOORS):
            chance.shuffle(self.layouts, floor * 16, 16)
        for relic in range(len(self.offers)):
            self.offers[relic] = relic
        chance.shuffle(self.offers, 0, len(self.offers))
        self.rewind(0)

    def rewind(self, played: int) -> None:
        """To the start of this floor, or else of the run."""
        landing = self.landing
        entered_at = landing[_ENTERED_AT] << 8 | landing[_ENTERED_AT + 1]
        if played < entered_at:
            for index in range(LANDING_SIZE):
                landing[index] = entered_at = 0
        self.floor = floor = landing[_FLOOR]  # from 0
        for place in range(16):
            self.layout[place] = self.layouts[floor * 16 + place]
        Dungeon.rewind(self, 0)
        self.played = self.revealed_at = self.entered_at = entered_at
        self.turns = landing[_TURNS]
        self.torch = self.first_torch + landing[_OIL]
        self.twists = landing[_TWISTS]
        self.held = landing[_HELD]  # how many relics
        for relic in range(RELICS):
            self.uses[relic] = 0
        for slot in range(FLOORS):
            self.relics[slot] = relic = landing[_CARRIED + slot]
            self.uses[relic] += slot < self.held
        self.heroic = floor == FLOORS - 1
        self.on_stairs = self.aiming = False  # a relic is to be taken; one is to be aimed
        self.acted = NO_RELIC  # the relic that the last move used or set off

    def go_down(self, which: int, twists: int = 0, oil: int = 0) -> None:
        landing = self.landing
        played = self.played + 1
        self.relics[self.held] = self.offered(which)
        landing[_ENTERED_AT] = played >> 8
        landing[_ENTERED_AT + 1] = played & 255
        landing[_FLOOR] = self.next_floor()
        landing[_TURNS] = self.turns
        landing[_OIL] = self.torch + oil - self.first_torch
        landing[_TWISTS] = twists
        landing[TWISTS_MET] |= twists
        landing[_HELD] = self.held + 1
        for slot in range(FLOORS):
            landing[_CARRIED + slot] = self.relics[slot]
        self.rewind(played)

    def next_floor(self) -> int:
        """To which the stairs lead. A deeper run begins on them."""
        return self.floor + 1 if self.depth == 1 else self.held

    def offered(self, which: int) -> int:
        return self.offers[(2 * (self.next_floor() - (self.depth == 1)) + which) % len(self.offers)]

    def torch_left(self) -> int:
        return self.torch - self.turns

    def is_idle(self) -> bool:
        """Is it between two turns, with nothing owed?"""
        return self.first_flip == NOWHERE and not (self.swaps_owed or self.aiming)

    def is_dark(self) -> bool:
        return self.turns >= self.torch and self.first_flip == NOWHERE

    def refusal(self, move: int) -> "bytes | None":
        if self.over:
            return phrase(b"The game is over")
        if TAKE <= move <= TAKE + 1:
            return None if self.on_stairs else phrase(b"Clear this floor first.")
        if self.on_stairs:
            return phrase(b"Go through a door first.")
        if self.aiming:
            if move >= 16 or self.face_up[move] or self.acted == SPYGLASS and self.seen[self.cards[move]]:
                return phrase(b"Pick a door that is new to you")
            return None
        if USE <= move <= LAST_USE:
            return self.relic_refusal(move - USE)
        if move < 16 and self.is_dark() and self.is_idle():
            return phrase(b"Only a relic can save you now.")
        return Twisted.refusal(self, move)

    def swap_refusal(self, place: int) -> "bytes | None":
        return None if self.acted == GLOVE else Dungeon.swap_refusal(self, place)

    def relic_refusal(self, relic: int) -> "bytes | None":
        if not self.uses[relic]:
            return phrase(b"You do not have that relic.")
        if not self.is_idle():
            return MID_TURN
        if relic == GLOVE or relic == FEATHER and self.named != NOWHERE:
            return None
        for place in range(16):
            if self.would_turn(relic, place) or relic == SPYGLASS and not self.seen[place + 1]:
                return None
        return phrase(b"It has nothing to work on now.")

    def would_turn(self, relic: int, place: int) -> bool:
        """Is that a card for the flute or the charm?"""
        card = self.cards[place]
        if self.face_up[place]:
            return relic == FLUTE and card >= FIRST_MONSTER
        return relic == CHARM and 4 < card < FIRST_MONSTER and not self.is_sprung(card)

    def play(self, move: int) -> None:
        if self.on_stairs:
            self.go_down(move - TAKE)
            return
        if self.aiming:
            self.played += 1
            self.aiming = False
            if self.acted == SPYGLASS:
                for card in BEHIND[DOORS[self.cards[move]]]:
                    self.see(card)
            else:  # the hammer
                self.turns += 1
                for place in range(move & 12, (move & 12) + 4):
                    self.see(self.cards[place])
                    if self.cards[place] < FIRST_MONSTER and not self.face_up[place]:
                        self.turn_over(place)
        elif USE <= move <= LAST_USE:
            self.played += 1
            self.acted = move - USE
            self.uses[move - USE] -= 1
            self.use(move - USE)
        else:
            self.acted = NO_RELIC
            Dungeon.play(self, move)
        if move >= 16 or self.acted != NO_RELIC:  # a relic, or the glove's swap, may have cleared the floor
            self.judge()
        # A floor that is won leads to the stairs, and the torch may be out.
        if self.won and self.floor < FLOORS - 1:
            self.won = False
            self.on_stairs = self.depth > 1 or self.turns < self.torch  # deeper doors give torch
            self.over = not self.on_stairs
        elif self.is_dark() and not self.has_hope():
            self.over = True
        if self.over or self.on_stairs:
            self.swaps_owed = 0

    def has_hope(self) -> bool:
        """With the torch out, a deeper run goes on while a relic may still save it."""
        hope = not self.is_idle()
        for slot in range(self.held):
            hope = hope or self.relics[slot] >= FEATHER and not self.relic_refusal(self.relics[slot])
        return hope and self.depth > 1

    def see(self, card: int) -> None:
        if not self.seen[card]:
            self.seen[card] = 1
            self.revealed_at = self.played

    def use(self, relic: int) -> None:
        if self.depth == 1:  # where it works only once
            slot = 0
            while self.relics[slot] != relic:
                slot += 1
            self.held -= 1
            for later in range(slot, self.held):
                self.relics[later] = self.relics[later + 1]
        if relic == SPYGLASS:
            self.aiming = True
        elif relic == GLOVE:
            self.swaps_owed = 1
        elif relic == FEATHER:
            self.named = self.also_named = NOWHERE
            self.turns -= 1
        else:
            for place in range(16):
                if self.would_turn(relic, place):
                    self.turn_over(place)
