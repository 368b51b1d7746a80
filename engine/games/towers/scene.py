"""Puts Flip Pick Towers together. It is the heaviest scene, so it drops constructors as it goes."""

from engine.games.towers.options import levels, mode
from engine.games.towers.rules.castle import Castle
from engine.games.towers.rules.game import Towers
from engine.games.towers.rules.seating import new_game
from engine.games.towers.screens.castle_view import CastleView
from engine.games.towers.screens.choices import Choices
from engine.games.towers.screens.company import Company
from engine.games.towers.screens.look import Look
from engine.games.towers.screens.panel import Panel
from engine.games.towers.screens.score_screen import Scoring
from engine.games.towers.screens.table import TowersTable
from engine.games.towers.screens.view import View
from engine.modules import forget_constructors
from engine.play.session import Session
from engine.play.table import Table
from engine.ui.popup import Popup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.keep import Shelf


def open_scene(app: "App", shelf: "Shelf") -> TowersTable:
    game = new_game(shelf)
    if shelf.challenge:
        from engine.games.towers.modes.commission import Commission

        session: Session = Commission(game, shelf, app.saver)
    else:
        session = Session(game, shelf, app.saver, mode(shelf.options), False)
    view = View(app, game)
    forget_constructors([Towers, Session, View, CastleView, Panel])
    table = TowersTable(app, session, view)
    forget_constructors([TowersTable, Table, Popup, Choices, Castle])
    return table


def furnish(table: TowersTable) -> None:
    game = table.game
    if table.session.shelf.challenge:
        from engine.games.towers.modes.notes import Note

        table.note = Note(table, table.session)  # type: ignore[arg-type]
    else:
        from engine.games.towers.ai.player import Player

        table.adviser = Player(game, open("/engine/players.bin", "rb"))
        forget_constructors([Player, Player.__bases__[0]])  # importing that by name would split the chunk
    table.look = Look(table.view, table)
    table.scoring = Scoring(table)
    forget_constructors([Look, Scoring])
    if game.seats > 1 or not game.people:
        table.company = Company(table, levels(table.session.shelf.options))
    canvas = table.app.canvas
    canvas.move(table.badge.grid, canvas.right - 158, 10 if table.note else 1)
    if table.session.in_lesson():
        from engine.games.towers.screens.lesson import MOVES, NOTES
        from engine.play.lesson import Lesson

        table.lesson = Lesson(table, 4, 18, MOVES, NOTES)
