"""A challenge of a game that has no session of its own for them: a numbered deal, to be won well."""

from struct import unpack

from micropython import const

from engine.challenge_file import GOAL, Challenges
from engine.games import GAMES
from engine.phrases import phrase
from engine.play.challenge import ChallengeSession
from engine.play.session import Session
from engine.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.play.rules import Rules
    from engine.play.table import Table
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf

GOAL_FORMAT = "<IBHH"  # the deal, what the stars go by, and the limits of the second and the third
BY_MOVES = const(0)
BY_SCORE = const(1)
_DEAF_FRAMES = const(15)


class DealChallenge(ChallengeSession):
    def __init__(self, game: "Rules", shelf: "Shelf", saver: "Saver", low_is_good: bool) -> None:
        file = Challenges(GAMES[shelf.game].id)
        number = file.number_of(shelf.challenge)
        self._deal, self._by, self._second, self._third = unpack(GOAL_FORMAT, file.read(number, GOAL))
        self._sign = 1 if low_is_good or self._by == BY_MOVES else -1
        super().__init__(game, shelf, saver, file, number, ())

    def deal(self) -> None:
        self.shelf.deal = self._deal
        Session.deal(self)

    def earned(self) -> int:
        game = self.game
        if not game.won:
            return 0
        result = game.score() if self._by == BY_SCORE else game.played - self.opening
        if (result - self._second) * self._sign > 0:
            return 1
        return 2 if (result - self._third) * self._sign > 0 else 3


class LastLook(Screen):
    """The finished game stays in view until a press leads to its result."""

    def __init__(self, table: "Table") -> None:
        super().__init__(table.app, table.layer)

    def enter(self) -> None:
        self.deaf = _DEAF_FRAMES
        self.app.offer(phrase(b"See the result"))

    def tick(self) -> None:
        self.deaf = max(0, self.deaf - 1)

    def press(self, key: int) -> None:
        if self.deaf:
            self.tick()
        else:
            self.app.open_title()
