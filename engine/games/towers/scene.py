"""Puts a game of Flip Pick Towers together. What only some games need is loaded only for them."""

from engine.games.towers.options import levels
from engine.games.towers.screens.table import TowersTable
from engine.games.towers.seating import open_session
from engine.games.towers.views.view import View
from engine.save.shelf import LESSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from engine.app import App
    from engine.games.towers.modes.commission import Commission
    from engine.save.shelf import Shelf

SHEETS = ("masonry", "icons")


def open_scene(app: "App", shelf: "Shelf") -> TowersTable:
    """Code loads first, since the firmware is slow to make objects just after each import."""
    make_table: Callable[[Any, View], TowersTable]
    if shelf.challenge:
        make_table = _commission_table
    elif shelf.flags & LESSON:
        from engine.games.towers.screens.lesson import lesson_table as make_table
    else:
        from engine.games.towers.screens.whole_game import whole_game_table as make_table
    session = open_session(app, shelf, True)
    return make_table(session, View(app, session.game, levels(shelf.options)))


def _commission_table(session: "Commission", view: View) -> TowersTable:
    table = TowersTable(session, view)
    session.furnish(table)
    return table
