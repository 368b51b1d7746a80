"""Gives hints from a puzzle's stored solution, one move at a time and each with its reason."""

from engine.games.dungeon.rules.game import FIRST_MONSTER, NOWHERE
from engine.games.dungeon.rules.twists import NARROW
from engine.phrases import phrase
from engine.play.adviser import Adviser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.dungeon.rules.twists import Twisted


class Solution(Adviser):
    def __init__(self, game: "Twisted", opening: int, moves: bytes) -> None:
        """The `moves` follow an opening of so many."""
        super().__init__()
        self.game = game
        self.purpose = b""  # the line after `why`
        self._opening = opening
        self._moves = bytearray(moves)

    def agreed(self, played: bytearray) -> int:
        """How many of the moves played are the opening's or the solution's, with either flip first."""
        moves = self._moves
        flips = 0
        for index in range(min(len(moves), self.game.played - self._opening)):
            move = played[self._opening + index]
            may_wait = not (flips & 1 or self.game.twists & NARROW) and index + 1 < len(moves)
            if moves[index] < 16 and may_wait and move == moves[index + 1]:
                moves[index + 1] = moves[index]
                moves[index] = move
            if move != moves[index]:
                return self._opening + index
            flips += move < 16
        return self.game.played

    def begin(self, seat: int, level: int, seed: int) -> None:
        game = self.game
        index = game.played - self._opening
        move = self.plan[0] = self._moves[index]
        self.length = 1
        if move >= 16:
            self.why = phrase(b"Swap the two doors pointed at.")
            self.purpose = phrase(b"It sets up the flips to come.")
            return
        is_up = game.face_up[move]
        is_monster = game.cards[move] >= FIRST_MONSTER
        if is_monster:
            self.why = phrase(b"Shut this monster back in.") if is_up else phrase(b"Wake the monster here.")
        else:
            self.why = (
                phrase(b"Shut this loot away for now.") if is_up else phrase(b"Turn this loot face up.")
            )
        if index == len(self._moves) - 1:
            self.purpose = phrase(b"That wins the game.")
        elif game.is_named(move) and (game.first_flip == NOWHERE or game.must_flip_named()):
            self.purpose = phrase(b"One flip must be in a frame.")
        elif is_up == is_monster:
            self.purpose = phrase(b"It must be flipped some time.")
        else:
            self.purpose = (
                phrase(b"It earns you a swap.") if is_monster else phrase(b"Its number steers the frames.")
            )

    def think(self) -> bool:
        return True
