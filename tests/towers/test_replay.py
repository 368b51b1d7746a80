"""The quick replay agrees with `refusal` and `play`, on good moves and on bad."""

import random

import pytest

from engine.chance import Chance
from engine.games.towers.rules.game import CHASE, DONE, GO_ON, MARK, MARKING, PIXIE_DUST, STRIKE, TAKE, Towers
from engine.games.towers.rules.replay import Replay
from tests.random_play import play_out
from tests.towers.sketch import bytes_of

_SEATS = [(1, 0), (2, 0), (4, 3)]


def continued(seats, computers, seed, moves, quickly):
    """How many moves the replay made, and the game as it stands before the first bad move."""
    game = Towers(seats, None, computers)
    game.deal(Chance(seed))
    if quickly:
        Replay(game, moves)
    skipped = game.played
    for move in moves[skipped:]:
        if game.refusal(move):
            break
        game.play(move)
    state = [game.played, game.revealed_at, game.stage, game.over, game.won, game.dragon_due, game.round]
    state += [game.turns_done, game.flipped, game.cards, game.windows, game.totals]
    state += [game.sheets[: game.rounds_scored], [bytes_of(castle) for castle in game.castles]]
    if game.stage <= MARKING:
        state += [game.seat, game.begun_at, game.piece, game.number, game.resource, game.pixie_boxes]
        state += [game.took[: game.seat], game.flags_on_offer(game.seat), bytes_of(game.before[game.seat])]
    return skipped, state


def check(seats, computers, seed, moves):
    skipped, state = continued(seats, computers, seed, moves, True)
    assert state == continued(seats, computers, seed, moves, False)[1], (seed, moves)
    whole_turns = moves.rfind(GO_ON) + 1
    assert skipped == (whole_turns if state[0] >= whole_turns else 0), (seed, moves)


@pytest.mark.parametrize(("seats", "computers"), _SEATS)
def test_it_makes_every_whole_turn_of_a_good_game(seats, computers):
    for seed in range(6):
        moves = bytes(play_out(Towers(seats, None, computers), seed))
        for length in [*range(seed, len(moves), 7 * seats), len(moves)]:
            check(seats, computers, seed, moves[:length])
        check(seats, computers, seed, moves + bytes((GO_ON,)))


@pytest.mark.parametrize(("seats", "computers"), _SEATS)
def test_it_leaves_a_game_with_a_bad_move_to_the_engine(seats, computers):
    """Each game stops soon after its change, or a later move would nearly always give it away."""
    chooser = random.Random(seats)
    kinds = (TAKE, STRIKE, MARK, PIXIE_DUST, CHASE, DONE, GO_ON, 0, 255)
    for seed in range(24 // seats):
        good = bytes(play_out(Towers(seats, None, computers), seed))
        for _ in range(60):
            at = chooser.randrange(len(good))
            moves = bytearray(good[: good.find(GO_ON, at) + 1])
            near = (moves[at] + chooser.choice((-16, -3, -1, 1, 3, 16))) % 256
            new = chooser.choice(([], [near], [near], [chooser.choice(kinds)], [PIXIE_DUST, moves[at]]))
            moves[at : at + chooser.randrange(2)] = new
            check(seats, computers, seed, bytes(moves))
