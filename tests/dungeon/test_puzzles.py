"""Each puzzle's par is the least, and the solver that proves it agrees with the rules."""

import copy
from functools import cache

import pytest

from engine.games.dungeon.assets.challenges import opened
from engine.games.dungeon.rules.game import NOWHERE
from engine.games.dungeon.setup import MOST_MOVES
from flipkeep.games.dungeon.solver import Solver, position_of
from packer.challenges import load
from tests.random_play import legal_moves, play
from tools.dungeon.find_puzzles import endgames, traits

PUZZLES = load("dungeon")
TWISTS = [1 << bit for bit in range(8)]


@cache
def traits_of(puzzle):
    game = opened(puzzle)
    return traits(Solver(game.heroic, game.twists), position_of(game), puzzle.goal[0])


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
    assert Solver(game.heroic, game.twists).par(position_of(game), 5) == puzzle.goal[0] >= 2
    assert play(game, *puzzle.solution).won and game.turns - begun == puzzle.goal[0]
    assert len(puzzle.opening) + 4 * puzzle.goal[0] <= MOST_MOVES  # any try at it fits its shelf


def test_the_puzzles_are_varied_and_grow_harder():
    found = [traits_of(puzzle) for puzzle in PUZZLES]
    assert len(found) == 64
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


def test_each_twist_is_taught_alone_in_two_turns_and_changes_the_answer():
    taught = 0
    for puzzle in PUZZLES[42:]:
        game, par = opened(puzzle), puzzle.goal[0]
        assert game.twists and (not game.twists & ~taught or par == 2 and game.twists.bit_count() == 1)
        taught |= game.twists
        for without in [game.twists & ~twist for twist in TWISTS if twist & game.twists]:
            solvers = Solver(False, game.twists), Solver(False, without)
            firsts = [
                {moves[:2] for moves, _ in each.winning_turns(position_of(game), par)} for each in solvers
            ]
            assert firsts[0] != firsts[1], puzzle.name
    assert taught.bit_count() >= 6


@pytest.mark.parametrize("twists", [0, *TWISTS, 0xFF])
def test_the_solver_knows_every_turn_that_the_rules_allow_and_its_bound_cuts_off_no_win(twists):
    """A bound that falls by at most one in a turn, and is 0 for a win, never overstates the turns needed."""
    heroic = twists in (0, 8, 32)
    games = [copy.deepcopy(game) for game, _ in endgames(3, heroic, twists)][-4::3]
    for game in games + [last_turn(puzzle) for puzzle in PUZZLES if puzzle.options[1] == twists > 0][:1]:
        solver = Solver(game.heroic, twists)
        position = position_of(game)
        by_the_rules = [after for after in after_a_turn(game) if after.won or not after.over]
        turns = list(solver.turns(position, 99))
        assert any(after.won for after in by_the_rules) == any(not solver.bound(after) for _, after in turns)
        if len(turns[0][0]) == 1:  # a first flip wins, so the solver looks no further
            assert play(copy.deepcopy(game), *turns[0][0]).won
            continue
        assert {after for _, after in turns} == {position_of(after) for after in by_the_rules}
        assert all((not solver.bound(position_of(after))) == after.won for after in by_the_rules)
        assert min(solver.bound(after) for _, after in turns) >= solver.bound(position) - 1
        for moves, after in turns[::97]:
            assert position_of(play(copy.deepcopy(game), *moves)) == after


def last_turn(puzzle):
    game = opened(puzzle)
    return play(game, *puzzle.solution[: -2 + sum(move < 16 for move in puzzle.solution) % 2])
