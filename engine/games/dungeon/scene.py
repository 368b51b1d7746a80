"""Puts Dungeon Flip together."""

from engine.games.dungeon.ending import Ending
from engine.games.dungeon.rules import Dungeon
from engine.games.dungeon.table import DungeonTable
from engine.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.keep import Shelf


def open_scene(app: "App", shelf: "Shelf") -> DungeonTable:
    game = Dungeon(bool(shelf.options[0] & 1))
    return DungeonTable(app, Session(game, shelf, app.saver, game.heroic, True), game)


def furnish(table: DungeonTable) -> None:
    table.ending = Ending(table)
    if table.session.in_lesson():
        from engine.games.dungeon.lesson import MOVES, NOTES
        from engine.play.lesson import Lesson

        table.lesson = Lesson(table, table.app.canvas.height - 46, 31, MOVES, NOTES)
