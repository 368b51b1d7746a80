"""Par: the turns that the coach takes for a deal, worked out in spare frames while a person plays it."""

from micropython import const

from engine.games.dungeon.ai.coach import Coach
from engine.games.dungeon.progress import GAME_ID, PAR_TAG
from engine.games.dungeon.rules.game import Dungeon
from engine.play.adviser import HARD
from engine.save.layout import saved

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf

_NEAR = const(2)  # turns over par that still earn two stars
_SIZE = const(4)


def stars_for(turns: int, par: int) -> int:
    return 3 if turns <= par else 2 if turns <= par + _NEAR else 1


class Par:
    """It is saved, so that a game which is continued near its end has it too."""

    deal: int = saved(0, 3)
    turns: int = saved(3)  # 0 until it is known

    def __init__(self, played: Dungeon, shelf: "Shelf", saver: "Saver") -> None:
        self.section = shelf.sections.get(GAME_ID, PAR_TAG + played.heroic, _SIZE)
        self._played = played
        self._shelf = shelf
        self._saver = saver
        self._game = Dungeon(played.heroic)
        self._coach = Coach(self._game)
        self._begin()

    def follow(self) -> None:
        """Start again if the shelf has another deal."""
        if self.deal != self._shelf.deal:
            self._begin()

    def _begin(self) -> None:
        if self.deal != self._shelf.deal:
            self.deal = self._shelf.deal
            self.turns = 0
        for place in range(16):
            self._game.layout[place] = self._played.layout[place]
        self._game.rewind(0)
        self._coach.begin(0, HARD, 0)

    def think(self) -> None:
        """One frame's share, while it is not known."""
        game = self._game
        if not self._coach.think():
            return
        game.play(self._coach.plan[0])
        self._coach.begin(0, HARD, 0)
        if game.over:
            self.turns = game.turns
            self.section.length = _SIZE
            self._saver.note()
