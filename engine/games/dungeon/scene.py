"""Puts Dungeon Flip together. Each mode loads only its own code."""

from engine.games.dungeon.ai.par import Par
from engine.games.dungeon.modes.runs import FIRST_TORCH
from engine.games.dungeon.rules.game import Dungeon
from engine.games.dungeon.screens.ending import Ending
from engine.games.dungeon.screens.table import DungeonTable
from engine.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.keep import Shelf


def open_scene(app: "App", shelf: "Shelf") -> DungeonTable:
    if shelf.challenge >= FIRST_TORCH:
        from engine.games.dungeon.modes.descent_table import DescentTable

        return DescentTable(app, shelf)
    if shelf.challenge:
        from engine.games.dungeon.modes.puzzle_table import PuzzleTable

        return PuzzleTable(app, shelf)
    game = Dungeon(bool(shelf.options[0] & 1))
    return DungeonTable(app, Session(game, shelf, app.saver, game.heroic, True), game)


def furnish(table: DungeonTable) -> None:
    if not table.ending:
        table.ending = Ending(table)
        table.par = Par(table.adviser, table.game)
    if table.session.in_lesson():
        from engine.games.dungeon.screens.lesson import MOVES, NOTES
        from engine.play.lesson import Lesson

        table.lesson = Lesson(table, table.app.canvas.height - 48, 29, MOVES, NOTES)
