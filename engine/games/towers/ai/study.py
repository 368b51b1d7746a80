"""Reads the weights that suit one seat's turn from the packed file, which is too large for the heap."""

from array import array

from micropython import const

from engine.games.towers.ai.facts import FACTS, note_facts
from engine.games.towers.ai.weights import (
    ADJUSTMENT_BYTES,
    ADJUSTMENTS,
    ADJUSTMENTS_AT,
    HOUSE_STYLES,
    NO_ADJUSTMENT,
    NO_LEANING,
    PAGE_BYTES,
    PAGES,
    SEAT_STYLES,
    STAGE_PAGES,
    STYLES_AT,
    WEIGHTS,
    WISH_WEIGHTS,
)
from engine.games.towers.rules.game import TURNS
from engine.play.adviser import HARD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

    from engine.games.towers.rules.game import Towers

_STAGE_BYTES = const(ADJUSTMENTS * ADJUSTMENT_BYTES)
_BATCHES = const(8)
_BATCH_BYTES = const(_STAGE_BYTES // _BATCHES)


class Study:
    def __init__(self, game: "Towers", file: "BinaryIO") -> None:
        self._game = game
        self._file = file
        self._batch = bytearray(_BATCH_BYTES)
        self._batches_left = 0
        self.weights = array("h", bytes(2 * WEIGHTS))
        self.wish_weights = [array("h", bytes(2 * WISH_WEIGHTS)) for _ in range(3)]  # by royal
        self.facts = bytearray(FACTS)

    def read(self, seat: int, level: int) -> None:
        """This turn's weights, in the style of that level and seat. They have yet to be adjusted."""
        game = self._game
        # The last turn of round 1 and a dragon that opens round 2 leave as many turns, but get a page each.
        page = max(0, 2 * TURNS + 2 - game.scorings_left() - game.turns_left() - game.dragon_due)
        self._read_page(page, 0, self.weights)
        for royal in range(3):
            self._read_page(page, WEIGHTS + WISH_WEIGHTS * game.wishes[royal], self.wish_weights[royal])
        self._lean(level)
        if game.seats > 1:
            self._lean(SEAT_STYLES + seat)
        if game.house:
            house = game.house.number
            self._lean(HOUSE_STYLES + 2 * (house - 1) + (level == HARD + house))
        note_facts(self.facts, game, game.before[seat])
        self._file.seek(ADJUSTMENTS_AT + page // STAGE_PAGES * _STAGE_BYTES)
        self._batches_left = _BATCHES if page < PAGES - 1 else 0  # the last turn has none

    def _read_page(self, page: int, first: int, weights: "array[int]") -> None:
        """From that weight on. Between its stage's first page and its last, each changes evenly."""
        at = 2 * (page // STAGE_PAGES * PAGE_BYTES + first)
        self._read_at(at, weights)
        along = page % STAGE_PAGES
        if along:
            batch = self._batch
            self._read_at(at + PAGE_BYTES, batch)
            for index in range(len(weights)):
                last = batch[2 * index] + ((batch[2 * index + 1] ^ 128) - 128 << 8)
                weights[index] += ((last - weights[index]) * along + 2) // (STAGE_PAGES - 1)

    def _lean(self, style: int) -> None:
        batch = self._batch
        weights = self.weights
        self._read_at(STYLES_AT + WEIGHTS * style, batch)
        for index in range(WEIGHTS):
            if batch[index] != NO_LEANING:
                weights[index] += 10 * (batch[index] - NO_LEANING)

    def adjust(self) -> bool:
        """Make the next batch of adjustments, each of which adds so much of a fact to a weight.

        True once none is left.
        """
        if not self._batches_left:
            return True
        batch = self._batch
        weights = self.weights
        facts = self.facts
        self._file.readinto(batch)  # type: ignore[attr-defined]
        for at in range(0, _BATCH_BYTES, ADJUSTMENT_BYTES):
            fact = facts[batch[at]]
            if fact:
                weights[batch[at + 1]] += fact * (batch[at + 2] + (batch[at + 3] << 8) - NO_ADJUSTMENT)
        self._batches_left -= 1
        return not self._batches_left

    def _read_at(self, at: int, buffer: "bytearray | array[int]") -> None:
        self._file.seek(at)
        self._file.readinto(buffer)  # type: ignore[attr-defined]
