"""What the lines of a score are called. A table loads this only on a wide screen."""

from engine.games.towers.rules.scoring import HOUSE_LINE
from engine.phrases import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers

_LINE_NAMES = (
    phrase(b"Tower"),
    phrase(b"Stalks"),
    phrase(b"Gold"),
    phrase(b"Banners"),
    phrase(b"Royals"),
    phrase(b"Windows"),
    phrase(b"Flags"),
)


def line_name(game: "Towers", line: int) -> bytes:
    return game.house.name if game.house and line == HOUSE_LINE else _LINE_NAMES[line]
