"""The boards. Each is described once, by its profile: the same file that the board runs."""

import functools
from collections.abc import Iterator, Mapping

from packer import SOURCES
from sim.boards.profile import NotSimulated, Profile, ProfileError
from sim.firmware._boards import Board

__all__ = ["BOARDS", "Board", "NotSimulated", "Profile", "ProfileError", "board_of"]

_FOLDER = SOURCES / "lib/handheld/boards"
_FIRST = "pybadge"


class _Shipped(Mapping[str, Board]):
    """A profile is run when its board is first asked for."""

    _ids = sorted((file.stem for file in _FOLDER.glob("[!_.]*.py")), key=lambda name: (name != _FIRST, name))

    def __getitem__(self, board_id: str) -> Board:
        if board_id not in self._ids:
            raise KeyError(board_id)
        return _learnt(board_id)

    def __contains__(self, board_id: object) -> bool:
        return board_id in self._ids

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)


@functools.cache
def _learnt(board_id: str) -> Board:
    return Profile(_FOLDER / f"{board_id}.py").wired()


#: The boards that we ship a profile for, by id.
BOARDS = _Shipped()


def board_of(board: str | Board) -> Board:
    """Takes the id of one of ours, or any board."""
    if isinstance(board, Board):
        return board
    if board not in BOARDS:
        raise ValueError(f"no board {board}: choose from {', '.join(sorted(BOARDS))}")
    return BOARDS[board]
