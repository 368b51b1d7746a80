"""Has the computer seats think, one after another, while the people are choosing."""

from engine.games.towers.rules.game import LONGEST_TURN, MARKING
from engine.games.towers.rules.pieces import DRAGON
from engine.play.adviser import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers
    from engine.play.adviser import Adviser
    from engine.play.session import Session


class Rivals:
    def __init__(self, session: "Session", game: "Towers", player: "Adviser", levels: bytes) -> None:
        self.levels = levels  # by seat; the people come first
        self.people = sum(level == PERSON for level in levels)
        self._session = session
        self._game = game
        self._player = player
        self._plans = bytearray(LONGEST_TURN * len(levels))
        self.new_turn()

    def new_turn(self) -> None:
        game = self._game
        self._seat = max(self.people, game.seat) if game.stage <= MARKING else game.seats  # the next to think
        self.thinking = self._seat < game.seats
        self._begun = False

    def interrupt(self) -> None:
        """The player is wanted for a hint."""
        self._begun = False

    def think(self) -> None:
        game = self._game
        player = self._player
        seat = self._seat
        if seat == game.seats:
            self.thinking = False
        elif self._begun:
            if player.think():
                for index in range(player.length):
                    self._plans[seat * LONGEST_TURN + index] = player.plan[index]
                self._seat += 1
                self._begun = False
        elif game.dragon_due and not game.before[seat].has_place(DRAGON):
            self._seat += 1
        else:
            player.begin(seat, self.levels[seat], self._session.shelf.deal)
            self._begun = True

    def is_ready(self, seat: int) -> bool:
        return seat < self._seat

    def planned(self, seat: int, step: int) -> int:
        return self._plans[seat * LONGEST_TURN + step]

    def move(self) -> bool:
        """Make the whole turn of the computer seat that is due, if it has finished thinking."""
        game = self._game
        seat = game.seat
        if not self.is_ready(seat):
            return False
        index = seat * LONGEST_TURN
        while game.seat == seat and game.stage <= MARKING:
            self._session.play(self._plans[index])
            index += 1
        return True
