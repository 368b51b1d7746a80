"""Has the computer seats think, one after another, while the people are choosing."""

from engine.games.towers.rules.game import LONGEST_TURN, MARKING
from engine.games.towers.rules.pieces import DRAGON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers
    from engine.play.adviser import Adviser


class Rivals:
    def __init__(self, game: "Towers", player: "Adviser", levels: bytes) -> None:
        self._game = game
        self._player = player
        self._levels = levels  # by seat
        self._plans = bytearray(LONGEST_TURN * game.seats)
        self._seed = 0
        self._seat = game.seats  # the next to think
        self._begun = False

    def new_turn(self, seed: int) -> None:
        game = self._game
        self._seed = seed
        self._seat = max(game.people, game.seat) if game.stage <= MARKING else game.seats
        self._begun = False

    def interrupt(self) -> None:
        """The player is wanted for a hint."""
        self._begun = False

    def think(self) -> None:
        """One frame's share, if any is left to do."""
        game = self._game
        player = self._player
        seat = self._seat
        if seat == game.seats:
            return
        if self._begun:
            if player.think():
                for index in range(player.length):
                    self._plans[seat * LONGEST_TURN + index] = player.plan[index]
                self._seat += 1
                self._begun = False
        elif game.dragon_due and not game.before[seat].has_place(DRAGON):
            self._seat += 1
        else:
            player.begin(seat, self._levels[seat], self._seed)
            self._begun = True

    def is_ready(self, seat: int) -> bool:
        return seat < self._seat

    def planned(self, seat: int, index: int) -> int:
        """A move of that seat's turn."""
        return self._plans[seat * LONGEST_TURN + index]
