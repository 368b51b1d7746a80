"""A game from a numbered deal."""

from engine.chance import Chance
from engine.games.towers.rules.replay import Replay
from engine.play.session import NO_MOVE, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf


class StandardGame(Session):
    game: "Towers"

    def __init__(self, game: "Towers", shelf: "Shelf", saver: "Saver") -> None:
        if shelf.deal and not game.resumed:  # the engine replays what this leaves, and finds any bad move
            game.deal(Chance(shelf.deal))
            Replay(game, bytes(shelf.moves[: shelf.length]))
            game.resumed = True
        super().__init__(game, shelf, saver)

    def hint_point(self) -> int:
        """A hint is for the whole turn, so the turn starts again."""
        return NO_MOVE if self.game.over else self.game.begun_at
