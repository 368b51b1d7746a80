"""The list of games. Each is a folder here, and its setup.py declares all else (docs/reference.md)."""

_IN_THIS_FOLDER: "list[object]" = []


def declared(folder: str) -> "tuple[str, str, int]":
    """A game's id, its name, and the most moves that a game of it can store."""
    _IN_THIS_FOLDER.append(folder)
    setup = __import__(package_of(folder) + ".setup", None, None, ("NAME",))
    return folder, setup.NAME, getattr(setup, "MOST_MOVES", 256)


def package_of(scene: object) -> str:
    """The title's folder is directly in engine/. So is that of a game that GAMES spells out in full."""
    return f"engine.games.{scene}" if scene in _IN_THIS_FOLDER else f"engine.{scene}"


# In the order of the title menu. A new one goes at the end.
GAMES = (
    declared("dungeon"),
    declared("towers"),
)
