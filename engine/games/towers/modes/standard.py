"""A game from a numbered deal."""

from engine.play.session import NO_MOVE, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers


class StandardGame(Session):
    game: "Towers"

    def hint_point(self) -> int:
        """A hint is for the whole turn, so the turn starts again."""
        return NO_MOVE if self.game.over else self.game.begun_at
