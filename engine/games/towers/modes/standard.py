"""A game from a numbered deal: alone, in company, or of one round."""

from engine.games.towers.modes.best_castle import castle_section, keep_if_best
from engine.play.session import NO_MOVE, Session
from engine.save.shelf import ASSISTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf


class StandardGame(Session):
    game: "Towers"

    def __init__(self, game: "Towers", shelf: "Shelf", saver: "Saver") -> None:
        self._best_castle = castle_section(shelf.sections)
        super().__init__(game, shelf, saver)

    def hint_point(self) -> int:
        """A hint is for the whole turn, so the turn starts again."""
        return NO_MOVE if self.game.over else self.game.begun_at

    def keep_result(self) -> None:
        if self.game.is_solo() and not self.game.last_turn:
            keep_if_best(self._best_castle, self.game, self.shelf.deal, not self.shelf.flags & ASSISTED)
