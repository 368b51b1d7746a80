"""Which pages lead to a game."""

from engine.games import GAMES
from engine.loader import Page
from engine.play.declaration import setup_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App


def menu_of(game: int) -> str:
    """The module of a game's menu."""
    own = "menu" in setup_of(game).PARTS
    return f"engine.games.{GAMES[game].id}.menu" if own else "engine.title.plain_menu"


def come_back_to_map(app: "App", game: int) -> None:
    """A challenge is left for its map, wherever it was opened."""
    look = setup_of(game).CHALLENGES
    if look:
        menu = Page(menu_of(game), game)
        menu.cursor = look[0]
        app.loader.trail[1:] = [menu, Page("engine.title.challenges.map", game)]
