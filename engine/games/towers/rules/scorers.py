"""Which pieces earn a line of the score. It is apart from scoring.py, since play never asks."""

from engine.games.towers.rules.pieces import BAG, KING, PRINCESS, WINDOW
from engine.games.towers.rules.scoring import (
    BANNER_LINE,
    BEANSTALK_LINE,
    FLAG_LINE,
    GOLD_LINE,
    HOUSE_LINE,
    ROYAL_LINE,
    TOWER_LINE,
)
from engine.games.towers.rules.wishes import wish_points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.rules.game import Towers


def counts_on(line: int, game: "Towers", castle: "Castle", place: int) -> bool:
    """Is what stands at `place` a reason for the points of that line?"""
    column = place >> 4
    level = place & 15
    piece = castle.cells[place]
    if game.house and line == HOUSE_LINE:
        return game.house.counts(castle, place)
    if line == BEANSTALK_LINE:
        return level <= castle.beanstalk[column]
    if not castle.base[column] < level <= castle.top[column]:
        return False
    if line == TOWER_LINE:
        return castle.top[column] == max(castle.top)
    if line == BANNER_LINE:
        return castle.banner[column] > 0
    if line == FLAG_LINE:
        return level == castle.top[column] and castle.flags_on(column) > 0
    if line == ROYAL_LINE:
        return KING <= piece <= PRINCESS and wish_points(castle, game.wishes[piece - KING], piece, place) > 0
    return piece == (BAG if line == GOLD_LINE else WINDOW)
