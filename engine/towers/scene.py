"""Puts Flip Pick Towers together."""

from engine.pause import Pause
from engine.session import Session
from engine.towers.book import BOOK
from engine.towers.finale import Finale
from engine.towers.info import Info
from engine.towers.interludes import Arrival, Handover, ScoreSheet, Tally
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
    table = TowersTable(app, Session(game, shelf, app.saver, mode(shelf.options), False), game, seats)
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
    return table
