"""Which pages lead to a game."""

from engine.games import GAMES
from engine.loader import Page
from engine.play.declaration import setup_of


def menu_of(game: int) -> str:
    """The module of a game's menu."""
    own = "menu" in setup_of(game).PARTS
    return f"engine.games.{GAMES[game].id}.menu" if own else "engine.title.plain_menu"


def pages_to_map(game: int) -> "list[Page]":
    """From the first screen. A challenge is left for its map, wherever it was opened."""
    look = setup_of(game).CHALLENGES
    if not look:
        return []
    menu = Page(menu_of(game), game)
    menu.cursor = look[0]
    return [menu, Page("engine.title.challenges.map", game)]
