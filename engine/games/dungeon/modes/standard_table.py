"""The main screen of a Classic or Heroic game, which has a coach and a par."""

from micropython import const

from engine.games.dungeon.ai.coach import Coach
from engine.games.dungeon.modes.coach_replay import WATCH_REQUEST, CoachReplay, CoachSession
from engine.games.dungeon.modes.par import Par
from engine.games.dungeon.modes.standard_ending import Ending
from engine.games.dungeon.rules.game import Dungeon
from engine.games.dungeon.screens.table import BaseTable
from engine.phrases import phrase
from engine.play.session import Session
from engine.play.table import READY, THINKING
from handheld.keys import SELECT, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf

_DEMO_PACE = const(12)  # frames for which a move is shown before it is made


class DungeonTable(BaseTable):
    def __init__(self, app: "App", shelf: "Shelf") -> None:
        game = Dungeon(bool(shelf.options[0] & 1))
        coach_session = CoachSession(game, shelf.game, app.saver)  # first, as a new session resets the game
        coach = Coach(game)
        super().__init__(app, Session(game, shelf, app.saver, True), game, coach)
        self.par = Par(coach, shelf, app.saver)
        self.began_as_lesson = self.session.in_lesson()
        self.ending = Ending(self)
        self._coach_replay = CoachReplay(self, coach_session)

    def label(self) -> None:
        counts = self.view.counts
        turn = self.game.turn_number()
        counts.turn.show(phrase(b"Turn %") if turn < 1000 else phrase(b"%"), turn)
        if self.app.watched is self._coach_replay:
            counts.title.show(phrase(b"Coach"))
        else:
            counts.title.show(phrase(b"Heroic") if self.game.heroic else phrase(b"Classic"))
        if self.session.shelf.deal:
            counts.number.show(phrase(b"Deal %"), self.session.shelf.deal)

    def offer(self) -> None:
        if self.app.watched is self._coach_replay:
            self._coach_replay.offer()
        else:
            super().offer()

    def idle(self) -> None:
        if not (self.par.turns or self.app.watched):
            self.par.think()

    def thinking(self) -> None:
        self.par.return_coach()
        if not self.app.watched:
            self.app.offer(b"", phrase(b"Stop"))

    def press(self, key: int) -> None:
        if self.state != THINKING or (key != A and key != SELECT):  # those two wait for the hint
            super().press(key)

    def grant(self, request: int) -> None:
        if request == WATCH_REQUEST:
            self._coach_replay.start()
        else:
            super().grant(request)

    def restarted(self) -> None:
        super().restarted()
        self.began_as_lesson = False
        self.par.begin()

    def dwell(self) -> int:
        if self.state != READY:
            return 0
        return self._coach_replay.pace if self.app.watched is self._coach_replay else _DEMO_PACE
