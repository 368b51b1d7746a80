"""Finds a commission a three-star solution, by playing it many times.

A try chooses each turn from the three cards and the castle alone, by a strategy of its own: a random
mix of a few tastes. So the share of fresh tries that earn three stars tells how hard the commission is for
someone who meets it cold. Later tries start from part of the best so far, as a person's would.
"""

import itertools
import math
import random
from collections.abc import Iterator

from engine.games.towers.assets import challenges as towers
from engine.games.towers.assets import moves as towers_moves
from engine.games.towers.modes import goals
from engine.games.towers.rules.castle import COLUMNS, WITH_TROLL, Castle
from engine.games.towers.rules.game import CHASE, CHOOSING, DONE, GO_ON, MARK, PLACING, TAKE, TURNS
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
    SPENT_BAG,
)
from engine.games.towers.rules.wishes import wish_points
from packer.challenges.source import Challenge

_FRESH_TRIES = 30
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
        self.needed = goals.needed(goal, star)
        self.is_limit = goals.is_limit(goal, star)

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
        feeds = not kind and self.counts(SPENT_BAG)
        helps = feeds or self.where == goals.LINES_SCORED or self.counts(BAG + kind)
        return self.worth * (self.unit * points + helps)


class Try:
    def __init__(self, commission: Challenge, chance: random.Random) -> None:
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

    def play(self, start: bytes = b"") -> "Try":
        """From the end of the turns in `start`."""
        game = self.game
        for move in start:
            game.play(move)
        self.moves += start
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

    def merit(self) -> tuple[int, float]:
        """Its stars, and how near it came to the rest."""
        missed = 0.0
        for star in range(3):
            over = self.progress(star) - (needed := goals.needed(self.goal, star))
            missed += max(0, over if goals.is_limit(self.goal, star) else -over) / (needed + 1)
        return self.stars(), -missed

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
        wants_strikes = any(aim.where == goals.STRIKES and not aim.is_limit for aim in self._aims)
        value = 0 if wants_strikes else -0.7 * castle.strikes**2
        promise = (
            tastes["room"] * sum(rooms)
            + tastes["empty"] * min(3, bytes(castle.cells).count(FLOOR))
            + tastes["powers"] * sum(castle.powers)
            + self._boxes(castle, turns_left)
        )
        for aim in self._aims:
            if aim.is_limit:  # an empty floor can still be filled, but no floor can be taken down
                dread = 4 / (1 + turns_left) if aim.counts(FLOOR) and not aim.counts(KING) else 5
                value -= aim.worth * dread * max(0, self.progress(aim.star) - aim.needed)
                continue
            if aim.where == goals.ONE_LEVEL:
                value += aim.worth * sum(map(aim.counts, castle.cells[aim.level :: 16]))
            else:
                value += aim.worth * aim.unit * min(self.progress(aim.star), aim.needed + 1)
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
        if aim.where > goals.SCORE_SHEET and aim.where != goals.KINDS:
            return _rare_shape(aim, castle, rooms)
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


def _rare_shape(aim: Aim, castle: Castle, rooms: list[float]) -> float:
    cells, top = castle.cells, castle.top
    empty = [place for place in range(COLUMNS << 4) if cells[place] == FLOOR]
    reaches = [top[column] + 0.7 * rooms[column] for column in range(COLUMNS)]
    if aim.where == goals.STRIKES:
        return -sum(rooms) - len(empty)
    if aim.where == goals.HIGHEST and aim.counts(BRIDGE):
        gaps = [gap for gap in (1, 3, 5) if not castle.support[gap]]
        return max(
            (sum(min(reaches[side], aim.needed + 1) for side in (gap - 1, gap + 1)) for gap in gaps),
            default=0,
        )
    if aim.where == goals.HIGHEST:
        return max(reaches) + 0.5 * max((place & 15 for place in empty), default=0)
    if aim.where == goals.TWO_TOWERS:
        return sum(min(reach, aim.needed + 1) for reach in sorted(reaches)[-2:])
    if aim.where == goals.TOWERS_WITH:
        homes = {place >> 4 for place in range(COLUMNS << 4) if aim.counts(cells[place])}
        return len(homes) + 0.8 * len({place >> 4 for place in empty} - homes)
    if aim.where == goals.STEPS:
        return sum(min(reaches[2 * n], n + 1) - 1.5 * abs(top[2 * n] - n - 1) for n in range(4))
    if aim.where == goals.MIRRORED:
        facing = [cells[(COLUMNS - 1 - (place >> 4)) << 4 | place & 15] for place in empty]
        return sum(0.7 if aim.counts(cell) else 0.25 if cell == FLOOR else 0.1 for cell in facing)
    return 0


def fresh_try(commission: Challenge, seed: int) -> Try:
    return Try(commission, random.Random(seed)).play()


def best_so_far(commission: Challenge) -> Iterator[Try]:
    """After each try, for ever."""
    best = fresh_try(commission, 0)
    for seed in itertools.count(1):
        yield best
        chance = random.Random(seed)
        moves = bytes(best.moves)
        turns = [at for at in range(1, len(moves)) if moves[at - 1] == GO_ON != moves[at]]
        kept = chance.choice(turns) if turns and seed >= _FRESH_TRIES else 0
        best = max(Try(commission, chance).play(moves[:kept]), best, key=Try.merit)
