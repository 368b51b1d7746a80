"""A session that starts from a challenge's opening moves, and ends in stars instead of statistics."""

from micropython import const

from engine.games import GAMES
from engine.play.challenge_file import GOAL, OPENING, SET_UP, SOLUTION, Challenges
from engine.play.session import Session
from engine.save.keep import ASSISTED
from engine.save.stars import award

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Protocol

    from engine.play.rules import Rules
    from engine.save.keep import Shelf
    from engine.save.saver import Saver

    class Judge(Protocol):
        def stars(self) -> int:
            """From 0 to 3, for a game that has ended."""


_STARS_WITH_A_HINT = const(2)


class ChallengeSession(Session):
    """The shelf's moves begin with the opening."""

    opens_at_once = True  # in a new try. Otherwise the table replays the opening, as it does after an undo.

    def __init__(
        self,
        game: "Rules",
        shelf: "Shelf",
        saver: "Saver",
        index: int,
        set_up: "tuple[bytearray, ...]",
        judge: "Judge | None" = None,
    ) -> None:
        """`index` is the game's in GAMES, and `set_up` the arrays of `game` that a deal would shuffle."""
        self._folder = GAMES[index][0]
        file = Challenges(self._folder)
        stored = file.read(shelf.challenge, SET_UP)
        for part in set_up:
            part[:] = stored[: len(part)]
            stored = stored[len(part) :]
        opening = file.read(shelf.challenge, OPENING)
        self.opening = len(opening)
        if shelf.length < len(opening) or shelf.moves[: len(opening)] != opening:
            shelf.moves[: len(opening)] = opening
            shelf.start(0)
            shelf.length = len(opening)
        self.goal = file.read(shelf.challenge, GOAL)
        self.stars = shelf.stars  # of this try, once it has ended
        self._solution = file.read(shelf.challenge, SOLUTION)
        self._judge = judge
        super().__init__(game, shelf, saver, 0, False)

    def _deal(self) -> None:
        self.game.rewind(0)

    def start(self, deal: int = 0, flags: int = 0) -> None:
        """Try again, whatever deal is asked for."""
        super().start(0)
        self.shelf.length = self.opening
        while self.opens_at_once and not self.catch_up():
            pass

    def can_undo(self) -> bool:
        return self.opening < self.game.played == self.shelf.length

    def undo_assists(self, played: int) -> bool:
        return False

    def undo(self, played: int) -> None:
        """It is free, since a new try is."""
        self.game.revealed_at = 0
        super().undo(max(played, self.opening))

    def on_course(self) -> int:
        """How many of the moves played are the opening's or the solution's."""
        played = self.opening
        for move in self._solution:
            if played == self.shelf.length or self.shelf.moves[played] != move:
                break
            played += 1
        return played

    def advise(self) -> None:
        """Follow the solution, which makes sense only once the game is back on course."""
        self.assist()
        self.follow(self._solution, len(self._solution), self.opening)

    def earned(self) -> int:
        """Stars, as the game stands. A session with no judge overrides this."""
        return self._judge.stars() if self._judge else 0

    def conclude(self) -> None:
        shelf = self.shelf
        self.stars = shelf.stars = min(self.earned(), _STARS_WITH_A_HINT if shelf.flags & ASSISTED else 3)
        award(self._saver, self._folder, shelf.challenge, self.stars)
        super().conclude()
