"""The list of games. Each is a folder here, and its setup.py declares all else (docs/reference.md)."""

from collections import namedtuple

Game = namedtuple("Game", ("id", "name", "most_moves"))


def declared(folder: str) -> Game:
    setup = __import__("engine.games." + folder + ".setup", None, None, ("NAME",))
    return Game(folder, setup.NAME, getattr(setup, "MOST_MOVES", 256))


# In the order of the title menu. A new one goes at the end.
GAMES = (
    declared("dungeon"),
    declared("towers"),
)
