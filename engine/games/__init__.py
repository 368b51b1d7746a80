"""The games, in the order of the title menu and of the save. A new one goes at the end."""

# Its folder in engine/, its name, and the most moves that a game of it can store.
GAMES = (
    ("dungeon", "Dungeon Flip", 1536),
    ("towers", "Flip Pick Towers", 768),
)


def package_of(scene: object) -> str:
    return "engine.title" if scene == "title" else f"engine.games.{scene}"
