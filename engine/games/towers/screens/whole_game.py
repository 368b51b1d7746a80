"""The table of a game that is no lesson or commission: it has hints, tips and perhaps company."""

from engine.games.towers.ai.player import Player
from engine.games.towers.options import TOURNAMENT_MODE, levels
from engine.games.towers.screens.company import Company
from engine.games.towers.screens.table import TowersTable
from engine.games.towers.screens.tips import Tips
from engine.games.towers.seating import open_session
from engine.games.towers.views.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf


def whole_game_table(app: "App", shelf: "Shelf") -> TowersTable:
    seats = levels(shelf.options)
    session = open_session(app, shelf, True)
    view = View(app, session.game, seats)
    player = Player(view.game, open("engine/players.bin", "rb"))  # noqa: SIM115  (read in every turn)
    table = TowersTable(session, view, player, player.draft.castle)
    if shelf.kept:
        table.note = Tips(shelf)
    if view.faces:
        table.company = Company(table, player, seats)
        if shelf.mode == TOURNAMENT_MODE:
            table.company.match = session  # type: ignore[assignment]
    return table
