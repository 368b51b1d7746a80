"""Puts a game of Flip Pick Towers together. What only some games need is loaded only for them."""

from engine.games.towers.options import TOURNAMENT_MODE, levels
from engine.games.towers.screens.table import TowersTable
from engine.games.towers.screens.tips import Tips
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
        from engine.games.towers.ai.player import Player

        player = Player(view.game, open("engine/players.bin", "rb"))  # noqa: SIM115  (read in every turn)
        table = TowersTable(session, view, player, player.draft.castle)
        if shelf.kept:
            table.note = Tips(shelf)
        if view.faces:
            from engine.games.towers.screens.company import Company

            table.company = Company(table, player, seats)
            if shelf.mode == TOURNAMENT_MODE:
                table.company.match = session  # type: ignore[assignment]
    return table
