"""The turns that the coach takes for a deal, worked out in spare frames while a person plays it."""

from micropython import const

from engine.games.dungeon.rules.game import Dungeon
from engine.play.adviser import HARD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.ai.coach import Coach

_NEAR = const(2)  # turns over par that still earn two stars


def stars_for(turns: int, par: int) -> int:
    return 3 if turns <= par else 2 if turns <= par + _NEAR else 1


class Par:
    """It borrows the coach that gives hints, and starts its move again if a hint took that away."""

    def __init__(self, coach: "Coach", game: Dungeon) -> None:
        self.turns = 0  # once it is known
        self._coach = coach
        self._played = game
        self._game = Dungeon(game.heroic)
        self._thinking = False
        self.follow()

    def follow(self) -> None:
        """Start again if another deal is being played."""
        if self._game.layout != self._played.layout:
            for place in range(16):
                self._game.layout[place] = self._played.layout[place]
            self._game.rewind(0)
            self._thinking = False
            self.turns = 0

    def think(self) -> None:
        """One frame's share."""
        coach = self._coach
        game = self._game
        if not self._thinking or coach.game is not game:
            self._thinking = True
            coach.game = game
            coach.begin(0, HARD, 0)
        elif coach.think():
            self._thinking = False
            game.play(coach.plan[0])
            if game.over:
                self.turns = game.turns
