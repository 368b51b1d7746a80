"""The list of games. Each is a folder here, and its setup.py declares all else (docs/reference.md)."""

from collections import namedtuple

from engine.modules import load

Game = namedtuple("Game", ("id", "name", "most_moves"))
_USUAL_MOVES = 256


def declared(folder: str) -> Game:
    """The build works this out beforehand, so that a board starts without loading any setup."""
    setup = load("engine.games." + folder + ".setup")
    return Game(folder, setup.NAME, getattr(setup, "MOST_MOVES", _USUAL_MOVES))


#: A save of format 1 knew these by their places alone.
FORMAT_1_IDS = ("dungeon", "towers")

# In the order of the title menu. A new one goes at the end.
GAMES = (
    declared("dungeon"),
    declared("towers"),
)
