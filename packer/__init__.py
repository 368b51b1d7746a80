"""Turns the text in assets/ folders into what a board reads. The build and the simulator both use it."""

from pathlib import Path

#: The folder that holds code.py, boot.py, engine/, lib/, sim/ and assets/.
SOURCES = Path(__file__).resolve().parent.parent
ASSETS = SOURCES / "assets"
#: The folders of the games that every build has.
GAME_FOLDERS = tuple(sorted(setup.parent for setup in SOURCES.glob("engine/games/*/setup.py")))


def is_asset(path: str) -> bool:
    """Whether a path among the sources is in a game's assets/, which no drive gets."""
    parts = path.split("/")
    return parts[:2] == ["engine", "games"] and parts[3:4] == ["assets"]
