"""The pause menu at a scoring. That menu needs a table, and the game's own is not loaded."""

from engine.games.towers.rules.game import SCORED
from engine.phrases import phrase
from engine.play.requests import RULES_REQUEST
from engine.play.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.screens.score_screen import Scoring


class ScoringTable(Table):
    def __init__(self, scoring: "Scoring") -> None:
        super().__init__(scoring.app, scoring.layer, scoring.session, None, scoring.view.caption)
        self.app.table = None  # nothing is played here, so Diagnostics keeps the figures of the game's
        self._scoring = scoring
        self.badge.hidden = True

    def enter(self) -> None:
        """The menu has closed, perhaps to begin another game."""
        self.requests.grant_agreed()
        if self._scoring.game.stage == SCORED:
            self.app.show(self._scoring)
        else:
            self.app.open_game(self.session.shelf.game, self.session.shelf)

    def refusal(self, request: int) -> "bytes | None":
        """The rules pages lead back only to a game that is in progress."""
        return phrase(b"The game is over") if request == RULES_REQUEST and self.session.game.over else None
