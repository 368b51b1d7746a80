"""Finds each commission a three-star solution, by playing it many times without seeing the deck.

A try chooses each turn from the three cards and the castle alone, by a strategy of its own: a random
mix of a few tastes. It learns nothing from earlier tries. So the share of tries that earn three stars
tells how hard the commission is for someone who meets it cold. Spare turns are the most that a try had left
once it held three stars: they are dull to play out, so a good commission has few.

    python -m tools.towers.solve_commissions                      report on all of them
    python -m tools.towers.solve_commissions --write "Low Keep"   store the best try in assets/commissions.txt
"""

import argparse
import math
import random
import re
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator

import flipkeep  # noqa: F401  (makes `engine` importable)
from engine.games.towers.assets import challenges as towers
from engine.games.towers.assets import moves as towers_moves
from engine.games.towers.modes import goals
from engine.games.towers.rules.castle import COLUMNS, WITH_TROLL, Castle
from engine.games.towers.rules.game import CHASE, CHOOSING, DONE, MARK, PLACING, TAKE, TURNS
from engine.games.towers.rules.pieces import (
    BAG,
    BANNER,
    BRIDGE,
    DRAGON,
    FLOOR,
    KING,
    PAD_BOXES,
    PAD_HEIGHT,
    PAD_RESOURCE,
    ROOF,
)
from engine.games.towers.rules.wishes import wish_points
from packer import challenges
from packer.challenges import Entry, read_entries
from packer.errors import Refusal

SOURCE = towers.SOURCE
_BEAM = 3  # half-made turns that are kept after each choice
# A try multiplies each by a random factor. Worth is in units of one thing that a star counts.
_TASTES = {"room": 0.25, "empty": 0.15, "powers": 0.5, "shape": 0.7, "haste": 0.4, "patience": 4}
_NEVER = -1e6
# About how many more floors a tower will take, by its support and the levels that are left.
_ROOM = [
    [levels * math.tanh(0.6 * max(support - 1, 0) / (levels or 1)) for levels in range(13)]
    for support in range(11)
]


class Aim:
    """A measure that the goal asks for, and how much one try cares for it."""

    def __init__(self, goal: bytes, star: int, chance: random.Random) -> None:
        self.star = star
        self.worth = chance.lognormvariate(0, 0.4)
        self.level = chance.choice((1, 2, 2))  # to work on, if the measure is of one level
        self.where, self._bits = goals.where_to_count(goal, star), goals.what_to_count(goal, star)
        self.unit = 0.4 if self.where == goals.SCORE_SHEET and self._bits > 1 else 1

    def counts(self, piece: int) -> bool:
        return self.where != goals.SCORE_SHEET and bool(self._bits << 1 >> piece & 1)

    def scores(self, line: int) -> bool:
        return self.where == goals.SCORE_SHEET and bool(self._bits >> line & 1)

    def nearness(self, cell: int) -> float:
        return 1 if self.counts(cell) else 0.7 if cell == FLOOR else 0

    def item_worth(self, row: int) -> float:
        """Of what a pad row earns."""
        kind = PAD_RESOURCE[row]
        points = (2, 1, 3, PAD_HEIGHT[row])[kind] * self.scores((2, 5, 3, 1)[kind])
        return self.worth * (self.unit * points + self.counts(BAG + kind))


