"""Makes the rules that a shelf's options call for."""

from engine.games.towers.options import ONE_ROUND, levels
from engine.games.towers.rules.game import TURNS, Towers
from engine.play.adviser import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.keep import Shelf


def new_game(shelf: "Shelf") -> Towers:
    seats = levels(shelf.options)
    game = Towers(len(seats))
    game.people = list(seats).count(PERSON)
    game.last_turn = TURNS if shelf.options[0] & ONE_ROUND else 0
    return game
