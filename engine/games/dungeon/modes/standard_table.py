"""The main screen of a Classic or Heroic game, which has a coach and a par."""

from micropython import const

from engine.games.dungeon.ai.coach import Coach
from engine.games.dungeon.modes.par import Par
from engine.games.dungeon.rules.game import FIRST_MONSTER, NOWHERE, TREASURES, Dungeon
from engine.games.dungeon.screens.card_notes import PAR_TAUGHT
from engine.games.dungeon.screens.table import BaseTable
from engine.phrases import phrase
from engine.play.session import Session
from engine.play.table import READY, THINKING
from engine.ui.canvas import GREEN, PINK
from handheld.keys import SELECT, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf

_DEMO_PACE = const(12)  # frames for which a move is shown before it is made
_DEMO_ENDING = const(75)
_LAST_TWO = (  # by the monsters that are awake
    phrase(b"2 pieces of loot are left."),
    phrase(b"1 loot and 1 monster are left."),
    phrase(b"2 monsters are left to shut."),
)
_IN_A_FRAME = (
    phrase(b"Steer a frame onto one first."),
    phrase(b"A framed door may hide one."),
    phrase(b"One is in a frame. Flip both!"),
)


class DungeonTable(BaseTable):
    def __init__(self, app: "App", shelf: "Shelf") -> None:
        game = Dungeon(bool(shelf.options[0] & 1))
        coach = Coach(game)
        super().__init__(app, Session(game, shelf, app.saver, True), game, coach)
        self.par = Par(coach, shelf, app.saver)
        self._par_shown = -1
        self._ended = False

    def label(self) -> None:
        counts = self.view.counts
        counts.label(self.game, self.session.shelf.deal)
        par = 0 if self.game.played < PAR_TAUGHT and self.session.in_lesson() else self.par.turns
        if par == self._par_shown:
            return
        self._par_shown = par
        if not self.game.heroic:
            unknown = b"" if self.session.in_lesson() or self.app.watched else phrase(b"Par ...")
            counts.progress.show(phrase(b"Par %") if par else unknown, par)
        elif par:  # the pairs have that line, and show which mode it is
            counts.title.show(phrase(b"Par %"), par)

    def instruct(self, remark: bytes = b"") -> None:
        game = self.game
        caption = self.view.caption
        is_fresh = game.first_flip == NOWHERE and not (game.swaps_owed or game.heroic)
        if self.session.in_lesson() and game.first_flip != NOWHERE and not game.must_flip_named():
            super().instruct(phrase(b"For now, follow the arrow."))
        elif not is_fresh or game.treasures - game.monsters != TREASURES - 2:
            super().instruct()
        else:
            hope = max(self._hope(game.named), self._hope(game.also_named))
            advice = (
                _IN_A_FRAME[hope]
                if hope or not self.session.in_lesson()
                else phrase(b"For now, follow the arrow.")
            )
            caption.tell(_LAST_TWO[game.monsters], advice, GREEN)

    def _hope(self, place: int) -> int:
        """Is it an awake monster, or a door that hides loot? 0 is no, 1 perhaps and 2 yes."""
        if self.game.face_up[place]:
            return 2 * (self.game.cards[place] >= FIRST_MONSTER)
        loot = self.view.clues.count(place, True)
        return (loot > 0) + (loot == self.view.clues.count(place))

    def show_ending(self) -> None:
        """A person's ending is loaded by itself, since the heap has no room for it beside the table."""
        app = self.app
        shelf = self.session.shelf
        if app.loader.shelf is shelf and not shelf.demo:
            self._ended = True
            app.offer()
            self.tick()
            return
        if self.game.won:
            self.view.caption.tell(phrase(b"The coach won in % turns."), b"", GREEN, self.game.turns)
        else:
            self.view.caption.tell(phrase(b"The coach has been caught."), b"", PINK)
        app.offer()

    def tick(self) -> None:
        if not self._ended:
            super().tick()
        elif self.game.won and not self.par.turns:  # it was won within seconds, and its stars go by par
            self.par.think()
            self.app.hurried = True
        else:
            self.app.open_game(self.session.shelf.game, self.session.shelf, "modes.standard_ending")

    def is_busy(self) -> bool:
        return self._ended or super().is_busy()

    def choose(self) -> None:
        if self.game.over and self.app.watched:
            self.app.watched.stop()
        else:
            super().choose()

    def idle(self) -> None:
        if not (self.par.turns or self.app.watched):
            self.par.think()
            if self.par.turns:
                self.label()

    def thinking(self) -> None:
        self.par.return_coach()
        if not self.app.watched:
            self.app.offer(b"", phrase(b"Stop"))

    def press(self, key: int) -> None:
        if self.state != THINKING or (key != A and key != SELECT):  # those two wait for the hint
            super().press(key)

    def restarted(self) -> None:
        super().restarted()
        self.par.begin()

    def dwell(self) -> int:
        if self.state != READY:
            return 0
        return _DEMO_ENDING if self.game.over else _DEMO_PACE
