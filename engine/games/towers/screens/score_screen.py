"""A round is scored on the castle: each line lights up its pieces as the total climbs.

It is loaded with the ending, since the heap has no room for them beside the table.
"""

from micropython import const

from engine.games.towers.options import TOURNAMENT_MODE, levels
from engine.games.towers.rules.game import GO_ON, LAST_STRIKE
from engine.games.towers.rules.scoring import HOUSE_LINE
from engine.games.towers.screens.ending import Ending
from engine.games.towers.screens.look import Look
from engine.games.towers.screens.score_lines import ScoreLines
from engine.games.towers.screens.score_pause import ScoringTable
from engine.games.towers.seating import open_session
from engine.games.towers.views.ledger import Ledger
from engine.games.towers.views.view import View
from engine.phrases import phrase
from engine.tunes import CHOOSE, STEP, TREASURE
from engine.ui.canvas import GOLD
from handheld.keys import SELECT, START, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.play.session import Session
    from engine.save.shelf import Shelf

_DEAF_FRAMES = const(10)  # a press that was meant for the last move skips nothing

# Its states.
_DUE = const(0)
_COUNTING = const(1)
_SUMMED_UP = const(2)


SHEETS = ("masonry",)


def open_scene(app: "App", shelf: "Shelf") -> "Scoring | Ending":
    session = open_session(app, shelf)
    look = Look(Ledger(View(app, session.game, levels(shelf.options))), session)
    has_own_ending = shelf.challenge or shelf.mode == TOURNAMENT_MODE
    ending = Ending(look, session) if session.game.over and not has_own_ending else None
    return ending if ending and not shelf.kept else Scoring(look, session, ending)  # a record has been seen


class Scoring(ScoreLines):
    session: "Session"

    def __init__(self, look: Look, session: "Session", ending: "Ending | None") -> None:
        super().__init__(look.ledger, session)
        self._look = look
        self._ending = ending
        self._pause = ScoringTable(self).pause
        self._state = _DUE
        self._line = 0  # the next to count
        self._total = self._goal = 0  # as it is shown, and as it will be after this line
        self._wait = self.deaf = 0  # frames

    def enter(self) -> None:
        """After a look round or a pause, it goes straight to the result."""
        if self._state != _DUE:
            self._sum_up()
            return
        self._state = _COUNTING
        self.deaf = _DEAF_FRAMES
        self._begin(0)
        if not self._say_who_struck_out():
            last = phrase(b"That was the last turn.") if self.game.over else phrase(b"Round 1 is over.")
            self.view.say(0, phrase(b"%\nLet's count the points."), last)
        self.view.tint(GOLD)
        self._wait = 40
        self.app.offer(phrase(b"Skip"), b"", b"", phrase(b"Menu"))

    def _say_who_struck_out(self) -> bool:
        view = self.view
        for seat in range(self.game.seats):
            if self.game.castles[seat].strikes == LAST_STRIKE:
                name = view.names[seat] or phrase(b"You")
                view.say(0, phrase(b"% took a third strike,\nand that ends the game early."), name)
                return True
        return False

    def _begin(self, seat: int) -> None:
        view = self.view
        self.show_castle(seat, view.game.castles[seat])
        self._line = 0
        self._total = self._goal = view.game.banked(seat)
        if view.game.round:
            self.ledger.write(self.total_row + 1, phrase(b"Round 1"), self._total)
        self._write_total()
        view.say(0, phrase(b"Now for %'s castle."), view.names[seat])
        self._wait = 10

    def _write_total(self) -> None:
        self.ledger.write(self.total_row + 2, phrase(b"Total"), self._total)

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
        elif self._line < self.game.lines:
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
        total = game.totals[0]
        self.show_castle(0, game.castles[0])
        self._state = _SUMMED_UP
        if game.seats > 1:
            self._compare()
        else:
            for line in range(game.lines):
                self.write_line(line)
            if game.round:
                self.ledger.write(self.total_row, phrase(b"Round 2"), sum(view.points))
                self.ledger.write(self.total_row + 1, phrase(b"Round 1"), game.banked(0))
            self.ledger.write(self.total_row + 2, phrase(b"Total"), total)
            if game.over:
                view.say(0, phrase(b"The game is over, and your\ncastle has scored % in all."), total)
            elif 0 < view.castle.count_windows() < 3:
                view.say(0, phrase(b"You keep these % points. Next,\nit takes 3 windows to score 2."), total)
            else:
                view.say(0, phrase(b"You keep these % points. In\nround 2 it all scores again."), total)
        self._say_who_struck_out()
        self.app.sound(TREASURE)
        self.app.offer(phrase(b"Go on"), b"", phrase(b"Look"), phrase(b"Menu"))

    def _compare(self) -> None:
        """The standings, and how much of each score the house rule gave."""
        view = self.view
        game = view.game
        ledger = self.ledger
        ledger.text.line(0, phrase(b"Final score") if game.over else phrase(b"Round 1"))
        ledger.list_standings(1, game.totals)
        if game.house:
            sheets = game.sheets[: game.rounds_scored]
            earned = [sum(sheet[seat][HOUSE_LINE] for sheet in sheets) for seat in range(game.seats)]
            ledger.text.line(game.seats + 2, phrase(b"From %"), game.house.name)
            ledger.list_standings(game.seats + 3, earned)
        second, best = sorted(game.totals)[-2:]
        leader = game.totals.index(best)
        if best == second:
            words = phrase(b"The lead is shared.")
        elif leader < game.people == 1:
            words = phrase(b"% are % ahead.")
        else:
            words = phrase(b"% is % ahead.")
        view.say(0, words, view.names[leader], best - second)
        view.say(1, phrase(b"The game is over.") if game.over else phrase(b"It all scores again in round 2."))

    def is_moving(self) -> bool:
        return self._state == _COUNTING or self.deaf > 0

    def press(self, key: int) -> None:
        if key == START:
            self.app.show(self._pause)
        elif self.deaf:
            self.tick()
        elif self._state == _COUNTING:
            self._sum_up()
            self.deaf = _DEAF_FRAMES
        elif key == A:
            self.app.sound(CHOOSE)
            self._go_on()
        elif key == SELECT:
            self._look.open()

    def _go_on(self) -> None:
        app = self.app
        shelf = self.session.shelf
        if not self.game.over:
            self.session.play(GO_ON)
            app.open_game(shelf.game, shelf)
        elif shelf.mode == TOURNAMENT_MODE:
            app.open_game(shelf.game, shelf, "tournament.ceremony")
        elif self._ending:
            app.show(self._ending)
        else:
            app.open_title()
