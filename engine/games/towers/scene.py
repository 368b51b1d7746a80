"""Puts a game of Flip Pick Towers together. What only some games need is loaded only for them."""

from engine.games.towers.ai.player import Player
from engine.games.towers.modes.standard import StandardGame
from engine.games.towers.options import levels
from engine.games.towers.screens.table import TowersTable
from engine.games.towers.seating import new_game
from engine.games.towers.views.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf


def open_scene(app: "App", shelf: "Shelf") -> TowersTable:
    game = new_game(shelf.options)
    seats = levels(shelf.options)
    view = View(app, game, seats)
    if shelf.challenge:
        from engine.games.towers.modes.commission import Commission

        commission = Commission(game, shelf, app.saver)
        table = TowersTable(commission, view, None, seats)
        commission.furnish(table)
    else:
        player = Player(game, open("engine/players.bin", "rb"))  # noqa: SIM115  (it is read in every turn)
        table = TowersTable(StandardGame(game, shelf, app.saver), view, player, seats)
    app.canvas.move(table.badge, app.canvas.right - 158, 10 if shelf.challenge else 1)
    if table.session.in_lesson():
        from engine.games.towers.screens.lesson import MOVES, NOTES
        from engine.play.lesson import Lesson

        table.lesson = Lesson(table, 4, 18, MOVES, NOTES)
    return table
