"""A round is scored on the castle: each line lights up its pieces as the total climbs."""

from micropython import const

from engine.games.towers.rules.game import LAST_STRIKE
from engine.games.towers.rules.scoring import LINES
from engine.games.towers.screens.score_lines import TOTAL_ROW, Ledger
from engine.games.towers.views.seats import list_standings
from engine.phrases import phrase
from engine.tunes import CHOOSE, STEP, TREASURE
from engine.ui.canvas import GOLD
from handheld.keys import SELECT, START, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.table import TowersTable

_DEAF_FRAMES = const(10)  # a press that was meant for the last move skips nothing

# Its states.
_DUE = const(0)
_COUNTING = const(1)
_SUMMED_UP = const(2)


class Scoring(Ledger):
    def __init__(self, table: "TowersTable") -> None:
        super().__init__(table.view)
        self._table = table
        self._state = _DUE
        self._line = 0  # the next to count
        self._total = self._goal = 0  # as it is shown, and as it will be after this line
        self._wait = self.deaf = 0  # frames

    def reset(self) -> None:
        self._state = _DUE

    def enter(self) -> None:
        """After Pause or a look round, it goes straight to the result."""
        if self._state != _DUE:
            self._sum_up()
            return
        self._state = _COUNTING
        self.deaf = _DEAF_FRAMES
        self._begin(0)
        struck = False
        for castle in self.view.game.castles:
            struck = struck or castle.strikes == LAST_STRIKE
        self.view.say(
            0, phrase(b"A third strike ends the game.") if struck else phrase(b"The round is over.")
        )
        self.view.tint(0, GOLD)
        self._wait = 30
        self.app.offer(phrase(b"Skip"))

    def _begin(self, seat: int) -> None:
        view = self.view
        self.show_castle(seat, view.game.castles[seat])
        self._line = 0
        self._total = self._goal = view.game.banked(seat)
        if view.game.round:
            self.write(TOTAL_ROW + 1, phrase(b"Round 1"), self._total)
        self._write_total()
        view.say(0, phrase(b"Next is %."), view.names[seat])
        view.say(1, phrase(b"Let's score the castle."))
        self._wait = 10

    def _write_total(self) -> None:
        self.write(TOTAL_ROW + 2, phrase(b"Total"), self._total)

    def tick(self) -> None:
        view = self.view
        self.deaf = max(self.deaf - 1, 0)
        if self._state != _COUNTING:
            return
        if self._total < self._goal:
            self._total += 1 + (self._goal - self._total) // 8
            self._write_total()
            self.app.sound(STEP)
        elif self._wait:
            self._wait -= 1
        elif self._line < LINES:
            line = self._line
            self._line += 1
            self.write_line(line)
            if view.points[line]:
                self.light(line)
                self._goal += view.points[line]
                self._wait = 24 if view.seat < view.game.people else 4
        elif view.seat + 1 < view.game.seats:
            self._begin(view.seat + 1)
        else:
            self._sum_up()

    def _sum_up(self) -> None:
        view = self.view
        game = view.game
        self._begin(0)
        self._state = _SUMMED_UP
        self._total = self._goal = game.totals[0]
        if game.seats > 1:
            list_standings(view)
            view.say(
                0,
                phrase(b"The castles are scored.")
                if game.over
                else phrase(b"Round 1 is scored. All that you"),
            )
        else:
            for line in range(LINES):
                self.write_line(line)
            if game.round:
                self.write(TOTAL_ROW, phrase(b"Round 2"), sum(view.points))
            self._write_total()
            words = (
                phrase(b"The castle has scored %.") if game.over else phrase(b"That makes %. All that you")
            )
            view.say(0, words, self._total)
        view.say(1, b"" if game.over else phrase(b"built scores again in round 2."))
        self.app.sound(TREASURE)
        self.app.offer(phrase(b"Go on"), b"", phrase(b"Look"), b"" if game.over else phrase(b"Menu"))

    def is_moving(self) -> bool:
        return self._state == _COUNTING or self.deaf > 0

    def dwell(self) -> int:
        return 0 if self._state == _COUNTING else 60

    def press(self, key: int) -> None:
        table = self._table
        if self.deaf:
            self.tick()
        elif self._state == _COUNTING:
            self._sum_up()
            self.deaf = _DEAF_FRAMES
        elif key == A:
            self.app.sound(CHOOSE)
            self.reset()
            table.go_on()
        elif key == SELECT:
            table.look.open()
        elif key == START and not table.game.over:
            self.app.show(table.pause)
