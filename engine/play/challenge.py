"""A session that starts from a challenge's opening moves, and ends in stars instead of statistics."""

from micropython import const

from engine.challenge_file import GOAL, OPENING, SET_UP, SOLUTION
from engine.games import GAMES
from engine.phrases import phrase
from engine.play.session import NO_MOVE, Session
from engine.save.shelf import ASSISTED
from engine.save.stars import Stars

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.challenge_file import Challenges
    from engine.play.rules import Rules
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf

_STARS_WITH_A_HINT = const(2)


class ChallengeSession(Session):
    """The shelf's moves begin with the opening. A subclass says what the game has `earned`."""

    hint_warning = phrase(b"You can then win only two\nstars this time. Any wrong\nmoves are taken back.")

    def __init__(
        self,
        game: "Rules",
        shelf: "Shelf",
        saver: "Saver",
        file: "Challenges",
        number: int,
        set_up: "tuple[bytearray, ...]",
    ) -> None:
        """`number` is `file.number_of(shelf.challenge)`. `set_up` is the arrays that a deal would shuffle."""
        self.number = number
        stored = file.read(number, SET_UP)
        for part in set_up:
            part[: len(stored)] = stored[: len(part)]
            stored = stored[len(part) :]
        opening = file.read(number, OPENING)
        self.opening = len(opening)
        if shelf.length < len(opening) or shelf.moves[: len(opening)] != opening:
            shelf.moves[: len(opening)] = opening
            shelf.start(0)
            shelf.length = len(opening)
        self.goal = file.read(number, GOAL)
        self.solution = file.read(number, SOLUTION)
        self._stars = Stars(shelf.sections, GAMES[shelf.game].id)
        super().__init__(game, shelf, saver)

    def earned(self) -> int:
        """From 0 to 3 stars, as the game stands."""
        raise NotImplementedError

    def deal(self) -> None:
        self.game.rewind(0)

    def has_begun(self) -> bool:
        return self.shelf.in_progress() and self.shelf.length > self.opening

    def restart(self) -> None:
        self.new_deal(0)

    def undo_assists(self, played: int) -> bool:
        """It is free, since a new try is."""
        return False

    def hint_point(self) -> int:
        """As far as the moves are the opening's and the solution's."""
        if self.game.over:
            return NO_MOVE
        played = self.opening
        length = self.shelf.length
        for move in self.solution:
            if played == length or self.shelf.moves[played] != move:
                break
            played += 1
        return played

    def follow_solution(self) -> bool:
        self.follow(self.solution, len(self.solution), self.opening)
        return True

    def counts(self) -> bool:
        return True

    def conclude(self) -> None:
        shelf = self.shelf
        shelf.stars = min(self.earned(), _STARS_WITH_A_HINT if shelf.flags & ASSISTED else 3)
        self._stars.award(shelf.challenge, shelf.stars)
        super().conclude()
