"""A skimmed game is the game that the rules would have played."""

import random

import pytest

from engine.chance import Chance
from engine.games.towers.rules.game import GO_ON, PIXIE_DUST, STRIKE, Towers
from engine.games.towers.rules.skimming import skim
from tests.random_play import legal_moves
from tests.towers.test_rules import everything

SEATINGS = [(1, 0), (2, 0), (4, 3), (3, 3)]


def dealt(seats, computers, deal):
    game = Towers(seats, None, computers)
    game.deal(Chance(deal))
    return game


def random_moves(seats, computers, deal):
    """Strikes are put off, so that some games reach round 2."""
    game, chooser, moves = dealt(seats, computers, deal), random.Random(deal), bytearray()
    while not game.over:
        legal = legal_moves(game)
        moves.append(chooser.choice([move for move in legal if not STRIKE <= move < STRIKE + 3] or legal))
        game.play(moves[-1])
    return bytes(moves)


def judge(game, moves):
    """Play on as a session does. False at an illegal move."""
    for move in moves[game.played :]:
        if game.refusal(move):
            return False
        game.play(move)
    return True


def position(game):
    return everything(game) | {"_copies": None}


@pytest.mark.parametrize(("seats", "computers"), SEATINGS)
def test_any_part_of_a_game_ends_in_the_same_position(seats, computers):
    met, skimmed_to = set(), 0
    for deal in range(1, 7):
        moves = random_moves(seats, computers, deal)
        met.update(moves)
        for length in (*range(deal, len(moves), 7), len(moves)):
            slow, quick = dealt(seats, computers, deal), dealt(seats, computers, deal)
            assert skim(quick, moves[:length])
            skimmed_to = max(skimmed_to, quick.played)
            assert judge(slow, moves[:length]) and judge(quick, moves[:length])
            assert position(quick) == position(slow)
    assert {PIXIE_DUST, STRIKE} <= met and skimmed_to > 50 * seats


@pytest.mark.parametrize(("seats", "computers"), SEATINGS)
def test_a_changed_move_is_refused_exactly_when_the_rules_refuse_it(seats, computers):
    chooser, verdicts = random.Random(seats), []
    for deal in range(1, 5):
        whole = random_moves(seats, computers, deal)
        for _ in range(150):
            moves = bytearray(whole)
            at = chooser.randrange(len(moves))
            near = min(max(moves[at] + chooser.choice([-16, -1, 1, 16]), 0), 255)
            moves[at : at + chooser.randrange(2)] = chooser.choice([[], [near], [chooser.choice(whole)]])
            del moves[moves.find(GO_ON, at) + 2 * seats + 5 :]  # or a later move would give it away
            slow, quick = dealt(seats, computers, deal), dealt(seats, computers, deal)
            verdicts.append(judge(slow, moves))
            assert (skim(quick, bytes(moves)) and judge(quick, moves)) == verdicts[-1]
            assert not verdicts[-1] or position(quick) == position(slow)
    assert 50 < sum(verdicts) < 550
