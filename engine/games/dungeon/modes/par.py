"""Par: the turns that the coach takes for a deal, worked out in spare frames while a person plays it."""

from micropython import const

from engine.games.dungeon.progress import GAME_ID, PAR_TAG
from engine.games.dungeon.rules.game import Dungeon
from engine.play.adviser import HARD
from engine.save.layout import saved

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.ai.coach import Coach
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf

_NEAR = const(2)  # turns over par that still earn two stars
_SIZE = const(4)


def stars_for(turns: int, par: int) -> int:
    return 3 if turns <= par else 2 if turns <= par + _NEAR else 1


class Par:
    """It borrows the coach that gives hints. It is saved, so a game that is continued near its end has it."""

    deal: int = saved(0, 3)
    turns: int = saved(3)  # 0 until it is known

    def __init__(self, coach: "Coach", shelf: "Shelf", saver: "Saver") -> None:
        self._coach = coach
        self._played = coach.game
        self._copy = Dungeon(coach.game.heroic)
        self._shelf = shelf
        self._saver = saver
        self.section = shelf.sections.get(GAME_ID, PAR_TAG + coach.game.heroic, _SIZE)
        self.begin()

    def begin(self) -> None:
        """For the deal that is on the shelf now."""
        if self.deal != self._shelf.deal:
            self.deal = self._shelf.deal
            self.turns = 0
        for place in range(16):
            self._copy.layout[place] = self._played.layout[place]
        self._copy.rewind(0)
        self.return_coach()

    def return_coach(self) -> None:
        """Point it at the person's game again. The move that it was working on will start afresh."""
        self._coach.game = self._played

    def think(self) -> None:
        """One frame's share, while it is not known."""
        coach = self._coach
        game = self._copy
        if coach.game is not game:
            coach.game = game
            coach.begin(0, HARD, 0)
        if not coach.search():
            return
        game.play(coach.plan[0])
        self.return_coach()
        if game.over:
            self.turns = game.turns
            self.section.length = _SIZE
            self._saver.note()
