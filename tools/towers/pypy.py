"""Lets PyPy run Flip Pick Towers' rules and players, about three times as fast as CPython. Import it first.

Debian's `pypy3` is Python 3.9, and has none of the project's libraries.
"""

import sys
from pathlib import Path
from types import ModuleType
from typing import Any


def _stand_in_for_imports() -> None:
    micropython = sys.modules["micropython"] = ModuleType("micropython")
    vars(micropython)["const"] = lambda value: value
    # This skips the list of games, whose setups need the packer's names of tiles.
    games = sys.modules["engine.games"] = ModuleType("engine.games")
    games.__path__ = [str(Path(__file__).resolve().parents[2] / "engine/games")]
    command = sys.modules["flipkeep"] = ModuleType("flipkeep")  # and this the simulator
    command.__path__ = [str(Path(__file__).resolve().parents[2] / "flipkeep")]


def split_castles() -> None:
    """PyPy is slow at a memoryview, so each field of a castle gets a bytearray of its own."""
    from engine.games.towers.rules import castle, pieces

    kind: Any = castle.Castle
    construct = kind.__init__

    def with_fields(self: Any) -> None:  # noqa: ANN401
        construct(self)
        del self._bytes  # so that any other method that reads it fails, and does not see an empty castle
        self.fields = [field for field in vars(self).values() if isinstance(field, bytearray)]

    def copy_from(self: Any, other: Any) -> None:  # noqa: ANN401
        for index, field in enumerate(self.fields):
            field[:] = other.fields[index]
        self.strikes, self.flags, self.flag_column = other.strikes, other.flags, other.flag_column

    vars(castle)["memoryview"] = bytearray
    kind.__init__ = with_fields
    kind.copy_from = copy_from
    kind.clear = lambda self: self.copy_from(kind())
    kind.next_empty_floor = lambda self, place: self.cells.find(pieces.FLOOR, place)


if sys.implementation.name == "pypy":
    _stand_in_for_imports()
    split_castles()
else:
    import flipkeep  # noqa: F401  (makes `engine` importable)
