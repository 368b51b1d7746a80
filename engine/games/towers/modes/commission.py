"""A commission being played: a challenge whose goal is a castle of some kind."""

from micropython import const

from engine.games.towers.modes.goals import COUNTED, LAST_TURN_AT, is_too_high, needed, stars_earned
from engine.phrases import phrase
from engine.play.challenge import ChallengeSession
from engine.play.challenge_file import GOAL, NOTES, Challenges

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.rules.game import Towers
    from engine.save.keep import Shelf
    from engine.save.saver import Saver
    from engine.ui.text import Text

_TOWERS = const(1)  # in GAMES
_LABELS = const(3)  # what each star counts. The teaching notes follow, each after its cue.
_STARS = (phrase(b"``` % "), phrase(b"*`` % "), phrase(b"**` % "), phrase(b"*** % "))


class Commission(ChallengeSession):
    game: "Towers"
    opens_at_once = False  # its moves are too slow for one frame

    def __init__(self, game: "Towers", shelf: "Shelf", saver: "Saver") -> None:
        file = Challenges("towers")
        game.last_turn = file.read(shelf.challenge, GOAL)[LAST_TURN_AT]
        words = file.read(shelf.challenge, NOTES).split(b"\0")
        self._cues = bytes(note[0] for note in words[_LABELS:])  # cards flipped when each note is due
        self._words = words[:_LABELS] + [note[1:] for note in words[_LABELS:]]
        self._noted = 0  # the latest cue, so that an undo or a new try repeats no note
        super().__init__(game, shelf, saver, _TOWERS, (game.decks, game.wishes, game.foundations))

    def earned(self) -> int:
        return stars_earned(self.goal, self.game, self.game.castles[0])

    def show_goal(self, text: "Text", castle: "Castle") -> None:
        """The stars that `castle` would earn, and how far it is from the next."""
        goal = self.goal
        if is_too_high(goal, castle):
            text.show(_STARS[0], phrase(b"Built too high"))
            return
        stars = stars_earned(goal, self.game, castle)
        star = min(stars, 2)
        at = text.write(0, _STARS[stars], self._words[star])
        at = text.write(at, phrase(b"%/%"), COUNTED[0], needed(goal, star))
        text.blank(at, text.size)

    def note(self) -> bytes:
        """What there is to teach about the turn or the dragon that is beginning, once."""
        for index in range(len(self._cues)):
            if self._noted < self._cues[index] == self.game.flipped:
                self._noted = self.game.flipped
                return self._words[_LABELS + index]
        return b""
