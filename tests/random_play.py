"""Seeded random games, and the checks that hold for the rules of any game."""

import random

from engine.chance import Chance

LINE_LENGTH = 32


def legal_moves(game):
    return [move for move in range(256) if not game.refusal(move)]


def random_game(game, seed):
    """Deal, then yield the moves so far at each position, from the set-up to the end."""
    chooser = random.Random(seed)
    game.deal(Chance(seed))
    moves = []
    yield moves
    while not game.over:
        moves.append(chooser.choice(legal_moves(game)))
        game.play(moves[-1])
        yield moves


def play_out(game, seed):
    *_, moves = random_game(game, seed)
    return moves


def play(game, *moves):
    for move in moves:
        assert game.refusal(move) is None, move
        game.play(move)
    return game


def check_refusals(game, seed):
    """Play goes on exactly until the game is over, and every refusal fits a line of the screen."""
    for moves in random_game(game, seed):
        refusals = {game.refusal(move) for move in range(256)}
        assert (None in refusals) != game.over
        assert game.played == len(moves)
        assert game.revealed_at <= game.played
        for text in refusals - {None}:
            assert 0 < len(text) <= LINE_LENGTH, text
            assert text.decode("ascii").isprintable()


def check_rewinding(game, seed, position):
    """Undo as the device does it: rewind, then play the moves again up to the one wanted."""
    chooser = random.Random(seed)
    positions = []
    for moves in random_game(game, seed):
        positions.append(position(game))
        if game.over or chooser.random() < 0.1:
            earlier = chooser.choice([chooser.randint(0, len(moves)), max(len(moves) - 1, 0)])
            for wanted in (earlier, len(moves)):
                game.rewind(wanted)
                assert game.played <= wanted
                play(game, *moves[game.played : wanted])
                assert position(game) == positions[wanted]
