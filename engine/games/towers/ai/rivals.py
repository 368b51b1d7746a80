"""Has the computer seats think, one after another, while the people are choosing."""

from engine.games.towers.rules.game import DONE, LONGEST_TURN, MARKING, PIXIE_DUST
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
        self.plans = bytearray(LONGEST_TURN * game.seats)  # by seat
        self.seat = game.seats  # the next to think. Those before it have their plans.
        self.begun = False  # clear it when the player is wanted for a hint
        self._seed = 0

    def new_turn(self, seed: int) -> None:
        game = self._game
        self._seed = seed
        self.seat = max(game.people, game.seat) if game.stage <= MARKING else game.seats
        self.begun = False

    def plans_pixie(self, seat: int) -> bool:
        at = seat * LONGEST_TURN
        while self.plans[at] != DONE and self.plans[at] != PIXIE_DUST:
            at += 1
        return self.plans[at] == PIXIE_DUST

    def think(self) -> None:
        """One frame's share, if any is left to do."""
        game = self._game
        player = self._player
        seat = self.seat
        if seat == game.seats:
            return
        if self.begun:
            if player.think():
                for index in range(player.length):
                    self.plans[seat * LONGEST_TURN + index] = player.plan[index]
                self.seat += 1
                self.begun = False
        elif game.dragon_due and not game.before[seat].has_place(DRAGON):
            self.seat += 1
        else:
            player.begin(seat, self._levels[seat], self._seed)
            self.begun = True
