"""Puts a game of Flip Pick Towers together. What only some games need is loaded only for them."""

from engine.games.towers.options import levels
from engine.games.towers.screens.table import TowersTable
from engine.games.towers.seating import open_session
from engine.games.towers.views.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf

SHEETS = ("masonry", "icons")


def open_scene(app: "App", shelf: "Shelf") -> TowersTable:
    seats = levels(shelf.options)
    session = open_session(app, shelf, True)
    view = View(app, session.game, seats)
    if shelf.challenge:
        table = TowersTable(session, view)
        session.furnish(table)  # type: ignore[union-attr]
    elif session.in_lesson():
        from engine.games.towers.screens.lesson import add_lesson

        table = TowersTable(session, view)
        add_lesson(table)
    else:
        from engine.games.towers.screens.whole_game import whole_game_table

        table = whole_game_table(session, view, seats)
    return table
