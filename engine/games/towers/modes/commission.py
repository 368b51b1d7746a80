"""A commission being played: a challenge whose goal is a castle of some kind."""

from micropython import const

from engine.challenge_file import GOAL, NOTES, Challenges
from engine.games.towers.modes.goal_bar import GoalBar
from engine.games.towers.modes.goals import LAST_TURN_AT, stars_earned
from engine.play.challenge import ChallengeSession

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers
    from engine.games.towers.screens.table import TowersTable
    from engine.games.towers.screens.turn import Turn
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf

_LABELS = const(3)  # what each star counts. The teaching notes follow, each its cue and two pages.


class Commission(ChallengeSession):
    game: "Towers"

    def __init__(self, game: "Towers", shelf: "Shelf", saver: "Saver") -> None:
        file = Challenges("towers")
        number = file.number_of(shelf.challenge)
        game.last_turn = file.read(number, GOAL)[LAST_TURN_AT]
        words = file.read(number, NOTES).split(b"\0")
        self.labels = words[:_LABELS]
        # By the cards flipped when each is due.
        self._notes = {note[0]: note[1:].split(b"\f") for note in words[_LABELS:]}
        self._noted = 0  # the latest cue, so that an undo or a new try repeats no note
        super().__init__(game, shelf, saver, file, number, (game.wishes, game.foundations, game.decks))

    def furnish(self, table: "TowersTable") -> None:
        table.view.goal_bar = GoalBar(table.view, self)
        table.note = self

    def earned(self) -> int:
        return stars_earned(self.goal, self.game, self.game.castles[0])

    def tell_if_due(self, table: "Turn") -> None:
        """What there is to teach about the turn or the dragon that is beginning, once."""
        cue = self.game.flipped
        if cue > self._noted and cue in self._notes:
            self._noted = cue
            table.tell(self._notes[cue][0], self._notes[cue][1])
