"""The end of a Descent. It is a load."""

from micropython import const

from engine.games.dungeon.modes.descent_session import DescentSession
from engine.games.dungeon.modes.floors import FLOOR_NAMES
from engine.games.dungeon.progress import DEPTH_MODES, DEPTHS, FIRST_TORCH_MODE, Deepest, Escapes
from engine.games.dungeon.rules.descent import TORCHES, TWISTS_MET
from engine.games.dungeon.rules.rewards import (
    SPARE_FOR_A_STAR,
    carried,
    floors_cleared,
    pairs_among,
    stars_of,
)
from engine.games.dungeon.screens.ending import CAUGHT, LEAVE, BaseEnding, Choice
from engine.phrases import phrase
from engine.play.requests import FIRST_OWN_REQUEST, NEW_DEAL_REQUEST, RESTART_REQUEST
from engine.play.session import Session
from engine.save.shelf import ASSISTED, NEW_BEST
from engine.tiles.cards import MONSTER1_TILE, MONSTER4_TILE, TOAD_TILE
from engine.tunes import DAYLIGHT
from engine.ui.canvas import GOLD, GREEN, INK, PINK, SKY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.dungeon.rules.descent import Descent
    from engine.save.shelf import Shelf
    from engine.ui.sprite import Sprite

_DEEPER_REQUEST = const(FIRST_OWN_REQUEST)
_DAWN_REQUEST = const(FIRST_OWN_REQUEST + 1)

_NEW_RUN = Choice(phrase(b"New run"), phrase(b"Try this depth with new cards."), NEW_DEAL_REQUEST)
_LEAVE = Choice(phrase(b"Leave"), phrase(b"Go back to the title."), LEAVE)
_AGAIN = (
    _NEW_RUN,
    Choice(phrase(b"Retry"), phrase(b"Practise it, for no stars."), RESTART_REQUEST),
    _LEAVE,
)
_AFTER_ESCAPE = (
    Choice(phrase(b"Deeper"), phrase(b"Begin a run at the next depth."), _DEEPER_REQUEST),
    _NEW_RUN,
    _LEAVE,
)
_AT_THE_END = (Choice(phrase(b"Go on"), phrase(b"See how it all ends."), _DAWN_REQUEST), _NEW_RUN, _LEAVE)


def open_scene(app: "App", shelf: "Shelf") -> "Ending":
    session = EndedRun(shelf, app.saver)
    return Ending(app, session, session.game)


class EndedRun(DescentSession):
    def conclude(self) -> None:
        Session.conclude(self)

    def keep_result(self) -> None:
        """A run that has had help earns nothing, and opens nothing."""
        shelf = self.shelf
        game = self.game
        if shelf.flags & ASSISTED:
            return
        if Deepest(shelf.sections, shelf.mode - FIRST_TORCH_MODE).enter(floors_cleared(game), shelf.deal):
            shelf.flags |= NEW_BEST
        if game.won:
            escapes = Escapes(shelf.sections)
            escapes.enter(game.depth, stars_of(game))
            if game.depth > 1:
                escapes.relics |= carried(game)
                escapes.twists |= game.landing[TWISTS_MET]
                escapes.pairs |= pairs_among(carried(game))


class Ending(BaseEnding):
    game: "Descent"
    choices = _AGAIN
    marks = bytearray(16)  # it dresses the board, only so that this floor's own monsters close in

    def paint(self, card: "Sprite", place: int, tile: int) -> None:
        is_monster = self.game.floor and MONSTER1_TILE <= tile <= MONSTER4_TILE
        card.show(TOAD_TILE - 1 + self.game.floor if is_monster else tile)

    def enter(self) -> None:
        session = self.session
        self.view.board.dressing = self
        super().enter()
        if session.game.won and not session.shelf.flags & NEW_BEST:
            self.app.music(DAYLIGHT)

    def report(self) -> None:
        game = self.game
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
        self.view.colour_floor(SKY, INK)
        self.verdict.show(phrase(b"Daylight!"))
        self.result.show(phrase(b"% turns"), game.turns)
        if self.session.shelf.flags & ASSISTED:
            caption.tell(phrase(b"You are out, but an assisted"), phrase(b"run opens no new depth."), GOLD)
            return
        self.choices = _AT_THE_END if game.depth == DEPTHS else _AFTER_ESCAPE
        self.stars = stars = stars_of(game)
        left = game.torch_left()
        caption.tell(
            phrase(b"You are out, with % torch."), phrase(b"That earns all three stars."), GREEN, left
        )
        if stars < 3:
            needed = game.torch - TORCHES[stars] if game.depth == 1 else stars * SPARE_FOR_A_STAR
            caption.second.show(phrase(b"Keep % torch for another star."), needed)

    def _report_loss(self) -> None:
        game = self.game
        caption = self.view.caption
        self.verdict.show(phrase(b"Caught") if game.is_caught() else phrase(b"Lost"))
        self.result.show(FLOOR_NAMES[game.floor])
        caption.tell(CAUGHT if game.is_caught() else phrase(b"Your torch has gone out."), b"", PINK)
        caption.second.show(phrase(b"You cleared % of 5 floors."), floors_cleared(game))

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
