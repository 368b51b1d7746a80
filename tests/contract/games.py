"""Every game that must keep the contract: ours, and each example."""

import functools

from engine.games import GAMES
from flipkeep import SOURCES
from flipkeep.game_folders import game_files

EXAMPLES = sorted(setup.parent for setup in (SOURCES / "examples").glob("*/setup.py"))

IDS = [game[0] for game in GAMES] + [folder.name for folder in EXAMPLES]


@functools.cache
def extra_files():
    return game_files(EXAMPLES)
