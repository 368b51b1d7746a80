"""Opens Dungeon Flip. What all tables share loads with this, in one file, and then a mode's own code."""

from engine.games.dungeon.progress import DEPTH_MODES, DESCENT_SLOT
from engine.games.dungeon.screens.table import BaseTable
from engine.save.layout import CHALLENGE_SLOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf
    from engine.ui.screen import Screen


def open_scene(app: "App", shelf: "Shelf") -> "Screen":
    if shelf.slot == DESCENT_SLOT and shelf.mode > DEPTH_MODES + 1 and not shelf.length:
        from engine.games.dungeon.modes.doors import Doors

        return Doors(app, shelf)
    if shelf.slot == DESCENT_SLOT:
        from engine.games.dungeon.modes.descent_table import DescentTable

        return DescentTable(app, shelf)
    if shelf.slot == CHALLENGE_SLOT:
        from engine.games.dungeon.modes.puzzle_table import PuzzleTable

        return PuzzleTable(app, shelf)
    from engine.games.dungeon.modes.standard_table import DungeonTable

    return DungeonTable(app, shelf)


def furnish(table: "Screen") -> None:
    if isinstance(table, BaseTable) and table.session.in_lesson():
        from engine.games.dungeon.screens.lesson import MOVES, NOTES
        from engine.play.lesson import Lesson

        table.lesson = Lesson(table, table.app.canvas.height - 48, 29, MOVES, NOTES)
