"""The load that comes before a match, and again after it."""

from engine.games.towers.seating import new_game, open_session
from engine.games.towers.tournament.meeting import Meeting
from engine.games.towers.tournament.verdict import Ending

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf


SHEETS = ("masonry",)


def open_scene(app: "App", shelf: "Shelf") -> "Meeting | Ending":
    """A shelf that is not saved stands for the match that is to come."""
    if not shelf.kept:
        return Meeting(app, shelf, new_game(shelf.options))
    session = open_session(app, shelf)
    return Ending(app, session, session.game)