class Try:
    def __init__(self, commission: challenges.Challenge, chance: random.Random) -> None:
        self.game = towers.opened(commission)
        self.goal = goal = commission.goal
        self.moves = bytearray()
        self.spare_turns = 0  # that were left when it got three stars and kept them
        self._chance = chance
        self._tastes = {name: weight * chance.lognormvariate(0, 0.5) for name, weight in _TASTES.items()}
        self._whim = 0.06 * chance.lognormvariate(0, 1)  # how far it strays from its own judgement
        stars = {
            (goals.where_to_count(goal, star), goals.what_to_count(goal, star)): star for star in range(3)
        }
        self._aims = [Aim(goal, star, chance) for star in stars.values()]
        self._items = [sum(aim.item_worth(row) for aim in self._aims) for row in range(len(PAD_BOXES))]

    def play(self) -> "Try":
        game = self.game
        had_all = False
        while not game.over:
            turn = self.best_turn() + bytes((DONE,))
            self.replay(turn)
            has_all = self.stars() == 3
            if has_all and had_all:
                self.spare_turns += not game.dragon_due
            else:
                self.spare_turns = 0
            had_all = has_all
            self.moves += turn + towers_moves.run_on(game)
        return self

    def stars(self) -> int:
        return goals.stars_earned(self.goal, self.game, self.game.castles[0])

    def progress(self, star: int) -> int:
        return goals.progress(self.goal, star, self.game, self.game.castles[0])

    # The search of one turn. It never plays DONE, so it flips no card.

    def best_turn(self) -> bytes:
        best = (2 * _NEVER, b"")
        beam = [b""]
        while beam:
            judged = []
            for begun in beam:
                for turn in self._longer(begun):
                    judged.append((self._value() + self._chance.gauss(0, self._whim), turn))
                    if not self.game.refusal(DONE):
                        best = max(best, judged[-1])
            beam = [turn for _, turn in sorted(judged, reverse=True)[:_BEAM]]
        return best[1]

    def _longer(self, begun: bytes) -> Iterator[bytes]:
        """Each next choice, with the place that it calls for. The game stands there when it is yielded."""
        self.replay(begun)
        for move in [move for move in self._candidates() if not self.game.refusal(move)]:
            turn = begun + bytes((move,))
            self.replay(turn)
            if self.game.stage == PLACING or self.game.refusal(DONE):
                yield from self._longer(turn)
            else:
                yield turn

    def _candidates(self) -> list[int]:
        game, castle = self.game, self.game.castle
        if game.stage == CHOOSING:
            return list(range(TAKE, MARK))
        if game.stage != PLACING:
            return list(range(MARK, CHASE))
        powers = range(WITH_TROLL + 1) if any(castle.powers[:2]) else (0,)
        return [CHASE] + [
            column << 4 | level
            for column in range(COLUMNS)
            for level in (powers if game.piece == FLOOR else range(castle.reach(game.piece, column) + 1))
        ]

    def replay(self, turn: bytes) -> None:
        game = self.game
        if game.played > game.begun_at:
            game.rewind(game.begun_at or 1)  # 0 would flip the first cards again
        for move in turn:
            game.play(move)

    # What a castle is worth: what it has, and while turns remain, what it is ready for.

    def _value(self) -> float:
        game, castle, tastes = self.game, self.game.castle, self._tastes
        if goals.is_too_high(self.goal, castle):
            return _NEVER
        turns_left = (game.last_turn or 2 * TURNS) - towers_moves.turn_of(game) + game.dragon_due
        ceiling = self.goal[goals.CEILING_AT]
        rooms = [
            0 if castle.crown[column] else _ROOM[castle.support[column]][ceiling - castle.top[column]]
            for column in range(COLUMNS)
        ]
        value = -0.7 * castle.strikes**2
        promise = (
            tastes["room"] * sum(rooms)
            + tastes["empty"] * min(3, castle.cells.tobytes().count(FLOOR))
            + tastes["powers"] * sum(castle.powers)
            + self._boxes(castle, turns_left)
        )
        for aim in self._aims:
            if aim.where == goals.ONE_LEVEL:
                value += aim.worth * sum(map(aim.counts, castle.cells[aim.level :: 16]))
            else:
                value += aim.worth * aim.unit * self.progress(aim.star)
            promise += aim.worth * tastes["shape"] * self._shape(aim, castle, rooms)
        return value + promise * min(1, turns_left / tastes["patience"])

    def _boxes(self, castle: Castle, turns_left: int) -> float:
        """A pad row that is begun is worth part of its item, if there is time to finish it."""
        worth = 0.0
        for row, boxes in enumerate(PAD_BOXES):
            left = boxes - castle.pad[row]
            if 0 < left < boxes and left <= turns_left:
                share = (1 - left / boxes) ** (1 + self._tastes["haste"])
                worth += self._items[row] * share * min(1, 0.45 * turns_left / left)
        return 0.8 * worth

    def _shape(self, aim: Aim, castle: Castle, rooms: list[float]) -> float:
        """How well the castle is laid out for more of what the aim counts."""
        columns = range(COLUMNS)
        if aim.where == goals.SCORE_SHEET:
            reaches = [castle.top[column] + rooms[column] for column in columns]
            reaches += [level + 1.5 for level in _bridge_levels(castle)]
            height = max(reaches) - max(castle.top)
            return aim.unit * (
                height * (aim.scores(0) + aim.scores(3)) + aim.scores(4) * self._wishes(castle)
            )
        if aim.where == goals.ON_BRIDGES or aim.counts(BRIDGE):
            level = max(_bridge_levels(castle), default=0)
            higher_is_better = any(other.scores(0) for other in self._aims)
            return min(level, 2 if higher_is_better else 1) + 1.5 * sum(rooms[1::2])
        if aim.where == goals.WHOLE_CASTLE:
            if aim.counts(FLOOR):
                return sum(rooms) + 0.5 * any(_bridge_levels(castle))
            bare = [castle.floors(column) > 0 and not castle.crown[column] for column in columns]
            return 0.5 * min(2, sum(bare)) if aim.counts(ROOF) or aim.counts(BANNER) else 0
        cells = castle.cells
        if aim.where == goals.ONE_LEVEL:
            return 0.3 * any(_bridge_levels(castle)) + sum(
                aim.nearness(cells[column << 4 | aim.level])
                + 0.45 * (castle.top[column] < aim.level <= castle.top[column] + 1.5 * rooms[column])
                for column in columns
            )
        return max(
            sum(aim.nearness(cells[column << 4 | level]) for level in range(castle.top[column] + 1))
            + 0.5 * rooms[column]
            if castle.crown[column] != DRAGON
            else 0
            for column in columns
        )

    def _wishes(self, castle: Castle) -> float:
        """What the best two empty floors would give the next royals."""
        offers = [
            sum(wish_points(castle, self.game.wishes[royal], KING + royal, place) for royal in range(3))
            for place, cell in enumerate(castle.cells)
            if cell == FLOOR and castle.crown[place >> 4] != DRAGON
        ]
        return 0.4 * sum(sorted(offers)[-2:])


