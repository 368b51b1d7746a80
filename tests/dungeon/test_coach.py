"""The coach is fair, safe and strong."""

import copy
import random
from statistics import mean

import pytest

from engine.chance import Chance
from engine.games.dungeon.ai.coach import Coach
from engine.games.dungeon.rules.game import DOORS, FIRST_MONSTER, NOWHERE, Dungeon
from engine.play.adviser import HARD
from flipkeep.advice import finished_plan
from tests.random_play import LINE_LENGTH, legal_moves, play, random_game

both_modes = pytest.mark.parametrize("heroic", [False, True])


def advice(game, coach=None):
    coach = coach or Coach(game)
    coach.begin(0, HARD, 0)
    return finished_plan(coach)[0], coach.why


def coached(heroic, deal):
    """Yields the game at each position before its end, with the advice."""
    game = Dungeon(heroic)
    game.deal(Chance(deal))
    coach = Coach(game)
    while not game.over:
        move, why = advice(game, coach)
        yield game, move, why
        play(game, move)


def with_hidden_faces_shuffled(game, chooser):
    other = copy.deepcopy(game)
    for door in range(1, 5):
        places = [at for at, card in enumerate(game.cards) if DOORS[card] == door and not game.seen[card]]
        for place, source in zip(places, chooser.sample(places, len(places)), strict=True):
            other.cards[place] = game.cards[source]
            other.layout[game.layout.index(game.cards[place])] = game.cards[source]
    return other


@pytest.mark.parametrize(("heroic", "deals", "most"), [(False, 80, 10.8), (True, 40, 20)])
def test_it_wins_every_game_in_few_turns(heroic, deals, most):
    games = [list(coached(heroic, deal))[-1][0] for deal in range(80_001, 80_001 + deals)]
    assert all(game.won for game in games)
    for game in games if heroic else ():
        for key in range(1, 5):
            (row, column), (chest_row, chest_column) = (
                divmod(game.cards.index(at), 4) for at in (key, key + 4)
            )
            assert abs(row - chest_row) + abs(column - chest_column) == 1
    assert mean(game.turns for game in games) <= most


@both_modes
def test_hidden_faces_cannot_change_its_move(heroic):
    chooser = random.Random(0)
    changed = 0
    for deal in range(1, 9):
        for game, move, why in coached(heroic, deal):
            other = with_hidden_faces_shuffled(game, chooser)
            changed += other.cards != game.cards
            assert advice(other) == (move, why)
    assert changed > 50


@both_modes
def test_it_never_makes_a_flip_that_could_be_the_fourth_monster(heroic):
    for deal in range(1, 25):
        for game, move, _ in coached(heroic, deal):
            if game.monsters == 3 and move < 16 and not game.face_up[move]:
                card = game.cards[move]
                unseen = [
                    other for other in game.cards if DOORS[other] == DOORS[card] and not game.seen[other]
                ]
                assert max([card] if game.seen[card] else unseen) < FIRST_MONSTER


@both_modes
def test_from_any_position_its_move_is_legal_and_has_a_reason(heroic):
    for seed in range(30):
        game = Dungeon(heroic)
        coach = Coach(game)
        for _ in random_game(game, seed):
            if not game.over:
                before = copy.deepcopy(vars(game))
                move, why = advice(game, coach)
                assert move in legal_moves(game) and 0 < len(why) <= LINE_LENGTH
                assert vars(game) == before


def test_a_hint_gives_a_swap_as_its_reason_only_if_one_can_fill_a_frame():
    reasons = set()
    for deal in range(4):
        game = Dungeon()
        game.deal(Chance(deal))
        coach = Coach(game)
        while not game.over:
            coach.memory.recall(game)
            for move in legal_moves(game):
                coach.advise(move)
                after = copy.deepcopy(game)
                after.play(move)
                reasons.add(coach.purpose)
                if coach.purpose == b"A frame then lands on it.":
                    assert after.is_named(move)
                if coach.purpose == b"Its swap can fill a frame.":
                    assert after.must_swap()
                    assert not (after.face_up[after.named] and after.face_up[after.also_named])
            coach.begin(0, HARD, deal)
            game.play(finished_plan(coach)[0])
    assert {b"A frame then lands on it.", b"Its swap can fill a frame."} <= reasons


def test_with_three_monsters_up_it_hides_one_first():
    game = play(Dungeon(), 8, 9, 0x10, 0x10, 4, 10, 0x10)
    assert (game.monsters, game.first_flip) == (3, NOWHERE)
    assert advice(game) in [(place, b"Shut this monster back in.") for place in (8, 9, 10)]


@both_modes
def test_a_thought_that_was_dropped_leaves_no_trace(heroic):
    other = None
    for number, (game, move, why) in enumerate(coached(heroic, 5)):
        other = other or Coach(game)
        other.begin(0, HARD, 0)
        for _ in range(number % 7):
            other.think()
        assert advice(game, other) == (move, why)
