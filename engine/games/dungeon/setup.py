"""What the title menus need to know of Dungeon Flip."""

from engine.games.dungeon.screens.help_pages import BOOK
from engine.games.dungeon.title_art import draw_title  # noqa: F401  (the title calls it)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.title.game_menu import GameMenu


def _open_puzzles(app: "App", menu: "GameMenu", game: int) -> None:
    from engine.title.challenge_map import open_map

    open_map(app, menu, game)


def _open_descent(app: "App", menu: "GameMenu", game: int) -> None:
    from engine.games.dungeon.modes.descent_menu import DescentMenu

    app.show(DescentMenu(app, menu, game))


NAME = "Dungeon Flip"
MOST_MOVES = 1536
UNIT = "turns"
SCORED = "wins"
LOW_IS_GOOD = True
ART = ("cards", "clues", "frames", "relics", "wall")
HELP = BOOK
BLURB = "Find the loot behind 16 doors."
CREDIT = "from the Board Game\nDesigners Forum, 2016"
MODES = ("Classic", "Heroic")
LESSON_DEAL = 2057
OPTIONS = (("Mode", MODES, ("Turn up every key and chest", "Each key must touch its chest")),)
EXTRAS = (
    ("Puzzles", _open_puzzles, "Endgames with every face shown"),
    ("The Descent", _open_descent, "Five dungeons on one torch"),
)


def mode(options: bytearray) -> int:
    return options[0] & 1
