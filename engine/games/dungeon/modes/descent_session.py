"""A run of the Descent, and what it earns."""

from engine.games.dungeon.progress import FIRST_TORCH_MODE, Deepest, Escapes, depth_of
from engine.games.dungeon.rules.depths import DeepDescent, pairs_among
from engine.games.dungeon.rules.descent import MOST_MOVES, Descent
from engine.play.session import Session
from engine.save.shelf import ASSISTED, NEW_BEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf


class DescentSession(Session):
    game: Descent

    def __init__(self, shelf: "Shelf", saver: "Saver") -> None:
        depth = depth_of(shelf.mode)
        self._deepest = Deepest(shelf.sections, shelf.mode - FIRST_TORCH_MODE)
        self._escapes = Escapes(shelf.sections)
        shelf.make_room(MOST_MOVES)
        game = DeepDescent(depth) if depth > 1 else Descent(shelf.mode - FIRST_TORCH_MODE)
        super().__init__(game, shelf, saver, True)

    def keep_result(self) -> None:
        shelf = self.shelf
        game = self.game
        escapes = self._escapes
        is_clean = not shelf.flags & ASSISTED
        if is_clean and self._deepest.enter(game.floors_cleared(), shelf.deal):
            shelf.flags |= NEW_BEST
        if not game.won:
            return
        escapes.enter(game.depth, game.stars() * is_clean)
        if is_clean and isinstance(game, DeepDescent):
            escapes.relics |= game.carried
            escapes.twists |= game.twists_met
            escapes.pairs |= pairs_among(game.carried)
