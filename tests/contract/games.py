"""Every game that must keep the contract: ours, each example, and Nim as it was written for 9ad51a9."""

import functools
from pathlib import Path

from engine.games import GAMES
from flipkeep import SOURCES
from flipkeep.games import game_files

EXAMPLES = sorted(setup.parent for setup in (SOURCES / "examples").glob("*/setup.py"))
_NIM = Path(__file__).parent.parent / "released" / "nim"
_LIST = "engine/games/__init__.py"

IDS = [game[0] for game in GAMES] + [folder.name for folder in EXAMPLES] + ["nim"]


@functools.cache
def extra_files():
    files = game_files(EXAMPLES)
    files |= {f"engine/nim/{file.stem}": file.read_bytes() for file in _NIM.glob("*.txt")}
    before, end, after = files[_LIST].rpartition(b"\n)\n")
    return files | {_LIST: before + b'\n    ("nim", "Nim", 64),' + end + after}
