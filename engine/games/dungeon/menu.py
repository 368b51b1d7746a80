"""Dungeon Flip's menu."""

from engine.games.dungeon.progress import DESCENT_SLOT, FIRST_TORCH_MODE
from engine.play.declaration import setup_of
from engine.tiles.dungeon_modes import CLASSIC_TILE, DESCENT_TILE, HEROIC_TILE, LESSON_TILE, PUZZLES_TILE
from engine.title.game_menu import GameMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page


def open_scene(app: "App", page: "Page") -> GameMenu:
    menu = GameMenu(app, page, app.canvas.reel("dungeon_modes"))
    menu.add_mode(0, CLASSIC_TILE, "Find the loot behind 16 doors.", b"\0\0\0\0")
    menu.add_mode(1, HEROIC_TILE, "Each key must touch its chest.", b"\1\0\0\0")
    runs = menu.tally(*range(FIRST_TORCH_MODE, len(setup_of(page.game).MODES)))
    line = "Clear five floors on one torch."
    menu.add_page("The Descent", DESCENT_TILE, line, "modes.descent_menu", runs, DESCENT_SLOT)
    menu.rows[-1].label = "Descent"
    menu.add_challenges(PUZZLES_TILE)
    menu.add_lesson(LESSON_TILE)
    return menu
