"""Who has won a match, and how many stars."""

from micropython import const

from engine.games.towers.rules.game import LAST_STRIKE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers

STRIKE_OUT_COST = const(50)  # or failing while ahead, which ends the game, would be a way to win
_MARGINS = (48, 48, 44, 22, 12, 10)  # for three stars: about what Hard wins by (docs/players.md)


def margin_for(house: int, count: int) -> int:
    """The least lead that earns that many stars from that house's rival."""
    return _MARGINS[house - 1] * (count - 1) // 2


def final_total(game: "Towers", seat: int) -> int:
    return max(0, game.totals[seat] - STRIKE_OUT_COST * (game.castles[seat].strikes == LAST_STRIKE))


def lead(game: "Towers") -> int:
    return final_total(game, 0) - final_total(game, 1)


def earned(house: int, margin: int, assisted: int) -> int:
    count = 2 if assisted else 3
    while count and margin < margin_for(house, count):
        count -= 1
    return count
