"""What a whole game adds to the table: hints, tips and company. They load as one file, which is quicker."""

from engine.games.towers.ai.player import Player
from engine.games.towers.options import TOURNAMENT_MODE, levels
from engine.games.towers.screens.company import Company
from engine.games.towers.screens.table import TowersTable
from engine.games.towers.screens.tips import Tips

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.views.view import View
    from engine.play.session import Session


def whole_game_table(session: "Session", view: "View") -> TowersTable:
    shelf = session.shelf
    player = Player(view.game, open("engine/players.bin", "rb"))  # noqa: SIM115  (read in every turn)
    table = TowersTable(session, view, player, player.draft.castle)
    if shelf.kept:
        table.note = Tips(shelf)
    if view.faces:
        table.company = Company(table, player, levels(shelf.options))
        if shelf.mode == TOURNAMENT_MODE:
            table.company.match = session  # type: ignore[assignment]
    return table
