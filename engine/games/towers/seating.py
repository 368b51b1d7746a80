"""Makes the rules that a shelf's options call for."""

from engine.games.towers.options import ONE_ROUND, house_of, levels
from engine.games.towers.rules.game import TURNS, Towers
from engine.play.adviser import PERSON


def new_game(options: "bytes | memoryview") -> Towers:
    seats = list(levels(options))
    house = None
    if house_of(options):
        from engine.games.towers.rules.houses import House

        house = House(house_of(options))
    game = Towers(len(seats), house)
    game.people = seats.count(PERSON)
    game.last_turn = TURNS if options[0] & ONE_ROUND else 0
    return game
