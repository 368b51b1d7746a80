"""The load that comes before a match, and again after it."""

from engine.games.towers.seating import new_game
from engine.games.towers.tournament.meeting import Meeting
from engine.games.towers.tournament.verdict import Ending
from engine.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf


def open_scene(app: "App", shelf: "Shelf") -> "Meeting | Ending":
    """A shelf that is not saved stands for the match that is to come."""
    game = new_game(shelf.options)
    return Ending(app, Session(game, shelf, app.saver), game) if shelf.kept else Meeting(app, shelf, game)
