"""The entries of a journal, which follows a record on a chip that can write to erased bytes.

An entry is a head and one to four bytes. The head's high four bits are its kind, and its low four a
checksum. Programming only clears bits, and every kind has two set, so a half-written head is never good.
"""

from micropython import const

from handheld.store import GOOD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.store import Store

ONE_MOVE = const(0x30)
PATCH = const(0x50)
SELECT_SHELF = const(0x60)
FOUR_MOVES = const(0x90)


def entry_size(head: int) -> int:
    """With the head. 0 if there is no such kind."""
    kind = head & 0xF0
    if kind == ONE_MOVE:
        return 2
    if kind == PATCH:
        return 4
    return 5 if kind == SELECT_SHELF or kind == FOUR_MOVES else 0


def checksum(value: int) -> int:
    """Of the sum of an entry's bytes after its head. No single changed bit leaves it the same."""
    return value % 15


def place_for(store: "Store", size: int) -> int:
    """Where a record of that size can be added, or 0 if the memory must be erased for it."""
    at = store.used + (store.used != store.newest_end)  # an erased byte ends a journal
    return at if store.appends and store.state == GOOD and at + size <= len(store.nvm) else 0
