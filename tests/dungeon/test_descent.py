"""The rules of the Descent."""

import random

import pytest

from engine.chance import Chance
from engine.games.dungeon.ai.coach import Coach
from engine.games.dungeon.rules.descent import (
    CHARM,
    FEATHER,
    FIRST_RELICS,
    FLOORS,
    FLUTE,
    GLOVE,
    SPYGLASS,
    TAKE,
    TORCHES,
    USE,
    Descent,
)
from engine.games.dungeon.rules.game import DOORS, NOWHERE, Dungeon, swap
from engine.games.dungeon.rules.rewards import stars_of
from engine.play.adviser import HARD
from flipkeep.advice import finished_plan
from tests.random_play import check_refusals, legal_moves, play


def holding(*relics):
    """On the first floor, with each card at the place before its id."""
    game = Descent()
    game.relics[: len(relics)] = bytes(relics)
    game.held = len(relics)
    for relic in relics:
        game.uses[relic] += 1
    return game


def descend(game, run, chooser=None):
    """Yields each move, once played: the coach's, or with a chooser now and then a relic's."""
    game.deal(Chance(run))
    coach = Coach(game)
    while not game.over:
        relics = [move for move in range(USE, USE + FIRST_RELICS) if not game.refusal(move)]
        if game.on_stairs or game.aiming:
            move = legal_moves(game)[0]
        elif chooser and relics and chooser.random() < 0.3:
            move = chooser.choice(relics)
        else:
            coach.begin(0, HARD, 0)
            move = finished_plan(coach)[0]
        play(game, move)
        yield move


@pytest.fixture(scope="module")
def run():
    game = Descent()
    return game, list(descend(game, 2, random.Random(1)))


def test_a_run_is_five_floors_of_which_the_last_is_heroic(run):
    game, moves = run
    assert game.won and game.score() == game.turns <= TORCHES[0]
    again, floors = Descent(), {}
    again.deal(Chance(2))
    for move in moves:
        if again.on_stairs:
            assert legal_moves(again) == [TAKE, TAKE + 1] and again.offered(0) != again.offered(1)
        play(again, move)
        floors[bytes(again.layout)] = again.heroic
        if move in (TAKE, TAKE + 1):
            assert not any(again.seen) and again.named == NOWHERE
    assert again.floor == FLOORS - 1 and again.pairs() == 4
    assert list(floors.values()) == [False] * 4 + [True]


def test_a_run_replays_from_a_rewind(run):
    game, moves = run
    end = repr(vars(game))
    game.rewind(0)
    assert (game.floor, game.turns, game.held, game.heroic) == (0, 0, 0, False)
    assert repr(vars(play(game, *moves))) == end


def test_a_rewind_within_a_floor_goes_back_only_to_its_landing(run):
    game, moves = run
    end = repr(vars(game))
    game.rewind(len(moves) - 1)
    assert game.floor == FLOORS - 1 and moves[game.played - 1] == TAKE
    assert repr(vars(play(game, *moves[game.played :]))) == end


def test_the_run_is_lost_when_the_torch_is_out_and_not_before(run):
    needed, moves = run[0].turns, run[1]
    for torch in range(1, needed + 1):
        game = Descent(torch)
        game.deal(Chance(2))
        while not game.over:
            play(game, moves[game.played])
        assert (game.won, game.torch_left(), game.on_stairs) == (torch == needed, 0, False)


def test_a_run_number_keeps_its_floors_and_its_offers():
    game, first = Descent(), Dungeon()
    for number in (9, 7):
        game.deal(Chance(number))
    first.deal(Chance(7))
    assert game.layout == first.layout
    assert [game.offered(0), game.offered(1)] == [CHARM, GLOVE]


@pytest.mark.parametrize("seed", range(3))
def test_random_play_always_has_a_move_and_short_refusals(seed):
    check_refusals(Descent(), seed)


def test_a_run_offers_every_relic():
    game, offered = Descent(), set()
    game.deal(Chance(7))
    for game.floor in range(FLOORS - 1):
        offered |= {game.offered(0), game.offered(1)}
    assert len(offered) == FIRST_RELICS


def test_an_escape_earns_a_star_for_each_torch_that_would_have_lasted():
    game = Descent()
    assert not stars_of(game)
    game.won = True
    for game.turns, stars in ((46, 3), (47, 2), (49, 2), (50, 1), (54, 1)):
        assert stars_of(game) == stars


def test_no_move_of_a_relic_is_a_swap():
    swaps = {swap(one, other) for one in range(16) for other in range(one)}
    assert not swaps & {TAKE, TAKE + 1, *range(USE, USE + FIRST_RELICS)}


def test_the_spyglass_shows_the_four_doors_of_one_number():
    game = play(holding(SPYGLASS), USE + SPYGLASS, 2)
    assert [card for card in range(17) if game.seen[card]] == [c for c in range(17) if DOORS[c] == 3]
    assert not any(game.face_up) and (game.turns, game.held, game.revealed_at) == (0, 0, 2)


def test_the_glove_swaps_two_doors_without_a_turn():
    game = play(holding(GLOVE), USE + GLOVE, swap(0, 15))
    assert (game.cards[0], game.turns, game.must_swap()) == (16, 0, False)


def test_the_glove_moves_a_face_up_card_but_a_monsters_swap_does_not():
    game = play(holding(GLOVE), 0, 1, USE + GLOVE, swap(0, 15))
    assert (game.place_of(1), game.face_up[15], game.face_up[0], game.treasures) == (15, 1, 0, 2)
    play(game, game.named, 8)
    assert game.must_swap() and game.refusal(swap(15, 14))


def test_the_glove_can_make_the_last_pair():
    game = holding(GLOVE)
    game.floor, game.heroic = FLOORS - 1, True
    game.swaps_owed = 1
    play(game, swap(0, 15))
    for card in range(1, 9):
        game.turn_over(game.place_of(card))
    assert game.pairs() == 3 and play(game, USE + GLOVE, swap(0, 15)).won


def test_the_feather_gives_one_turn_with_no_gold_frames_that_burns_no_torch():
    game = play(holding(FEATHER), 0, 1, USE + FEATHER, 2, 3)
    assert game.torch_left() == TORCHES[0] - 1 and game.named != NOWHERE


def test_the_flute_shuts_every_monster_in():
    game = play(holding(FLUTE), 8, 9, 0x10, 0x10, USE + FLUTE)
    assert (game.monsters, game.swaps_owed, any(game.face_up)) == (0, 0, False)


def test_the_charm_opens_the_chests_of_face_up_keys_and_can_clear_a_floor():
    game = play(holding(CHARM, GLOVE, CHARM), 0, 1, USE + CHARM)
    assert [place for place in range(16) if game.face_up[place]] == [0, 1, 4, 5]
    assert game.relics[: game.held] == bytes((GLOVE, CHARM))
    game.named = NOWHERE
    assert play(game, 2, 3, USE + CHARM).on_stairs


@pytest.mark.parametrize("relic", range(FIRST_RELICS))
def test_a_relic_must_be_held_and_waits_for_the_end_of_a_turn(relic):
    assert b"do not have" in holding().refusal(USE + relic)
    assert b"Finish this turn" in play(holding(relic), 0).refusal(USE + relic)


@pytest.mark.parametrize("relic", [FEATHER, FLUTE, CHARM])
def test_a_relic_cannot_be_spent_on_nothing(relic):
    assert holding(relic).refusal(USE + relic)
