"""Ways into and through games that several tests share."""

import random

from engine.chance import Chance
from engine.games.towers.rules.game import GO_ON, Towers
from tests.random_play import legal_moves

DUNGEON = "Dungeon Flip"
TOWERS = "Flip Pick Towers"
KEYS = ["up", "down", "left", "right", "a", "b", "start", "select"]


def seats(*sitters):
    names = {"p": "Person", "e": "Easy computer", "n": "Normal computer", "h": "Hard computer"}
    return {f"Seat {seat}": names[sitter] for seat, sitter in enumerate(sitters, 1)}


def begin(hands, game, deal, options=None):
    """As if the engine had chosen that deal, so that the game is clean."""
    hands.app.new_deal = lambda: deal
    hands.start(game, 0, options)
    del hands.app.new_deal
    hands.go_on()
    return hands.table.game


def play_moves(hands, count):
    """That many of the coach's moves, or of a computer player's turns."""
    for _ in range(count):
        hands.make(hands.advice())
        hands.go_on()


def play_randomly(hands, seed, turns=None):
    """Random legal moves by the buttons, to the end. Returns the people's moves."""
    chooser = random.Random(seed)
    made = []
    hands.go_on()
    while not hands.table.game.over and len(made) != turns:
        made.append(chooser.choice(legal_moves(hands.table.game)))
        hands.make(made[-1:])
        hands.go_on()
    return made


def stored_moves(hands):
    shelf = hands.table.session.shelf
    return list(shelf.moves[: shelf.length - shelf.folded])


def towers_after(deal, seat_count, moves):
    """The rules' own result for the seats' moves."""
    game = Towers(seat_count)
    game.deal(Chance(deal))
    for move in [*moves, None]:
        while not game.refusal(GO_ON):
            game.play(GO_ON)
        if move is not None:
            assert game.refusal(move) is None
            game.play(move)
    return game


def follow_lesson(hands):
    while hands.table.session.in_lesson():
        if hands.app.screen is hands.table:
            hands.make([hands.table.session.advised()])
        else:
            hands.press("a")


def leave(hands):
    """From a game or its end to the first screen."""
    hands.press("up a" if hands.table.game.over else "start up a")
    hands.take_trophies()
    assert hands.screen == "Home"