def _bridge_levels(castle: Castle) -> list[int]:
    """The highest at which each gap could take a bridge, for those that could."""
    levels = [min(castle.top[gap - 1], castle.top[gap + 1]) for gap in (1, 3, 5) if not castle.support[gap]]
    return [level for level in levels if level]


def tries(commission: challenges.Challenge, count: int) -> list[Try]:
    """The best first."""
    played = [Try(commission, random.Random(seed)).play() for seed in range(count)]
    return sorted(played, key=lambda one: (one.stars(), one.progress(2), one.game.score()), reverse=True)


def report(name: str, played: list[Try]) -> str:
    stars = Counter(one.stars() for one in played)
    counts = Counter(one.progress(2) for one in played)
    spread = " ".join(f"{count}:{times}" for count, times in sorted(counts.items()))
    spare = max((one.spare_turns for one in played if one.stars() == 3), default=0)
    return f"{name:20}  " + " ".join(f"{stars[star]:3}" for star in range(4)) + f"   {spare:11}   {spread}"


def compare_deals(entry: Entry, deals: int, count: int) -> None:
    [(_, words)] = entry.lines("deal", required=True)
    first = int(words[0])
    for deal in range(first, first + deals):
        words[0] = str(deal)
        print(report(f"{entry.name:14.14} {deal:5}", tries(towers.unsolved(entry), count)), flush=True)


def store(commission: challenges.Challenge, moves: bytes) -> None:
    """Replace its solution, which ends its entry."""
    turns = [turn.replace(" ", "_") for turn in towers_moves.written(towers.opened(commission), moves)]
    lines = "".join(f"solution {line.replace('_', ' ')}\n" for line in textwrap.wrap(" ".join(turns), 100))
    entry = re.compile(rf"^challenge {re.escape(commission.name)}\n(?:.+\n)*", re.MULTILINE)
    text = entry.sub(
        lambda match: re.sub(r"(?m)^solution .*\n", "", match[0]) + lines, SOURCE.read_text("utf-8")
    )
    SOURCE.write_text(text, "utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help="commissions (default: all)")
    parser.add_argument("--tries", type=int, default=40, help="for each (default: %(default)s)")
    parser.add_argument("--write", action="store_true", help="store the best try if it earns three stars")
    parser.add_argument(
        "--deals", type=int, metavar="N", help="report on N deals from its own, to choose one"
    )
    args = parser.parse_args()
    entries = {entry.name: entry for entry in read_entries(SOURCE, towers.KEYS)}
    if unknown := set(args.names) - set(entries):
        parser.error(f"no commission is called {min(unknown)!r}")
    if args.tries < 1:
        parser.error("--tries must be at least 1")
    print("Tries, by stars:        0   1   2   3   spare turns   by what the third star counts")
    unsolved = 0
    for name in args.names or entries:
        if args.deals:
            compare_deals(entries[name], args.deals, args.tries)
            continue
        commission = towers.unsolved(entries[name])
        played = tries(commission, args.tries)
        print(report(name, played), flush=True)
        if played[0].stars() < 3:
            unsolved += 1
        elif args.write:
            store(commission, bytes(played[0].moves))
    return 1 if unsolved else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Refusal as refusal:
        sys.exit(str(refusal))
