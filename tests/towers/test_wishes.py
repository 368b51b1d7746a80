"""The twelve wishes. Each case is a castle and what its Kings score together, by the rules."""

import pytest

from engine.games.towers.rules.pieces import KING, QUEEN
from engine.games.towers.rules.wishes import wish_points
from flipkeep.games.towers.words import WISHES
from tests.towers.sketch import at, sketch

CASES = {
    "solitude": [
        ({1: "K"}, 3),
        ({1: "K Q P", 3: "K"}, 6),
        ({1: "K . K"}, 0),
        ({1: ". " * 10 + "K K"}, 0),
    ],
    "view": [
        ({1: "# K #"}, 0),
        ({1: ". K", 3: "# $", 7: ". #"}, 3),
        ({1: "# #", 2: "bridge1 #", 3: ". K", 7: ". # dragon"}, 9),
    ],
    "heights": [
        ({1: "K"}, 1),
        ({1: ". K"}, 1),
        ({1: ". . K"}, 2),
        ({1: ". " * 11 + "K"}, 6),
        ({2: "bridge4 K"}, 3),
    ],
    "treasure": [
        ({1: "K", 3: "$"}, 0),
        ({1: "$ K x # $"}, 2),
        ({1: "K K $ dragon"}, 2),
    ],
    "shelter": [
        ({1: "K . K roof"}, 8),
        ({1: "K dragon", 3: ". roof"}, 0),
        ({2: "bridge1 K roof"}, 4),
    ],
    "garden": [
        ({1: "K", 3: "stalk7"}, 0),
        ({1: ". . K stalk3"}, 4),
        ({1: ". . . K stalk3"}, 0),
        ({1: "K K K stalk2"}, 8),
        ({1: ". stalk7", 2: "bridge1 K", 3: ". stalk5"}, 0),
    ],
    "pageant": [
        ({1: "K", 3: ". banner"}, 0),
        ({1: "K K banner dragon"}, 6),
    ],
    "company": [
        ({1: "K Q"}, 0),
        ({1: "K", 3: "$", 5: "Q", 7: "P"}, 4),
        ({1: "K", 7: "K"}, 4),
        ({1: ". K", 2: "bridge1 Q", 3: "P"}, 2),
    ],
    "daring": [
        ({1: "K dragon"}, 5),
        ({1: "K roof", 3: ". dragon"}, 0),
        ({1: "K x"}, 0),
    ],
    "crossing": [
        ({1: ". K", 2: "bridge2", 6: "bridge2"}, 6),
        ({1: ". K", 2: "bridge1 .", 6: "bridge3"}, 0),
        ({2: "bridge1 K", 6: "bridge2"}, 3),
    ],
    "family": [
        ({1: "K Q", 3: "P"}, 0),
        ({1: "K K K"}, 0),
        ({1: "P . K Q"}, 5),
        ({1: "K Q P K"}, 10),
    ],
    "quiet": [
        ({1: ". K ."}, 5),
        ({1: ". K . K . dragon"}, 10),
        ({1: "K ."}, 0),
        ({1: ". K"}, 0),
        ({1: ". K roof"}, 0),
        ({1: "x K .", 3: ". K #", 5: "Q K ."}, 0),
        ({2: "bridge2 K ."}, 0),
        ({1: ". " * 11 + "K", 2: "bridge1 ."}, 0),
    ],
}


def test_every_wish_has_cases():
    assert tuple(CASES) == WISHES


@pytest.mark.parametrize(
    ("wish", "towers", "points"), [(wish, *case) for wish, cases in CASES.items() for case in cases]
)
def test_wish(wish, towers, points):
    castle = sketch(towers)
    kings = [place for place, piece in enumerate(castle.cells) if piece == KING]
    assert sum(wish_points(castle, WISHES.index(wish), KING, place) for place in kings) == points


@pytest.mark.parametrize("wish", range(12))
def test_a_royal_is_worth_the_same_before_it_is_drawn(wish):
    castle = sketch({1: "K . . . P $ banner roof stalk3", 3: ". . #", 4: "bridge3", 5: ". . Q"})
    before = wish_points(castle, wish, QUEEN, at(1, 3))
    castle.draw(QUEEN, at(1, 3))
    assert wish_points(castle, wish, QUEEN, at(1, 3)) == before == [3, 3, 2, 1, 4, 4, 3, 2, 0, 3, 5, 5][wish]
