"""The end of a game, loaded by itself: the whole castle, its title or the standings, and what next."""

from micropython import const

from engine.games.towers.modes.best_castle import keep_if_best
from engine.games.towers.options import levels, mode
from engine.games.towers.rules.seating import new_game
from engine.games.towers.screens.look import Look
from engine.games.towers.screens.result import show_solo_result
from engine.games.towers.screens.seats import Faces, list_standings
from engine.games.towers.screens.view import View
from engine.phrases import phrase
from engine.play.session import Session
from engine.save.keep import ASSISTED
from engine.tunes import CHOOSE, CROWNING, EVENING, STEP
from engine.ui.canvas import GOLD
from engine.ui.screen import Screen
from handheld.keys import DOWN, LEFT, RIGHT, SELECT, UP, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.keep import Shelf

_NEW_DEAL = const(0)
_TRY_AGAIN = const(1)
_ITEMS = const(3)
_FIRST_ROW = const(9)
_DEAF_FRAMES = const(30)
_VICTORY_LIGHT = const(0xFFC000)


def open_scene(app: "App", shelf: "Shelf") -> "Finale":
    game = new_game(shelf)
    session = Session(game, shelf, app.saver, mode(shelf.options), False)
    view = View(app, game)
    if game.seats > 1:
        view.extras.append(Faces(view, levels(shelf.options)))
    finale = Finale(view, session)
    finale.look = Look(view, finale)
    app.table = finale  # type: ignore[assignment]
    return finale


class Finale(Screen):
    """Loaded by itself, it stands in for the table, and has its `game`, `session` and `start`."""

    demo = False
    adviser = None
    mode = frames = frames_left = advising = wants_hint = 0

    def __init__(self, view: "View", session: Session) -> None:
        super().__init__(view.app, view.layer)
        self.view = view
        self.game = game = view.game
        self.session = session
        self.look: Screen | None = None
        self.deaf = _DEAF_FRAMES  # in which presses are ignored, so that it is seen
        self._item = _NEW_DEAL
        shelf = session.shelf
        clean = not shelf.flags & ASSISTED
        self._remark = (
            phrase(b"New best!")
            if session.record_broken
            else phrase(b"Finished")
            if clean
            else phrase(b"(assisted)")
        )
        if shelf.kept and game.people == game.seats == 1 and not game.last_turn:
            keep_if_best(self.app.saver, game, shelf.deal, clean)
        view.seat = game.totals.index(max(game.totals))

    def enter(self) -> None:
        self._show(self.view.seat)
        self.app.light(_VICTORY_LIGHT, 5)
        if self.deaf:
            self.app.offer()
        else:
            self._offer()

    def _offer(self) -> None:
        text = self.view.panel.list
        text.write(_FIRST_ROW * text.columns, phrase(b"New deal\nTry again\nLeave"))
        self.view.panel.point_at_list(_FIRST_ROW + self._item)
        self.app.offer(phrase(b"Choose"), b"", phrase(b"Look") if self.look else b"")

    def _show(self, seat: int) -> None:
        view = self.view
        if self.game.seats == 1:
            show_solo_result(view, self.session.shelf.deal, self._remark)
        else:
            self._show_standings(seat)

    def _show_standings(self, seat: int) -> None:
        game = self.game
        view = self.view
        view.show(seat, game.castles[seat])
        view.listing = True
        list_standings(view)
        best = max(game.totals)
        name = view.names[seat]
        if game.totals[seat] < best:
            view.say(0, phrase(b"% is % behind."), name, best - game.totals[seat])
        else:
            alone = game.totals.count(best) == 1
            view.say(0, phrase(b"% wins with %!") if alone else phrase(b"% shares the win!"), name, best)
            if alone and seat < game.people == 1:
                view.say(0, phrase(b"You win, %!"), name)
            view.tint(0, GOLD)
        view.say(1, phrase(b"<> shows the other castles."))

    @property
    def busy(self) -> bool:  # type: ignore[override]
        return self.view.stale > 0

    def tick(self) -> None:
        if self.view.stale:
            self.view.paint()
        elif self.deaf:
            if self.deaf == _DEAF_FRAMES:
                self.app.sound(CROWNING if self.game.won or not self.game.people else EVENING)
            self.deaf -= 1
            if not self.deaf:
                self._offer()

    def press(self, key: int) -> None:
        if self.deaf:
            self.tick()
        elif key == A:
            self.app.sound(CHOOSE)
            self._choose()
        elif key == SELECT and self.look:
            self.app.show(self.look)
        elif key <= RIGHT:
            self.steer(key)

    def steer(self, key: int) -> None:
        if key == UP or key == DOWN:
            self._item = (self._item + (1 if key == DOWN else -1)) % _ITEMS
        elif self.game.seats > 1:
            self._show((self.view.seat + (-1 if key == LEFT else 1)) % self.game.seats)
        self.app.sound(STEP)
        self._offer()

    def _choose(self) -> None:
        app = self.app
        table = app.table
        if self._item > _TRY_AGAIN or not table:
            app.open_title()
            return
        if self._item == _NEW_DEAL:
            table.start(app.new_deal(), 0)
        else:
            table.start(self.session.shelf.deal, ASSISTED)  # its cards have been seen
        if app.table is app.screen:
            app.open_game(app.game, self.session.shelf)
        else:
            app.show(table)

    def start(self, deal: int, flags: int = 0) -> None:
        """The game's own scene deals the cards."""
        self.session.shelf.start(deal, flags)
        self.app.saver.note(self.session.shelf)
