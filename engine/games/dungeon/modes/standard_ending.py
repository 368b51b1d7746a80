"""The end of a Classic or Heroic game: how it went, and how it stands against par."""

from micropython import const

from engine.games import GAMES
from engine.games.dungeon.progress import PAR_SIZE, PAR_TAG, PAR_TURNS
from engine.games.dungeon.rules.game import Dungeon
from engine.games.dungeon.screens.ending import CAUGHT, LEAVE, BaseEnding, Choice
from engine.phrases import phrase
from engine.play.requests import FIRST_OWN_REQUEST, NEW_DEAL_REQUEST, RESTART_REQUEST
from engine.play.session import Session
from engine.ui.canvas import GREEN, PINK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf

COACH_ROW = const(2)
_WATCH_REQUEST = const(FIRST_OWN_REQUEST)
_NEAR = const(2)  # turns over par that still earn two stars


def stars_for(turns: int, par: int) -> int:
    return 3 if turns <= par else 2 if turns <= par + _NEAR else 1


def open_scene(app: "App", shelf: "Shelf") -> "Ending":
    return Ending(app, shelf)


class Ending(BaseEnding):
    choices = (
        Choice(phrase(b"New deal"), phrase(b"Shuffle and play again."), NEW_DEAL_REQUEST),
        Choice(phrase(b"Retry"), phrase(b"Play this deal for practice."), RESTART_REQUEST),
        Choice(phrase(b"Coach"), phrase(b"See how the coach plays it."), _WATCH_REQUEST),
        Choice(phrase(b"Leave"), phrase(b"Go back to the title."), LEAVE),
    )

    def __init__(self, app: "App", shelf: "Shelf") -> None:
        game = Dungeon(bool(shelf.options[0] & 1))
        super().__init__(app, Session(game, shelf, app.saver, True), game)
        self.par = shelf.sections.get(GAMES[shelf.game].id, PAR_TAG + game.heroic, PAR_SIZE).data[PAR_TURNS]
        self.view.counts.label(game, shelf.deal)

    def report(self) -> None:
        game = self.game
        if game.won:
            self.verdict.show(phrase(b"You win!"))
            self.result.show(phrase(b"% turns"), game.turns)
            self.view.caption.tell(phrase(b"You got the loot in % turns!"), b"", GREEN, game.turns)
            self.show_standing()
        else:
            self.verdict.show(phrase(b"Caught!"))
            self.result.show(phrase(b"on turn %") if game.turns < 100 else phrase(b"turn %"), game.turns)
            self.view.caption.tell(CAUGHT, b"", PINK)
        if self.par:  # a game can be lost before it is known
            self._report_par()

    def _report_par(self) -> None:
        par = self.par
        if self.game.won:
            self.stars = stars_for(self.game.turns, par)
            self.detail.show(phrase(b"Par is %"), par)
        if self.stars == 1:
            self.view.caption.second.show(phrase(b"2 stars at % turns, 3 at %."), par + _NEAR, par)
        elif self.stars == 2:
            self.view.caption.second.show(phrase(b"Win in % turns for 3 stars."), par)
        else:
            self.view.caption.second.show(phrase(b"The coach wins it in % turns."), par)

    def grant(self, request: int) -> None:
        if request == _WATCH_REQUEST:
            self.app.open_game(self.session.shelf.game, self.session.shelf, "modes.coach_replay")
        else:
            super().grant(request)
