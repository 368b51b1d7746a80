"""The end of a Descent."""

from engine.games.dungeon.modes.torches import TORCHES
from engine.games.dungeon.screens.ending import CAUGHT, LEAVE, BaseEnding, Choice
from engine.phrases import phrase
from engine.play.requests import NEW_DEAL_REQUEST, RESTART_REQUEST
from engine.ui.canvas import GREEN, INK, PINK, SKY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.dungeon.modes.descent_table import DescentTable


class DescentEnding(BaseEnding):
    table: "DescentTable"
    choices = (
        Choice(phrase(b"New run"), phrase(b"Go down again, on this torch."), NEW_DEAL_REQUEST),
        Choice(phrase(b"Retry"), phrase(b"The same run, for no record."), RESTART_REQUEST),
        Choice(phrase(b"Leave"), phrase(b"Go back to the title."), LEAVE),
    )

    def report(self) -> None:
        self.detail.show(phrase(b"Run %"), self.table.session.shelf.deal)
        self.show_standing()
        if self.table.game.won:
            self._report_escape()
        else:
            self._report_loss()

    def _report_escape(self) -> None:
        game = self.table.game
        caption = self.view.caption
        self.stars = game.stars()
        self.view.colour_floor(SKY, INK)
        self.verdict.show(phrase(b"Daylight!"))
        self.result.show(phrase(b"% turns"), game.turns)
        caption.tell(phrase(b"You are out, with the loot!"), phrase(b"Any torch would have lasted."), GREEN)
        if self.stars < len(TORCHES):
            caption.second.show(phrase(b"The next star needs % turns."), TORCHES[self.stars])

    def _report_loss(self) -> None:
        game = self.table.game
        caption = self.view.caption
        self.verdict.show(phrase(b"Caught") if game.is_caught() else phrase(b"Lost"))
        self.result.show(phrase(b"on floor %"), game.floor + 1)
        caption.tell(CAUGHT if game.is_caught() else phrase(b"Your torch has gone out."), b"", PINK)
        caption.second.show(phrase(b"You cleared % of 5 floors."), game.floors_cleared())
