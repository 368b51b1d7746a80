"""Puts Flip Pick Towers together. It is the heaviest scene, so it drops constructors as it goes."""

from engine.modules import forget_constructors
from engine.page import Page
from engine.pause import Pause
from engine.session import Session
from engine.table import Table
from engine.towers.book import BOOK
from engine.towers.castle import Castle
from engine.towers.castle_view import CastleView
from engine.towers.finale import Finale
from engine.towers.info import Info
from engine.towers.interludes import Arrival, Handover, ScoreSheet, Tally
from engine.towers.outlook import Outlook
from engine.towers.panel import Panel
from engine.towers.player import Player
from engine.towers.rules import Towers
from engine.towers.setup import levels, mode
from engine.towers.table import TowersTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.keep import Shelf


def open_scene(app: "App", shelf: "Shelf") -> TowersTable:
    seats = levels(shelf.options)
    game = Towers(len(seats))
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
        from engine.lesson import Lesson
        from engine.towers.lesson import MOVES, NOTES

        table.lesson = Lesson(table, 8, 22, MOVES, NOTES)
