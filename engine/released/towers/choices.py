"""The lists of choices that the first screens used, in which every pad column is a choice of its own."""

from micropython import const

from engine.games.towers import choices
from engine.games.towers.pieces import BAG, PAD_BOXES, PAD_HEIGHT, PAD_START
from engine.games.towers.rules import CHASE, DONE, MARK, PIXIE_DUST, STRIKE, TAKE

SKIP = const(255)  # not a move: leave the pad as it is


class Choices(choices.Choices):
    def list_cards(self) -> None:
        game = self._game
        self.count = 0
        may_strike = not game.refusal(STRIKE)
        for slot in range(3):
            if not game.refusal(TAKE + slot):
                self._offer(TAKE + slot, 1)
            if may_strike:
                self._offer(STRIKE + slot)

    def list_places(self) -> None:
        super().list_places()
        if not self._game.refusal(CHASE):
            self._offer(CHASE, 99)

    def list_boxes(self, kind: int) -> None:
        """The pad columns of one resource, then SKIP if the rules let the seat stop here."""
        game = self._game
        castle = game.castle
        self.count = 0
        wasted = not castle.has_place(BAG + kind)
        for column in range(PAD_START[kind], PAD_START[kind + 1]):
            if not game.refusal(MARK + column):
                left = PAD_BOXES[column] - castle.pad[column]
                merit = 16 * castle.pad[column] + 2 * (PAD_HEIGHT[column] - left)
                self._offer(MARK + column, -99 if wasted and left == 1 else merit)
        if self.count and not game.refusal(DONE):
            self._offer(SKIP, -50)

    def list_endings(self) -> None:
        self.count = 0
        self._offer(DONE)
        if not self._game.refusal(PIXIE_DUST):
            self._offer(PIXIE_DUST)
