"""The desktop side of each game, in a folder named by the game's id.

In it, record.py gives `RECORD`, a subclass of `Record`; route.py tells `Hands` which buttons make a move; and
challenges.py describes the game's challenges, if it has any.
"""

import pkgutil
from importlib import import_module
from types import ModuleType

#: A game from `--game` has no desktop side, and is not among these.
IDS = tuple(found.name for found in pkgutil.iter_modules(__path__) if found.ispkg)


def part(game_id: str, name: str) -> ModuleType:
    """One module of a game's folder."""
    return import_module(f"{__name__}.{game_id}.{name}")
