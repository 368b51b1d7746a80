"""Fits the weights of Flip Pick Towers' computer players by self-play, and rewrites assets/weights.txt.

Run it as `pypy3 -m tools.fit_towers`. The same table and arguments always give the same new table.

A player only ever compares choices in one turn, so that is what is fitted. Beside each game, twins
make a different choice and then play on with the same cards, which cancels most of the luck. The
difference in their features is regressed on the difference in what follows: TD(lambda) on pairs.
"""

from __future__ import annotations

import tools.pypy  # noqa: F401  # isort: skip

import argparse
import io
import random
import statistics
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from engine.chance import Chance
from engine.games.towers.castle import Castle
from engine.games.towers.outlook import Outlook
from engine.games.towers.pieces import PAD_BOXES
from engine.games.towers.player import Player
from engine.games.towers.rules import GO_ON, LAST_STRIKE, MARKING, TURNS, Towers
from engine.games.towers.weights import BOX, BOX_START, POINT, STRIKES, WEIGHTS, WISH_WEIGHTS
from packer import players
from packer.players import KNOTS, ROWS
from tools.least_squares import LeastSquares

#: No deal from here on is used for measuring strength.
FIRST_DEAL = 1_000_000
DEALS_A_SEED = 100_000

_TWINS = 7  # of each game
_LONGEST_TWIN = 18  # decisions
_WHIMS = (1, 2, 5, 12)  # in points: one of these makes a twin's first choice
_LAMBDA = 0.4
_MEMORY = 0.8  # what earlier batches still count for, after each new one
_CAUTION = 100.0  # holds a weight at its last value, as firmly as this many samples
_SMOOTHNESS = 400.0  # and makes it change by as much as it does at the knots on either side
_STRUCK_OUT = STRIKES + LAST_STRIKE  # this weight is large and seldom seen, so it is held less firmly
_DIGITS = 1 + WEIGHTS + 3 * WISH_WEIGHTS  # of 16 bits, in `Features`

Table = list[list[float]]  # by row and knot


class Step(NamedTuple):
    """A position just after a decision."""

    turn: int
    features: dict[int, int]  # by row, where not 0
    value: float  # the final total that the weights expect, but for a constant of the turn


class Features(Outlook):
    """Finds a castle's features with the board's own evaluation, which is linear in the weights.

    Each weight is a power of two, far from the others. The worth then holds each feature as one digit.
    """

    def __init__(self, game: Towers) -> None:
        super().__init__(game)
        units: Any = [1 << 16 * digit for digit in range(1, _DIGITS)]
        self.weights = units[:WEIGHTS]
        self.wish_weights = [units[WEIGHTS + royal * WISH_WEIGHTS :][:WISH_WEIGHTS] for royal in range(3)]

    def measure(self, player: Outlook, castle: Castle) -> tuple[float, dict[int, int]]:
        """What `castle` would win in the scorings to come as it stands, and its features by row.

        `player` must have studied this turn.
        """
        self.shown, self.scorings, self.castle = player.shown, player.scorings, castle
        digits = struct.unpack(f"<{_DIGITS}H", self.weigh().to_bytes(2 * _DIGITS, "little"))
        features = {row: digits[1 + row] for row in range(WEIGHTS) if digits[1 + row]}
        for royal in range(3):
            for at in range(WISH_WEIGHTS):
                if count := digits[1 + WEIGHTS + royal * WISH_WEIGHTS + at]:
                    features[WEIGHTS + self.game.wishes[royal] * WISH_WEIGHTS + at] = count
        for column, boxes in enumerate(PAD_BOXES):
            for left in range(boxes - castle.pad[column], boxes):
                row = BOX + BOX_START[column] + left
                features[row] = features.get(row, 0) + 1
        return digits[0] / POINT, features


class Learner(Player):
    """Plays by a table that is not on the drive, with as much whim as it is told."""

    def __init__(self, game: Towers, table: Table, chooser: random.Random) -> None:
        super().__init__(game)
        self.file = io.BytesIO(players.pack(table, [[0.0] * WEIGHTS]))
        self._table = table
        self._chooser = chooser
        self._features = Features(game)
        self.noise = 0

    def whim(self) -> int:
        return int(self._chooser.random() * self.noise * POINT) if self.noise else 0

    def decide(self, noise: int = 0) -> bytes:
        self.noise = noise
        self.begin(0, 0, 0)
        while not self.think():
            pass
        return bytes(self.plan[: self.length])

    def make(self, plan: bytes) -> Step:
        """Play a plan, and run on to the next decision."""
        game = self.game
        for move in plan:
            game.play(move)
        turn = TURNS * game.round + game.turns_done + (not game.dragon_due)
        points, features = self._features.measure(self, game.castle)
        value = game.totals[0] + points
        for knot, share in players.shares(turn):
            value += share * sum(self._table[row][knot] * count for row, count in features.items())
        self.run_on()
        return Step(turn, features, value)

    def run_on(self) -> None:
        while self.game.stage > MARKING and not self.game.over:
            self.game.play(GO_ON)

    def replay(self, plans: Sequence[bytes]) -> None:
        self.game.rewind(0)
        self.run_on()
        for plan in plans:
            for move in plan:
                self.game.play(move)
            self.run_on()


