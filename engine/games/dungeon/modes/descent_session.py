"""A run of the Descent. Its landing is saved beside its moves, so that a load replays only one floor."""

from micropython import const

from engine.games.dungeon.progress import DEPTH_MODES, FIRST_TORCH_MODE, GAME_ID, LANDING_TAG
from engine.games.dungeon.rules.depths import DeepDescent
from engine.games.dungeon.rules.descent import FREE_MOVES, LANDING_SIZE, TORCHES, Descent
from engine.play.session import Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf


class DescentSession(Session):
    game: Descent

    def __init__(self, shelf: "Shelf", saver: "Saver") -> None:
        depth = shelf.mode - DEPTH_MODES
        game = DeepDescent(depth) if depth > 1 else Descent(TORCHES[shelf.mode - FIRST_TORCH_MODE])
        self._landing = shelf.sections.get(GAME_ID, LANDING_TAG, LANDING_SIZE)
        self._landing.length = LANDING_SIZE
        super().__init__(game, shelf, saver, True)
        shelf.make_room(max(len(shelf.moves), shelf.length + 4 * game.torch_left() + FREE_MOVES))

    def rewind(self, played: int) -> None:
        self.game.landing = self._landing.data
        self.game.rewind(self.shelf.length)

    def conclude(self) -> None:
        """The ending, which is loaded next, counts the run. A floor has no room for that code."""
        self._saver.due = self.shelf.kept  # the last move is stored before that load
