"""The seven lines of a score sheet, and an eighth under a house rule."""

from micropython import const

from engine.games.towers.rules.castle import COLUMNS
from engine.games.towers.rules.pieces import BAG, KING, PRINCESS, WINDOW
from engine.games.towers.rules.wishes import wish_points

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.rules.game import Towers

TOWER_LINE = const(0)
BEANSTALK_LINE = const(1)
GOLD_LINE = const(2)
BANNER_LINE = const(3)
ROYAL_LINE = const(4)
WINDOW_LINE = const(5)
FLAG_LINE = const(6)
LINES = const(7)
HOUSE_LINE = const(7)


def window_points(game: "Towers", seat: int, count: int) -> int:
    """For `count` windows, against the other castles as they stood when the turn began."""
    if game.seats == 1:
        return 2 if count >= (3 if game.round else 1) else 0
    higher = 0
    for other in range(game.seats):
        theirs = game.windows[other]
        if other != seat and theirs > count:
            if higher and theirs != higher:
                return 0
            higher = theirs
    return 2 if count else 0


def score(game: "Towers", seat: int, castle: "Castle", lines: "list[int] | None" = None) -> int:
    """What `castle` would score for `seat` if the round ended now; `lines` gets the parts."""
    cells = castle.cells
    tower = banners = royals = 0
    for column in range(COLUMNS):
        top = castle.top[column]
        floors = top and top - castle.base[column]
        if not floors:
            continue
        if top > tower:
            tower = top
        if castle.banner[column]:
            banners += floors
        top += column << 4
        for place in range(top - floors + 1, top + 1):
            piece = cells[place]
            if KING <= piece <= PRINCESS:
                royals += wish_points(castle, game.wishes[piece - KING], piece, place)
    gold = 2 * castle.housed[BAG]
    beanstalks = sum(castle.beanstalk)
    panes = window_points(game, seat, castle.housed[WINDOW])
    flags = 2 * castle.flags
    house = game.house.points(castle) if game.house else 0
    if lines:
        lines[TOWER_LINE] = tower
        lines[BEANSTALK_LINE] = beanstalks
        lines[GOLD_LINE] = gold
        lines[BANNER_LINE] = banners
        lines[ROYAL_LINE] = royals
        lines[WINDOW_LINE] = panes
        lines[FLAG_LINE] = flags
        if game.house:
            lines[HOUSE_LINE] = house
    return tower + beanstalks + gold + banners + royals + panes + flags + house
