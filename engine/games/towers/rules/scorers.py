"""What earns each line of the score, in words and in pieces. Play never asks, so it is not in scoring.py."""

from engine.games.towers.rules.houses import CHAPEL, PALACE
from engine.games.towers.rules.pieces import BAG, KING, PRINCESS, WINDOW
from engine.games.towers.rules.scoring import (
    BANNER_LINE,
    BEANSTALK_LINE,
    FLAG_LINE,
    GOLD_LINE,
    HOUSE_LINE,
    ROYAL_LINE,
    TOWER_LINE,
    WINDOW_LINE,
)
from engine.games.towers.rules.wishes import others_on_level, wish_points
from engine.phrases import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.rules.game import Towers

_RULES = (  # by line, and then by house
    phrase(b"The highest floor scores its\nheight above the ground."),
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


def counted_levels(line: int, game: "Towers", castle: "Castle", column: int) -> int:
    """A bit for each level of that column which is a reason for the points of that line."""
    top = castle.top[column]
    floors = (2 << top) - (2 << castle.base[column])
    house = game.house.number if game.house and line == HOUSE_LINE else 0
    if line == BEANSTALK_LINE:
        return (2 << castle.beanstalk[column]) - 2
    if not floors or game.house and house and not game.house.in_column(castle, column):
        return 0
    if line == TOWER_LINE:
        return floors * (top == max(castle.top))
    if line == BANNER_LINE:
        return floors * castle.banner[column]
    if line == FLAG_LINE:
        return (castle.flags_on(column) > 0) << top
    if house and house != CHAPEL and house != PALACE:
        return floors
    levels = 0
    for level in range(1, top + 1):
        place = column << 4 | level
        piece = castle.cells[place]
        if piece == WINDOW:
            counts = (
                line == WINDOW_LINE or house == CHAPEL and others_on_level(castle, place, piece, piece) > 0
            )
        elif KING <= piece <= PRINCESS:
            wish = game.wishes[piece - KING]
            counts = house == PALACE or line == ROYAL_LINE and wish_points(castle, wish, piece, place) > 0
        else:
            counts = piece == BAG and line == GOLD_LINE
        levels |= counts << level
    return levels
