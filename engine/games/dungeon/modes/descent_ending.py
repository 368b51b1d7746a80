"""The end of a Descent. It is a load."""

from micropython import const

from engine.games.dungeon.modes.descent_session import DescentSession
from engine.games.dungeon.modes.descent_words import FLOOR_LOOKS
from engine.games.dungeon.progress import DEPTH_MODES, DEPTHS
from engine.games.dungeon.rules.depths import SPARE_FOR_A_STAR
from engine.games.dungeon.rules.descent import TORCHES
from engine.games.dungeon.screens.ending import CAUGHT, LEAVE, BaseEnding, Choice
from engine.phrases import phrase
from engine.play.requests import FIRST_OWN_REQUEST, NEW_DEAL_REQUEST, RESTART_REQUEST
from engine.save.shelf import NEW_BEST
from engine.tunes import DAYLIGHT
from engine.ui.canvas import GREEN, INK, PINK, SKY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.dungeon.rules.descent import Descent
    from engine.save.shelf import Shelf

_DEEPER_REQUEST = const(FIRST_OWN_REQUEST)
_DAWN_REQUEST = const(FIRST_OWN_REQUEST + 1)

_NEW_RUN = Choice(phrase(b"New run"), phrase(b"Try this depth with new cards."), NEW_DEAL_REQUEST)
_LEAVE = Choice(phrase(b"Leave"), phrase(b"Go back to the title."), LEAVE)
_AFTER_LOSS = (
    _NEW_RUN,
    Choice(phrase(b"Retry"), phrase(b"The same run, for no record."), RESTART_REQUEST),
    _LEAVE,
)
_AFTER_ESCAPE = (
    Choice(phrase(b"Deeper"), phrase(b"Begin a run at the next depth."), _DEEPER_REQUEST),
    _NEW_RUN,
    _LEAVE,
)
_AT_THE_END = (Choice(phrase(b"Go on"), phrase(b"See how it all ends."), _DAWN_REQUEST), _NEW_RUN, _LEAVE)


def open_scene(app: "App", shelf: "Shelf") -> "Ending":
    session = DescentSession(shelf, app.saver)
    return Ending(app, session, session.game)


class Ending(BaseEnding):
    game: "Descent"
    choices = _AFTER_LOSS

    def enter(self) -> None:
        session = self.session
        super().enter()
        if session.game.won and not session.shelf.flags & NEW_BEST:
            self.app.music(DAYLIGHT)

    def report(self) -> None:
        game = self.game
        if game.won:
            self.choices = _AT_THE_END if game.depth == DEPTHS else _AFTER_ESCAPE
        counts = self.view.counts
        counts.turn.show(phrase(b"Torch %"), game.torch_left())
        counts.title.show(phrase(b"Depth %"), game.depth)
        self.detail.show(phrase(b"Run %"), self.session.shelf.deal)
        self.show_standing()
        if game.won:
            self._report_escape()
        else:
            self._report_loss()

    def _report_escape(self) -> None:
        game = self.game
        caption = self.view.caption
        self.stars = stars = game.stars()
        self.view.colour_floor(SKY, INK)
        self.verdict.show(phrase(b"Daylight!"))
        self.result.show(phrase(b"% turns"), game.turns)
        caption.tell(
            phrase(b"You are out of depth %!"), phrase(b"You had torch to spare."), GREEN, game.depth
        )
        if stars < 3 and game.depth == 1:
            caption.second.show(phrase(b"The next star needs % turns."), TORCHES[stars])
        elif stars < 3:
            caption.second.show(phrase(b"Save % torch for another star."), stars * SPARE_FOR_A_STAR)

    def _report_loss(self) -> None:
        game = self.game
        caption = self.view.caption
        self.verdict.show(phrase(b"Caught") if game.is_caught() else phrase(b"Lost"))
        self.result.show(FLOOR_LOOKS[game.floor].name)
        caption.tell(CAUGHT if game.is_caught() else phrase(b"Your torch has gone out."), b"", PINK)
        caption.second.show(phrase(b"You cleared % of 5 floors."), game.floors_cleared())

    def may_undo(self) -> bool:
        return False

    def grant(self, request: int) -> None:
        shelf = self.session.shelf
        if request == _DAWN_REQUEST:
            self.app.open_game(shelf.game, shelf, "modes.dawn")
        elif request == _DEEPER_REQUEST:
            shelf.mode = DEPTH_MODES + self.game.depth + 1
            shelf.start(self.app.new_deal())
            self.app.open_game(shelf.game, shelf)
        else:
            super().grant(request)
