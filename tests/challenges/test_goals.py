"""What each measure counts, and the commissions' stored solutions."""

import random

import pytest

from engine.games.towers.assets import challenges as towers
from engine.games.towers.assets import moves as towers_moves
from engine.games.towers.assets.measures import MEASURES
from engine.games.towers.modes import goals
from engine.games.towers.rules.game import DONE, Towers
from engine.games.towers.rules.pieces import (
    BAG,
    BANNER,
    BEANSTALK,
    BRIDGE,
    DRAGON,
    FLOOR,
    KING,
    QUEEN,
    ROOF,
    WINDOW,
)
from flipkeep.games.towers import solver
from packer import challenges

COMMISSIONS = challenges.load("towers")
# Of the castle below, counted from its picture. The wishes are daring, view and heights.
COUNTS = {
    **{"floors": 11, "windows": 4, "bags": 2, "royals": 3, "bridges": 1, "roofs": 1, "banners": 2},
    **{"dragons": 1, "windows on a level": 3, "royals on a level": 2, "floors on a level": 4},
    **{"windows in a tower": 2, "royals in a tower": 2, "floors on bridges": 2, "bags under dragons": 1},
    **{"royals under dragons": 2, "levels": 4, "beanstalk points": 5, "banner points": 5, "wish points": 10},
    **{"flag points": 4, "points": 34, "empty floors": 1, "eaten bags": 1, "lines": 7, "strikes": 0},
    **{"levels for a princess": 0, "levels for a bridge": 1, "mirrored pairs": 2, "towers with royals": 2},
    **{"floors in two towers": 2, "kinds in a tower": 4, "steps": 1},
}


@pytest.fixture(scope="module")
def game():
    """
    4  K
    3  K    Q    roof
    2  x    #    #    #      $ is a bag, x an eaten one, and # a window.
    1  $  ====   #    .      A dragon is on column 1.
    """
    game = Towers()
    castle = game.castle
    castle.draw(BRIDGE, 0x11)
    plan = {0: (BAG, BAG, KING, KING), 1: (WINDOW, QUEEN), 2: (WINDOW, WINDOW), 4: (FLOOR, WINDOW), 6: (BAG,)}
    for column, rooms in plan.items():
        for room in rooms:
            castle.draw(FLOOR, column << 4, 1)
            if room != FLOOR:
                castle.draw(room, column << 4 | castle.top[column])
    for piece, place, number in ((DRAGON, 2, 0), (BANNER, 0, 0), (BANNER, 0x60, 0), (DRAGON, 0, 0)):
        castle.draw(piece, place, number)
    castle.draw(ROOF, 0x20, 2)
    castle.draw(BEANSTALK, 0x40, 5)
    game.wishes[:3] = (8, 1, 2)  # daring, view, heights
    return game


def goal_of(*stars, ceiling=12):
    measures = [(MEASURES[name], number) for number, name in stars]
    return bytes([18, ceiling, *(n for m, k in measures for n in (m.where, m.what & 255, m.what >> 8, k))])


@pytest.mark.parametrize("name", MEASURES)
def test_a_measure_counts_what_it_says(game, name):
    assert goals.progress(goal_of((1, name)), 0, game, game.castle) == COUNTS[name]


def test_a_star_counts_only_with_those_before_it_and_under_the_ceiling(game):
    def stars(*wanted, **limits):
        return goals.stars_earned(goal_of(*wanted, **limits), game, game.castle)

    met, unmet = (4, "windows"), (3, "bags")
    assert [stars(unmet, met, met), stars(met, unmet, met), stars(met, met, unmet)] == [0, 1, 2]
    assert [stars(met, met, met, ceiling=4), stars(met, met, met, ceiling=3)] == [3, 0]


def test_a_limit_is_met_by_that_many_or_fewer(game):
    stars = [(goals.AT_MOST + most, "floors") for most in (12, 11, 10)]
    assert goals.stars_earned(goal_of(*stars), game, game.castle) == 2


def test_steps_rise_to_the_right_over_any_gaps():
    game = Towers()
    for column, floors in ((0, 3), (2, 1), (4, 2), (6, 4)):
        for _ in range(floors):
            game.castle.draw(FLOOR, column << 4, 1)
    assert goals.progress(goal_of((1, "steps")), 0, game, game.castle) == 3


def test_each_later_commission_asks_for_something_that_no_earlier_one_does():
    asked = [
        {(towers.measure_of(one.goal, star), goals.is_limit(one.goal, star)) for star in range(3)}
        for one in COMMISSIONS
    ]
    assert all(asked[index] - set().union(*asked[:index]) for index in range(24, 36))


def test_every_measure_fits_its_lines():
    for measure in MEASURES.values():
        assert len(f"*** {measure.label} {'19, max 9' if measure.limit else '99/99'}") <= 20


def test_there_are_enough_and_the_first_six_teach():
    assert len(COMMISSIONS) == 36
    assert [one.notes.count(b"\0") > 2 for one in COMMISSIONS[:7]] == [True] * 6 + [False]
    assert sum(one.goal[goals.LAST_TURN_AT] == 18 for one in COMMISSIONS) > len(COMMISSIONS) / 2


def test_every_stored_solution_earns_three_stars():
    for commission in COMMISSIONS:
        game = towers.opened(commission)
        assert goals.stars_earned(commission.goal, game, game.castle) == 0
        for move in commission.solution:
            assert game.refusal(move) is None
            game.play(move)
        assert game.over and goals.stars_earned(commission.goal, game, game.castle) == 3


def test_the_solver_plays_the_same_turn_whatever_lies_in_the_deck():
    honest, stacked = (solver.Try(COMMISSIONS[-1], random.Random(1)) for _ in range(2))
    for _ in range(8):
        unseen = slice(stacked.game.flipped, 56)
        stacked.game.decks[unseen] = stacked.game.decks[unseen][::-1]
        turn = honest.best_turn()
        assert stacked.best_turn() == turn
        stacked.game.decks[:] = honest.game.decks
        for one in (honest, stacked):
            one.replay(turn + bytes((DONE,)))
            towers_moves.run_on(one.game)
