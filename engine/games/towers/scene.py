"""Puts a game of Flip Pick Towers together. What only some games need is loaded only for them."""

from engine.games.towers.options import levels
from engine.games.towers.screens.table import TowersTable
from engine.games.towers.seating import open_session
from engine.games.towers.views.view import View
from engine.save.shelf import LESSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf

SHEETS = ("masonry", "icons")


def open_scene(app: "App", shelf: "Shelf") -> TowersTable:
    """Imports come first, since each collects garbage, and making objects is slow for a while after that."""
    if not (shelf.challenge or shelf.flags & LESSON):
        from engine.games.towers.screens.whole_game import whole_game_table

        return whole_game_table(app, shelf)
    if not shelf.challenge:
        from engine.games.towers.screens.lesson import add_lesson
    session = open_session(app, shelf, True)
    table = TowersTable(session, View(app, session.game, levels(shelf.options)))
    if shelf.challenge:
        session.furnish(table)  # type: ignore[union-attr]
    else:
        add_lesson(table)
    return table