def study_deal(deal: int, learner: Learner, chooser: random.Random, fit: LeastSquares) -> int:
    """Play a deal and its twins, add what they show to `fit`, and return the main game's total."""
    game = learner.game
    game.deal(Chance(deal))
    learner.run_on()
    plans, moments, main = [], [], {}
    while not game.over:
        moments.append((game.round, game.flipped, game.dragon_due))
        plans.append(learner.decide())
        main[moments[-1]] = learner.make(plans[-1])
    total = game.totals[0]

    for _ in range(_TWINS):
        start = chooser.randrange(len(plans))
        learner.replay(plans[:start])
        plan = learner.decide(chooser.choice(_WHIMS))
        if plan == plans[start]:
            plan = learner.decide(_WHIMS[-1])
        if plan == plans[start]:
            continue
        pairs = [(learner.make(plan), main[moments[start]])]
        # Near the end of the main game there is no value left to compare, so the twin plays to its own end.
        while not game.over and (len(pairs) < _LONGEST_TWIN or start + len(pairs) + 1 >= len(plans)):
            moment = game.round, game.flipped, game.dragon_due
            step = learner.make(learner.decide())
            if moment in main:  # a dragon may leave one of the two alone
                pairs.append((step, main[moment]))
        _add_pairs(pairs, game.totals[0] - total if game.over else None, fit)
    return total


def _add_pairs(pairs: list[tuple[Step, Step]], lead_at_end: int | None, fit: LeastSquares) -> None:
    """From the last pair back, regress on how far the twin turned out to be ahead."""
    if lead_at_end is None:
        twin, main = pairs.pop()
        lead = twin.value - main.value
    else:
        lead = lead_at_end
    for twin, main in reversed(pairs):
        expected = twin.value - main.value
        difference = dict(twin.features)
        for row, count in main.features.items():
            difference[row] = difference.get(row, 0) - count
        terms = [
            (knot * ROWS + row, share * count)
            for knot, share in players.shares(twin.turn)
            for row, count in sorted(difference.items())
            if count
        ]
        fit.add(terms, lead - expected)
        lead = _LAMBDA * lead + (1 - _LAMBDA) * expected


def improve(table: Table, fit: LeastSquares) -> None:
    """Move the weights to where the samples and the two priors agree best."""
    priors = fit.copy()
    for at in range(ROWS * len(KNOTS)):
        firmness = 0.05 if at % ROWS == _STRUCK_OUT else 1
        priors.add([(at, 1)], 0, firmness * _CAUTION)
        if at >= ROWS:
            priors.add([(at - ROWS, -1), (at, 1)], 0, firmness * _SMOOTHNESS)
    changes = priors.solve()
    for at, change in enumerate(changes):
        table[at % ROWS][at // ROWS] += change
    fit.shift(changes)
    fit.fade(_MEMORY)


def write_table(table: Table, path: Path) -> None:
    """Replace the numbers, and keep the names and comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    for index, row in enumerate(players.read_weights(path)):
        _, semicolon, comment = lines[row.line].partition(";")
        numbers = "".join(f"{round(value, 2) + 0.0:8.2f}" for value in table[index])
        lines[row.line] = f"{row.name:<36}{numbers}  {semicolon}{comment}".rstrip()
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--table", type=Path, default=players.WEIGHTS_SOURCE, help="to start from and rewrite"
    )
    parser.add_argument("--seed", type=int, default=0, help="chooses the deals and the twins (default: 0)")
    parser.add_argument("--batches", type=int, default=10, help="times to refit (default: 10)")
    parser.add_argument("--deals", type=int, default=500, help="in each batch (default: 500)")
    args = parser.parse_args(arguments)
    if args.seed < 0 or args.batches < 1 or not 0 < args.deals * args.batches <= DEALS_A_SEED:
        parser.error(f"--seed cannot be negative, and the batches must hold from 1 to {DEALS_A_SEED} deals")

    table = [row.values for row in players.read_weights(args.table)]
    chooser = random.Random(args.seed)
    fit = LeastSquares(ROWS * len(KNOTS))
    for batch in range(args.batches):
        learner = Learner(Towers(), table, chooser)
        first = FIRST_DEAL + args.seed * DEALS_A_SEED + batch * args.deals
        totals = [study_deal(deal, learner, chooser, fit) for deal in range(first, first + args.deals)]
        print(f"Batch {batch + 1}: a mean of {statistics.fmean(totals):.1f} before the refit", flush=True)
        improve(table, fit)
        write_table(table, args.table)


if __name__ == "__main__":
    main()
