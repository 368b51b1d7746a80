"""Makes the rules and the session that a shelf calls for."""

from engine.games.towers.modes.standard import StandardGame
from engine.games.towers.options import ONE_ROUND, TOURNAMENT_MODE, house_of, levels
from engine.games.towers.rules.game import TURNS, Towers
from engine.play.adviser import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.towers.modes.commission import Commission
    from engine.save.shelf import Shelf


def new_game(options: "bytes | memoryview", left: "Towers | None" = None) -> Towers:
    seats = list(levels(options))
    house = None
    if house_of(options):
        from engine.games.towers.rules.houses import House

        house = House(house_of(options))
    game = Towers(len(seats), house, len(seats) - seats.count(PERSON), left)
    game.last_turn = TURNS if options[0] & ONE_ROUND else 0
    return game


def open_session(app: "App", shelf: "Shelf") -> "StandardGame | Commission":
    """The game on that shelf. A long one is slow to replay, so each of its scenes leaves it to the next."""
    left = shelf.rules
    resumes = left and left.played == shelf.length > 0 and not shelf.challenge
    game = shelf.rules = new_game(shelf.options, left if resumes else None)
    if shelf.challenge:
        from engine.games.towers.modes.commission import Commission

        return Commission(game, shelf, app.saver)
    if game.people == game.seats == 1 and not (game.last_turn or game.house):
        from engine.games.towers.modes.solo import SoloGame

        return SoloGame(game, shelf, app.saver)
    if shelf.mode == TOURNAMENT_MODE:
        from engine.games.towers.tournament.match import Match

        return Match(game, shelf, app.saver)
    return StandardGame(game, shelf, app.saver)
