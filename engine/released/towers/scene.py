"""Puts Flip Pick Towers together. It is the heaviest scene, so it drops constructors as it goes."""

from engine.games.towers.book import BOOK
from engine.games.towers.castle import Castle
from engine.games.towers.options import levels, mode
from engine.games.towers.outlook import Outlook
from engine.games.towers.player import Player
from engine.games.towers.rules import Towers
from engine.modules import forget_constructors
from engine.play.adviser import PERSON
from engine.play.session import Session
from engine.play.table import Table
from engine.released.pause import Pause
from engine.released.towers.castle_view import CastleView
from engine.released.towers.finale import Finale
from engine.released.towers.info import Info
from engine.released.towers.interludes import Arrival, Handover, ScoreSheet, Tally
from engine.released.towers.panel import Panel
from engine.released.towers.table import TowersTable
from engine.ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.keep import Shelf


def open_scene(app: "App", shelf: "Shelf") -> TowersTable:
    seats = levels(shelf.options)
    game = Towers(len(seats))
    game.people = sum(level == PERSON for level in seats)
    session = Session(game, shelf, app.saver, mode(shelf.options), False)
    forget_constructors([Towers, Session])
    return TowersTable(app, session, game, seats)


def furnish(table: TowersTable) -> None:
    forget_constructors([TowersTable, Table, CastleView, Panel, Page, Player, Outlook, Castle])
    sheet = ScoreSheet(table)
    sheet.finale = Finale(table)
    table.interludes = (Tally(table), Arrival(table), sheet)
    table.handover = Handover(table)
    table.info = Info(table)
    table.pause = Pause(table, BOOK, 16)
    if table.session.in_lesson():
        from engine.games.towers.lesson import MOVES, NOTES
        from engine.play.lesson import Lesson

        table.lesson = Lesson(table, 8, 22, MOVES, NOTES)
