"""Which section holds what (docs/saves.md), and how a number lies in one."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from engine.save.section import Section

# The engine's sections, which belong to no game.
SETTINGS_TAG = const(1)
LATEST_TAG = const(2)
RESTART_TAG = const(3)

# A game's.
MENU_TAG = const(1)
STARS_TAG = const(2)
SWITCHES_TAG = const(3)
OLD_GAME_TAG = const(4)  # as format 2 had it, until a build that has the game reads it
TROPHIES_TAG = const(5)
LESSON_TAG = const(6)  # present once the lesson has been finished
SEEN_TAG = const(7)  # how many of its won trophies have been on show
SHELF_TAG = const(8)  # this and the next two: + a slot
MOVES_TAG = const(16)
POSITION_TAG = const(24)
STATS_TAG = const(32)  # + a mode
FIRST_OWN_TAG = const(64)

# Each mode that a game's menu starts has the slot of its own number.
CHALLENGE_SLOT = const(4)
FIRST_OWN_SLOT = const(5)
SLOTS = const(8)


def read_number(data: bytearray, at: int, size: int) -> int:
    """Little-endian. Unlike `struct`, this allocates nothing."""
    number = 0
    for index in range(at + size - 1, at - 1, -1):
        number = number << 8 | data[index]
    return number


def write_number(data: bytearray, at: int, size: int, number: int) -> None:
    for index in range(at, at + size):
        data[index] = number & 255
        number >>= 8


class _Saved:
    def __init__(self, at: int, size: int) -> None:
        self._at = at
        self._size = size

    def __get__(self, owner: "Any", kind: object) -> int:  # noqa: ANN401
        return read_number(owner.section.data, self._at, self._size)

    def __set__(self, owner: "Any", number: int) -> None:  # noqa: ANN401
        write_number(owner.section.data, self._at, self._size, number)


def saved(at: int, size: int = 1) -> "Any":  # noqa: ANN401  (it stands for a number)
    """An attribute that lies in its object's `section`, so that setting it changes the save."""
    return _Saved(at, size)


def replace(section: "Section", body: "bytes | bytearray") -> None:
    """The rest of its room is zeroed, for those who read it by place. It allocates."""
    section.length = 0
    section.make_room(max(len(body), len(section.data)))
    section.data[:] = bytes(body) + bytes(len(section.data) - len(body))
    section.length = len(body)
