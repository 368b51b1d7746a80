"""Par: the turns that the coach takes for a deal, worked out in spare frames while a person plays it."""

from micropython import const

from engine.games import GAMES
from engine.games.dungeon.progress import PAR_SIZE, PAR_TAG, PAR_TURNS
from engine.games.dungeon.rules.game import Dungeon
from engine.play.adviser import HARD
from engine.save.layout import saved

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.ai.coach import Coach
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf


class Par:
    """It borrows the coach that gives hints. It is saved, for the ending and for a game that is continued."""

    deal: int = saved(0, 3)
    turns: int = saved(PAR_TURNS)  # 0 until it is known

    def __init__(self, coach: "Coach", shelf: "Shelf", saver: "Saver") -> None:
        self.section = shelf.sections.get(GAMES[shelf.game].id, PAR_TAG + coach.game.heroic, PAR_SIZE)
        self._coach = coach
        self._played = coach.game
        self._copy = Dungeon(coach.game.heroic)
        self._shelf = shelf
        self._saver = saver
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
            self.section.length = len(self.section.data)
            self._saver.note()
