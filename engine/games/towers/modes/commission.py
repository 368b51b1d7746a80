"""A commission being played: a challenge whose goal is a castle of some kind."""

from micropython import const

from engine.challenge_file import GOAL, NOTES, Challenges
from engine.games.towers.modes.goals import LAST_TURN_AT, stars_earned
from engine.games.towers.modes.notes import GoalBar, Note
from engine.play.challenge import ChallengeSession

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers
    from engine.games.towers.screens.table import TowersTable
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf

_LABELS = const(3)  # what each star counts. The teaching notes follow, each after its cue.


class Commission(ChallengeSession):
    game: "Towers"

    def __init__(self, game: "Towers", shelf: "Shelf", saver: "Saver") -> None:
        file = Challenges("towers")
        number = file.number_of(shelf.challenge)
        game.last_turn = file.read(number, GOAL)[LAST_TURN_AT]
        words = file.read(number, NOTES).split(b"\0")
        self.labels = words[:_LABELS]
        self._notes = {note[0]: note[1:] for note in words[_LABELS:]}  # by the cards flipped when it is due
        self._noted = 0  # the latest cue, so that an undo or a new try repeats no note
        super().__init__(game, shelf, saver, file, number, (game.wishes, game.foundations, game.decks))

    def furnish(self, table: "TowersTable") -> None:
        table.view.goal_bar = GoalBar(table.view, self)
        table.note = Note(table, self)

    def earned(self) -> int:
        return stars_earned(self.goal, self.game, self.game.castles[0])

    def note(self) -> bytes:
        """What there is to teach about the turn or the dragon that is beginning, once."""
        cue = self.game.flipped
        if cue <= self._noted or cue not in self._notes:
            return b""
        self._noted = cue
        return self._notes[cue]
