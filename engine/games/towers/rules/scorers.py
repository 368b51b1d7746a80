"""What earns each line of the score, in words and in pieces. Play never asks, so it is not in scoring.py."""

from engine.games.towers.rules.houses import CHAPEL, PALACE
from engine.games.towers.rules.pieces import BAG, BRIDGE, KING, PRINCESS, WINDOW
from engine.games.towers.rules.scoring import (
    BANNER_LINE,
    BEANSTALK_LINE,
    FLAG_LINE,
    GOLD_LINE,
    HOUSE_LINE,
    ROYAL_LINE,
    TOWER_LINE,
)
from engine.games.towers.rules.wishes import others_on_level, wish_points
from engine.phrases import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.rules.game import Towers

_RULES = (  # by line, and then by house
    phrase(b"The tallest tower scores\nits height."),
    phrase(b"Each beanstalk scores\nits height."),
    phrase(b"Each gold bag scores 2,\nunless a dragon has eaten it."),
    phrase(b"A banner scores 1 for each\nfloor of its tower."),
    phrase(b"A royal scores when his or her\nwish has come true."),
    b"",  # it goes by the seats and the round
    phrase(b"Each flag scores 2. An early\nfirst roof gets the most flags."),
    phrase(b"A tower no taller than its\nbeanstalk scores 4 a floor."),
    phrase(b"A window scores 3 for each\nother window on its level."),
    phrase(b"A perched dragon scores 4 for\neach floor of its tower."),
    phrase(b"Each floor built on a bridge\nscores its level."),
    phrase(b"A tower with both a roof and\na banner scores 8."),
    phrase(b"Stack King over Queen over\nPrincess. Each pair scores 3."),
)


def rule_of(line: int, game: "Towers") -> bytes:
    return _RULES[line + game.house.number - 1 if game.house and line == HOUSE_LINE else line]


def counts_on(line: int, game: "Towers", castle: "Castle", place: int) -> bool:
    """Is what stands at `place` a reason for the points of that line?"""
    column = place >> 4
    level = place & 15
    piece = castle.cells[place]
    if game.house and line == HOUSE_LINE:
        if not piece or piece == BRIDGE or not game.house.in_column(castle, column):
            return False
        if game.house.number == CHAPEL:
            return piece == WINDOW and others_on_level(castle, place, WINDOW, WINDOW) > 0
        return game.house.number != PALACE or KING <= piece <= PRINCESS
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
