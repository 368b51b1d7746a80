"""Makes the rules and the sheet that a shelf's options call for."""

from engine.games.towers.options import ONE_ROUND, levels
from engine.games.towers.rules import TURNS, Towers
from engine.games.towers.view import View
from engine.play.adviser import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.keep import Shelf


def new_game(shelf: "Shelf") -> Towers:
    seats = levels(shelf.options)
    game = Towers(len(seats))
    game.people = list(seats).count(PERSON)
    game.last_turn = TURNS if shelf.options[0] & ONE_ROUND else 0
    return game


def new_view(app: "App", game: Towers, with_wishes: bool = True) -> View:
    view = View(app, game)
    if app.canvas.height >= 160:
        from engine.games.towers.margins import add_margins

        add_margins(view, with_wishes)
    return view
