"""What a run of the Descent comes to, once it is over."""

from micropython import const

from engine.games.dungeon.rules.depths import PAIRS
from engine.games.dungeon.rules.descent import TORCHES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.rules.descent import Descent

SPARE_FOR_A_STAR = const(3)  # turns


def floors_cleared(game: "Descent") -> int:
    return game.floor + game.is_cleared()


def stars_of(game: "Descent") -> int:
    """At the first depth, one for each of the three torches that would have been enough."""
    if not game.won:
        return 0
    if game.depth == 1:
        return sum(game.turns <= torch for torch in TORCHES)
    return min(3, 1 + game.torch_left() // SPARE_FOR_A_STAR)


def carried(game: "Descent") -> int:
    """A bit for each relic."""
    return sum(1 << relic for relic in game.relics[: game.held])


def pairs_among(relics: int) -> int:
    """Both are sets of bits."""
    pairs = range(len(PAIRS) // 2)
    return sum((relics >> PAIRS[2 * pair] & relics >> PAIRS[2 * pair + 1] & 1) << pair for pair in pairs)
