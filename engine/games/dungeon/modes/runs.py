"""What is kept of Descents: the bests for each torch, among the runs that had no help.

Changing them allocates, which play must not. So the last move only notes its result on the shelf, which is
saved with it, and the ending counts that. After a power cut between the two, the menu does.
"""

from struct import calcsize, pack, unpack

from micropython import const

from engine.save.keep import NEW_BEST
from engine.save.sections import read_section, write_section

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.keep import Keep, Shelf
    from engine.save.saver import Saver

FIRST_TORCH = const(100)  # a run's shelf has this plus its torch for a challenge number

# Of a run's shelf's `choices`, which no menu uses.
_UNCOUNTED = const(0)
_FLOORS = const(1)
_TURNS = const(2)

_FIRST_TAG = const(64)
_LAYOUT = "<HHBBI"
_MOST = const(0xFFFF)


def bests(keep: "Keep", torch: int) -> "tuple[int, ...]":
    """Runs ended, escapes, the most floors cleared, the fewest turns of an escape, and the best run."""
    body = read_section(keep, "dungeon", _FIRST_TAG + torch)
    size = calcsize(_LAYOUT)
    return unpack(_LAYOUT, body if len(body) == size else bytes(size))


def note_result(shelf: "Shelf", floors: int, turns: int) -> None:
    """`turns` is 0 for a run that was lost."""
    shelf.choices[_UNCOUNTED] = 1
    shelf.choices[_FLOORS] = floors
    shelf.choices[_TURNS] = turns


def count_result(saver: "Saver", shelf: "Shelf") -> None:
    """If one is waiting."""
    waiting, floors, turns, _ = shelf.choices
    shelf.choices[_UNCOUNTED] = 0
    torch = shelf.challenge - FIRST_TORCH
    if not waiting or torch < 0:
        return
    runs, escapes, most, fewest, run = bests(saver.keep, torch)
    if floors > most or 0 < turns < fewest:
        most, fewest, run = floors, turns, shelf.deal
        shelf.flags |= NEW_BEST
    body = pack(_LAYOUT, min(runs + 1, _MOST), min(escapes + (turns > 0), _MOST), most, fewest, run)
    saver.note(shelf)
    write_section(saver, "dungeon", _FIRST_TAG + torch, body)
