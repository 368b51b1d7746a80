"""The end of a Classic or Heroic game: how it went, and how it stands against par."""

from engine.games.dungeon.modes.coach_replay import WATCH_REQUEST
from engine.games.dungeon.modes.par import stars_for
from engine.games.dungeon.screens.ending import CAUGHT, LEAVE, BaseEnding, Choice
from engine.phrases import phrase
from engine.play.requests import NEW_DEAL_REQUEST, RESTART_REQUEST
from engine.ui.canvas import GREEN, PINK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.dungeon.modes.standard_table import DungeonTable


class Ending(BaseEnding):
    table: "DungeonTable"
    choices = (
        Choice(phrase(b"New deal"), phrase(b"Shuffle and play again."), NEW_DEAL_REQUEST),
        Choice(phrase(b"Retry"), phrase(b"Play this deal for practice."), RESTART_REQUEST),
        Choice(phrase(b"Coach"), phrase(b"See how the coach plays it."), WATCH_REQUEST),
        Choice(phrase(b"Leave"), phrase(b"Go back to the title."), LEAVE),
    )

    def report(self) -> None:
        game = self.table.game
        caption = self.view.caption
        if not game.won:
            self.verdict.show(phrase(b"Caught!"))
            self.result.show(phrase(b"in turn %") if game.turns < 100 else phrase(b"turn %"), game.turns)
            caption.tell(CAUGHT, b"", PINK)
        elif self.app.watched:
            self.verdict.show(phrase(b"Cleared!"))
            self.result.show(phrase(b"% turns"), game.turns)
            caption.tell(phrase(b"That took % turns."), b"", GREEN, game.turns)
        else:
            self.verdict.show(phrase(b"You win!"))
            self.result.show(phrase(b"% turns"), game.turns)
            caption.tell(phrase(b"You won it all in % turns!"), b"", GREEN, game.turns)
            if not self.table.began_as_lesson:
                self.show_standing()
        if self.table.par.turns and not self.app.watched:
            self._report_par()

    def _report_par(self) -> None:
        game = self.table.game
        par = self.table.par.turns
        if game.won:
            self.stars = stars_for(game.turns, par)
            self.detail.show(phrase(b"Par is %"), par)
        if 0 < self.stars < 3:
            self.view.caption.second.show(phrase(b"Win in % turns for 3 stars."), par)
        else:
            self.view.caption.second.show(phrase(b"The coach wins it in % turns."), par)

    def tick(self) -> None:
        par = self.table.par
        super().tick()
        if self.deaf or par.turns or self.app.watched:
            return
        par.think()  # the game was over within seconds
        if par.turns:
            self._report_par()
            self.show_scene()
