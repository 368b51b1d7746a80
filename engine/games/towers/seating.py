"""Makes the rules that a shelf's options call for."""

from engine.games.towers.options import ONE_ROUND, levels
from engine.games.towers.rules.game import TURNS, Towers
from engine.play.adviser import PERSON


def new_game(options: "bytes | memoryview") -> Towers:
    seats = list(levels(options))
    game = Towers(len(seats))
    game.people = seats.count(PERSON)
    game.last_turn = TURNS if options[0] & ONE_ROUND else 0
    return game
