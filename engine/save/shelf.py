"""A save slot: one game, as a deal and its moves."""

from micropython import const

from engine.games import GAMES
from engine.save.layout import CHALLENGE_SLOT, MOVES_TAG, SHELF_TAG, saved
from engine.save.section import Sections
from engine.save.stats import STREAK, Stats

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# Its flags.
OVER = const(1)
ASSISTED = const(2)  # so it sets no record
COUNTED = const(4)  # its result is in the statistics, or never will be
LESSON = const(8)
UNDONE = const(32)  # a move was taken back, so the game has begun even if none is left
PRACTICE = const(64)  # it was assisted from the start, since the engine did not choose its deal
NEW_BEST = const(128)  # its result beat the best clean one

LAST_DEAL = const(99999)
_SIZE = const(15)


class Shelf:
    """A view of the save, which holds until the next load unless it is the one being opened.

    With no `sections`, nothing is saved.
    """

    flags: int = saved(0)
    mode: int = saved(1)  # whose statistics it counts in
    deal: int = saved(6, 3)  # 0 for a challenge, or a record that is watched
    challenge: int = saved(9, 3)  # its key
    folded: int = saved(12, 3)  # how many of the first moves have given way to a position

    demo = False

    def __init__(self, game: int, slot: int = 0, sections: "Sections | None" = None) -> None:
        self.game = game  # its index in GAMES
        self.slot = slot
        self.stars = 0  # that the latest try at a challenge won
        self.rules: Any = None  # which a game that is slow to replay leaves here for its next scene
        self.kept = sections is not None
        self.sections = sections or Sections()
        self.section = self.sections.get(GAMES[game].id, SHELF_TAG + slot, _SIZE)
        self.options = memoryview(self.section.data)[2:6]
        self.move_section = self.sections.get(GAMES[game].id, MOVES_TAG + slot)

    @property
    def moves(self) -> bytearray:
        """Those after the folded ones, and then room for more."""
        return self.move_section.data

    @property
    def length(self) -> int:
        """How many moves have been made."""
        return self.folded + self.move_section.length

    @length.setter
    def length(self, length: int) -> None:
        self.move_section.length = length - self.folded

    def make_room(self, moves: int) -> None:
        """Only the game that is open needs more than it has."""
        self.move_section.make_room(moves)

    def statistics(self) -> Stats:
        return Stats(self.sections, GAMES[self.game].id, self.mode)

    def in_progress(self) -> bool:
        return self.section.length > 0 and not self.flags & OVER

    def has_begun(self) -> bool:
        """Is there a game here that a new one would cost?"""
        return self.in_progress() and bool(self.length or self.flags & UNDONE)

    def start(self, deal: int, flags: int = 0) -> None:
        self.section.length = _SIZE
        self.flags = flags | COUNTED if self.slot == CHALLENGE_SLOT else flags
        self.deal = deal
        self.folded = 0
        self.length = 0

    def count(self, stats: Stats, won: bool) -> None:
        """Enter the game in its statistics."""
        stats.count(bool(self.flags & ASSISTED), won)
        if self.flags & (ASSISTED | PRACTICE) == ASSISTED:  # or a hint just before a loss would save a streak
            stats.put(False, STREAK, 0)
        self.flags |= COUNTED

    def give_up(self, stats: Stats) -> None:
        """Count the game as lost, if it has begun and counts at all. `start` should follow."""
        if self.has_begun() and not self.flags & COUNTED:
            self.count(stats, False)
