"""An exhaustive solver for Dungeon Flip with every face known, twists included (docs/challenges.md).

It has its own model of the rules, a turn at a time, and the tests hold that to the game's. A set of
places is an int with a bit for each.

A card is *wrong* if it is loot face down or a monster face up. A turn can right two cards, which bounds
the turns that a position needs. Any other flip wastes exactly one turn, so the search is over where to
waste the few turns that are spare.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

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
from engine.games.dungeon.rules.twists import (
    FLOOD,
    HALLS,
    LOCKS,
    NARROW,
    RIVER,
    SEAL,
    SPRINGS,
    THIEVES,
    in_line,
)

EVERYWHERE = 0xFFFF
PLACES = range(16)
_MIDDLE = 0x0660
_RIVER_ENDS = 0x0180
_BOTTOM_ROW = 0xF000
_DOUBLES = 0x8421
_BESIDE = [sum(touching(here, there) << there for there in PLACES) for here in PLACES]
_IN_LINE = [sum(in_line(here, there) << there for there in PLACES) for here in PLACES]
_UPSTREAM = (0, 1, 2, 3, 7, 4, 5, 6, 9, 10, 11, 8, 12, 13, 14, 15)  # where each place's next card comes from
_REPORT_EVERY = 50_000  # positions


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
    def __init__(self, heroic: bool, twists: int = 0, report: Callable[[int], object] = int) -> None:
        """`report` is told now and then how many positions have been looked at."""
        self.heroic = heroic
        self.twists = twists
        self._report = report
        self._looked_at = 0
        self._known: dict[tuple[Position, int], bool] = {}

    def par(self, position: Position, most: int) -> "int | None":
        """The fewest turns that win, or None if that is more than `most`."""
        return next((turns for turns in range(most + 1) if self.wins(position, turns)), None)

    def wins(self, position: Position, turns: int) -> bool:
        self._looked_at += 1
        if not self._looked_at % _REPORT_EVERY:
            self._report(self._looked_at)
        bound = self.bound(position)
        if bound == 0 or bound > turns:
            return bound == 0
        key = position, turns
        if key not in self._known:
            self._known[key] = any(self.wins(after, turns - 1) for _, after in self.turns(position, turns))
        return self._known[key]

    def winning_turns(self, position: Position, turns: int) -> Iterator[Turn]:
        """Turns that differ only in an order that does not matter count as one."""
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
        cards, up, loot, gold = position
        twists = self.twists
        # A swap costs two flips of a monster, and moves no card that is face up. It joins two pairs at
        # most, or lifts one card out of the flood.
        apart = []
        stuck = 0
        for key in range(1, 5) if self.heroic else ():
            here, there = cards.index(key), cards.index(key + 4)
            if not _BESIDE[here] >> there & 1:
                apart.append((here, there))
                stuck += up >> here & up >> there & 1
        is_barred = bool(apart or twists & SEAL and gold & ~_DOUBLES)
        swaps, stuck = (0, 0) if twists & RIVER else (_swaps_to_join(tuple(apart)), stuck)
        if twists & FLOOD:
            swaps = max(swaps, count(loot & _BOTTOM_ROW))
            stuck = max(stuck, count(loot & up & _BOTTOM_ROW))
        shutting = 0 if twists & (THIEVES | SPRINGS | RIVER) else stuck
        return max(is_barred, (count(up ^ loot) + stuck + shutting + 1) // 2 + swaps)

    def turns(self, position: Position, turns: int) -> Iterator[Turn]:
        """Every turn that does not lose, less some that cannot win in `turns` in all."""
        cards, up, loot, gold = position
        twists = self.twists
        wrong = up ^ loot
        spare = turns - (count(wrong) + 1) // 2
        locked = _MIDDLE & ~up & ~(0 if gold == EVERYWHERE else gold) if twists & LOCKS else 0
        places = [place for place in PLACES if (spare > 0 or wrong >> place & 1) and not locked >> place & 1]
        if count(wrong) == 1 and not wrong & locked and not twists & SEAL:  # a first flip can win
            last, after = wrong.bit_length() - 1, position._replace(up=loot)
            if not self.bound(after) and (not twists & HALLS or _IN_LINE[last] & gold):
                yield (last,), after
                return
        is_full = count(up & ~loot) == FATAL_MONSTERS - 1
        for one, other in (permutations if twists & NARROW else combinations)(places, 2):
            both = 1 << one | 1 << other
            if not both & gold or count(both & ~wrong) > spare or twists & HALLS and not in_line(one, other):
                continue
            now_up = up ^ both
            woken = both & now_up & ~loot
            # A monster is shut before one is woken. Otherwise the flip in gold comes first.
            first = both & ~woken if woken and is_full else both if twists & NARROW else both & gold
            if count(now_up & ~loot) >= FATAL_MONSTERS or twists & NARROW and not first >> one & 1:
                continue
            a, b = (face(cards[at]) if now_up >> at & 1 else DOORS[cards[at]] for at in (one, other))
            frames = 1 << place_at(a, b) | (0 if twists & NARROW else 1 << place_at(b, a))
            flips = (one, other) if first >> one & 1 else (other, one)
            after = self._twisted(Position(cards, now_up, loot, frames))
            if self.bound(after) - count(woken) < turns:  # a swap takes at most one from the bound
                yield from _swapped((flips, after), count(woken))

    def _twisted(self, position: Position) -> Position:
        """After what follows a turn's second flip."""
        cards, up, loot, gold = position
        if self.twists & THIEVES:
            for place in PLACES:
                if (up & ~loot) >> place & 1:
                    up &= ~(_BESIDE[place] & loot)
        if self.twists & SPRINGS:
            for key in range(1, 5):
                if not up >> cards.index(key) & 1:
                    up &= ~(1 << cards.index(key + 4))
        if self.twists & RIVER and self.bound(Position(cards, up, loot, gold)):
            up &= ~(_RIVER_ENDS & loot)
            cards = bytes([cards[place] for place in _UPSTREAM])
            up, loot = _drifted(up), _drifted(loot)
        return Position(cards, up, loot, gold)


@lru_cache(maxsize=1 << 16)
def _swaps_to_join(apart: "tuple[tuple[int, int], ...]") -> int:
    """At least this many. An even number of pairs takes only half as many if the first swap joins two."""
    joins_two = any(
        _BESIDE[stays] >> comes & 1 and _BESIDE[waits] >> goes & 1
        for one, other in combinations(apart, 2)
        for stays, goes in (one, one[::-1])
        for waits, comes in (other, other[::-1])
    )
    return (len(apart) + 1) // 2 + (len(apart) in (2, 4) and not joins_two)


def _drifted(places: int) -> int:
    second, third = places >> 4 & 15, places >> 8 & 15
    return places & 0xF00F | ((second << 1 | second >> 3) & 15) << 4 | ((third >> 1 | third << 3) & 15) << 8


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
