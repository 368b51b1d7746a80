"""The seven lines of the score sheet."""

import pytest

from engine.games.towers.rules.pieces import ROOF
from engine.games.towers.rules.scoring import score
from flipkeep.games.towers.words import LINES, WISHES
from tests.towers.sketch import at, table


def sheet(game, seat=0):
    game.windows[:] = [castle.count_windows() for castle in game.castles]
    lines = [0] * game.lines
    total = score(game, seat, game.castles[seat], lines)
    assert total == sum(lines) == score(game, seat, game.castles[seat])
    return dict(zip(LINES[: game.lines], lines, strict=True))


def test_bare_foundations_score_nothing():
    assert set(sheet(table([])).values()) == {0}


@pytest.mark.parametrize(
    ("towers", "line", "points"),
    [
        ({1: ". . roof", 3: ". . . dragon"}, "tower", 3),
        ({1: ". . .", 2: "bridge3", 3: ". . ."}, "tower", 3),
        ({1: ". . .", 2: "bridge3 . .", 3: ". . ."}, "tower", 5),
        ({1: "stalk7", 5: ". stalk2"}, "beanstalks", 9),
        ({1: "$ x $", 7: "$ dragon"}, "gold", 6),
        ({1: ". banner K # roof", 3: ". . . ."}, "banners", 3),
        ({2: "bridge4 . . banner", 5: ". banner dragon"}, "banners", 3),
    ],
)
def test_line(towers, line, points):
    assert sheet(table([], towers))[line] == points


def test_each_royal_scores_its_own_wish():
    game = table([], {1: "K . Q . . . . P roof", 3: "#"})
    game.wishes[:3] = [WISHES.index(wish) for wish in ("view", "heights", "shelter")]
    assert sheet(game)["royals"] == 3 + 2 + 4


def test_flags_score_two_each():
    game = table([], {1: "."})
    game.castle.draw(ROOF, at(1), 3)
    assert sheet(game)["flags"] == 6


@pytest.mark.parametrize(
    ("counts", "points"),
    [
        ([3, 3, 1, 0], [2, 2, 2, 0]),
        ([4, 3, 2, 1], [2, 2, 0, 0]),
        ([1, 2, 2, 5], [0, 2, 2, 2]),
        ([1, 3, 3, 3], [2, 2, 2, 2]),
        ([2, 0], [2, 0]),
        ([0, 0], [0, 0]),
    ],
)
def test_windows_reward_the_two_highest_different_counts(counts, points):
    game = table([], *({1: "# " * count} for count in counts))
    assert [sheet(game, seat)["windows"] for seat in range(game.seats)] == points


@pytest.mark.parametrize(("second_round", "points"), [(False, [0, 2, 2, 2]), (True, [0, 0, 0, 2])])
def test_one_seat_needs_one_window_and_then_three(second_round, points):
    for count, expected in enumerate(points):
        game = table([], {1: "# " * count})
        game.round = int(second_round)
        assert sheet(game)["windows"] == expected
