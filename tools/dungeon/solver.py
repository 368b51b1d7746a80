"""An exhaustive solver for Dungeon Flip with every face known (docs/dungeon.md).

It has its own model of the rules, a turn at a time, and the tests hold that to the game's. A set of
places is an int with a bit for each.

A card is *wrong* if it is loot face down or a monster face up. A turn can right two cards, which bounds
the turns that a position needs. Any other flip wastes exactly one turn, so the search is over where to
waste the few turns that are spare.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import flipkeep  # noqa: F401  (makes `engine` importable)
from engine.games.dungeon.rules.game import (
    DOORS,
    FATAL_MONSTERS,
    FIRST_MONSTER,
    NOWHERE,
    Dungeon,
    face,
    place_at,
    swap,
    touching,
)

EVERYWHERE = 0xFFFF
PLACES = range(16)
TOUCHING = [[touching(here, there) for there in PLACES] for here in PLACES]


class Position(NamedTuple):
    """Between two turns."""

    cards: bytes  # by place
    up: int
    loot: int  # the places of keys and chests
    gold: int  # where one flip must be


Turn = tuple[tuple[int, ...], Position]  # its moves, and where they lead


def position_of(game: Dungeon) -> Position:
    if game.first_flip != NOWHERE or game.swaps_owed:
        raise ValueError("the solver starts between two turns")
    return Position(
        bytes(game.cards),
        sum(game.face_up[place] << place for place in PLACES),
        sum((game.cards[place] < FIRST_MONSTER) << place for place in PLACES),
        EVERYWHERE if game.named == NOWHERE else 1 << game.named | 1 << game.also_named,
    )


def count(places: int) -> int:
    return bin(places).count("1")


class Solver:
    def __init__(self, heroic: bool) -> None:
        self.heroic = heroic
        self._known: dict[tuple[Position, int], bool] = {}

    def par(self, position: Position, most: int) -> int | None:
        """The fewest turns that win, or None if that is more than `most`."""
        return next((turns for turns in range(most + 1) if self.wins(position, turns)), None)

    def wins(self, position: Position, turns: int) -> bool:
        bound = self.bound(position)
        if bound == 0 or bound > turns:
            return bound == 0
        key = position, turns
        if key not in self._known:
            self._known[key] = any(self.wins(after, turns - 1) for _, after in self.turns(position, turns))
        return self._known[key]

    def winning_turns(self, position: Position, turns: int) -> Iterator[Turn]:
        """Turns that differ only in the order of their flips, or of their swaps, count as one."""
        return (turn for turn in self.turns(position, turns) if self.wins(turn[1], turns - 1))

    def solution(self, position: Position, turns: int) -> list[int]:
        moves: list[int] = []
        while self.bound(position):
            turn, position = next(self.winning_turns(position, turns))
            moves += turn
            turns -= 1
        return moves

    def bound(self, position: Position) -> int:
        """No win takes fewer turns than this. It is 0 only for a win."""
        cards, up, loot, _ = position
        turns = (count(up ^ loot) + 1) // 2
        if not self.heroic:
            return turns
        # A swap joins two pairs at most and costs a monster's waking. It moves no card that is face up.
        apart = stuck = 0
        for key in range(1, 5):
            here, there = cards.index(key), cards.index(key + 4)
            if not TOUCHING[here][there]:
                apart += 1
                stuck += up >> here & up >> there & 1
        return turns + (apart + 1) // 2 + stuck

    def turns(self, position: Position, turns: int) -> Iterator[Turn]:
        """Every turn that does not lose, less those that leave too many wrong cards for `turns` in all."""
        cards, up, loot, gold = position
        wrong = up ^ loot
        spare = turns - (count(wrong) + 1) // 2
        places = [place for place in PLACES if spare > 0 or wrong >> place & 1]
        for one, other in combinations(places, 2):
            both = 1 << one | 1 << other
            if not both & gold or count(both & ~wrong) > spare:
                continue
            now_up = up ^ both
            if count(now_up & ~loot) >= FATAL_MONSTERS:
                continue
            a, b = (face(cards[at]) if now_up >> at & 1 else DOORS[cards[at]] for at in (one, other))
            after = Position(cards, now_up, loot, 1 << place_at(a, b) | 1 << place_at(b, a))
            # A monster is shut before one is woken. Otherwise the flip in gold comes first.
            woken = both & now_up & ~loot
            first = both & ~woken if woken and count(up & ~loot) == FATAL_MONSTERS - 1 else both & gold
            flips = (one, other) if first >> one & 1 else (other, one)
            yield from _swapped((flips, after), count(woken))


def _swapped(turn: Turn, swaps: int) -> Iterator[Turn]:
    """The turn, finished in each way that leads to a different position."""
    if not swaps:
        yield turn
        return
    seen = set()
    for moves, (cards, up, loot, gold) in _swapped(turn, swaps - 1):
        for one, other in combinations([place for place in PLACES if not up >> place & 1], 2):
            moved = bytearray(cards)
            moved[one], moved[other] = cards[other], cards[one]
            now_loot = loot ^ (1 << one | 1 << other) if (loot >> one ^ loot >> other) & 1 else loot
            after = Position(bytes(moved), up, now_loot, gold)
            if after not in seen:
                seen.add(after)
                yield (*moves, swap(one, other)), after
