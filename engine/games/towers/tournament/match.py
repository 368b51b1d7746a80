"""The session of a match, which keeps the stars that it wins and lets the rival speak."""

from engine.games.towers.modes.standard import StandardGame
from engine.games.towers.options import house_of
from engine.games.towers.rules.houses import House
from engine.games.towers.tournament.judging import earned, lead
from engine.games.towers.tournament.progress import PROGRESS_TAG, RIVALS
from engine.games.towers.tournament.remarks import remark
from engine.phrases import phrase
from engine.save.shelf import ASSISTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf


def house_for(shelf: "Shelf") -> House:
    return House(house_of(shelf.options))


class Match(StandardGame):
    hint_warning = phrase(
        b"You can then win only two\nstars in this match. A turn\nthat is begun starts again."
    )

    def __init__(self, game: "Towers", shelf: "Shelf", saver: "Saver") -> None:
        self._stars = shelf.sections.get("towers", PROGRESS_TAG, RIVALS)
        self._seen = [0] * 4
        game.undo_warning = phrase(
            b"You have seen new cards, so\nthe % counts as assisted\nand wins two stars at most."
        )
        super().__init__(game, shelf, saver)

    def begin_turn(self) -> None:
        game = self.game
        for seat in range(2):
            self._seen[2 * seat] = game.before[seat].strikes
            self._seen[2 * seat + 1] = game.house.points(game.before[seat]) if game.house else 0

    def remark(self) -> bytes:
        """What the rival has to say about the turn that it has just ended. It is mostly nothing."""
        return remark(self.game, self.game.house, self._seen) if self.game.house else b""

    def conclude(self) -> None:
        self.game.won = lead(self.game) >= 0
        super().conclude()

    def keep_result(self) -> None:
        house = house_of(self.shelf.options)
        count = earned(house, lead(self.game), self.shelf.flags & ASSISTED)
        self._stars.data[house - 1] = max(self._stars.data[house - 1], count)
        self._stars.length = RIVALS
