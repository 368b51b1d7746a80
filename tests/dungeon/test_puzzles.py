"""Each puzzle's par is the least, and the solver that proves it agrees with the rules."""

import copy

import pytest

from engine.games.dungeon.rules.game import NOWHERE, Dungeon
from engine.games.dungeon.setup import MOST_MOVES
from packer.challenges import load
from tests.random_play import legal_moves, play
from tools.dungeon.find_puzzles import endgames, traits
from tools.dungeon.solver import Solver, position_of

PUZZLES = load("dungeon")


def opened(puzzle):
    game = Dungeon(bool(puzzle.options[0]))
    game.layout[:] = puzzle.set_up
    game.rewind(0)
    return play(game, *puzzle.opening)


def traits_of(puzzle):
    game = opened(puzzle)
    return traits(Solver(game.heroic), position_of(game), puzzle.goal[0])


def after_a_turn(game):
    """Every game that one turn can lead to, by the rules alone."""
    for move in legal_moves(game):
        after = copy.copy(game)
        vars(after).update({name: each[:] for name, each in vars(game).items() if type(each) is bytearray})
        after.play(move)
        if after.over or (after.first_flip == NOWHERE and not after.swaps_owed):
            yield after
        else:
            yield from after_a_turn(after)


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.name)
def test_par_is_the_fewest_turns_that_win(puzzle):
    game = opened(puzzle)
    begun = game.turns
    assert Solver(game.heroic).par(position_of(game), 5) == puzzle.goal[0] >= 2
    assert play(game, *puzzle.solution).won and game.turns - begun == puzzle.goal[0]
    assert len(puzzle.opening) + 4 * puzzle.goal[0] <= MOST_MOVES  # any try at it fits its shelf


def test_the_puzzles_are_varied_and_grow_harder():
    found = [traits_of(puzzle) for puzzle in PUZZLES]
    assert len(found) >= 40
    assert sum(each.only_one for each in found) >= 20
    assert sum(each.wasted > 0 for each in found) >= 10
    assert sum(puzzle.options[0] for puzzle in PUZZLES) >= 8
    assert {each.par for each in found} == {2, 3, 4, 5}
    tens = [sum(each.difficulty for each in found[start : start + 10]) for start in range(0, 40, 10)]
    assert tens == sorted(tens)


def test_each_puzzle_has_a_brief_of_its_own_and_says_if_it_is_heroic():
    assert len({puzzle.brief for puzzle in PUZZLES}) == len(PUZZLES)
    assert all(puzzle.task.startswith("Heroic") == puzzle.options[0] for puzzle in PUZZLES)


def test_what_a_brief_claims_is_true():
    for puzzle in PUZZLES:
        brief, found = " ".join(puzzle.brief.split()), traits_of(puzzle)
        for wasted, claim in enumerate(
            ("No flip can be spared", "One flip must look", "Two flips must look")
        ):
            assert claim not in brief or found.wasted == wasted, puzzle.name
        assert "Only one first turn" not in brief or found.only_one, puzzle.name


@pytest.mark.parametrize("puzzle", [PUZZLES[0], PUZZLES[6], PUZZLES[7]], ids=lambda puzzle: puzzle.name)
def test_the_solver_knows_every_turn_that_the_rules_allow(puzzle):
    game = opened(puzzle)
    by_the_rules = {position_of(after) for after in after_a_turn(game) if after.won or not after.over}
    turns = list(Solver(game.heroic).turns(position_of(game), 99))
    assert {after for _, after in turns} == by_the_rules
    for moves, after in turns[::97]:
        assert position_of(play(copy.deepcopy(game), *moves)) == after


@pytest.mark.parametrize("heroic", [False, True])
def test_the_solvers_bound_never_falls_by_more_than_a_turn_at_a_time(heroic):
    """So it never overstates the turns that are needed, and cuts off no win."""
    solver = Solver(heroic)
    checked = 0
    for game, _ in endgames(3, heroic):
        position = position_of(game)
        for _, after in solver.turns(position, solver.bound(position) if heroic else 5):
            assert solver.bound(after) >= solver.bound(position) - 1
            checked += 1
    assert checked > 100
