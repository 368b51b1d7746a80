"""The seven lines of a score sheet."""

from micropython import const

from engine.games.towers.castle import COLUMNS
from engine.games.towers.pieces import BAG, KING, PRINCESS, WINDOW
from engine.games.towers.wishes import wish_points

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.castle import Castle
    from engine.games.towers.rules import Towers

LINES = const(7)  # highest tower, beanstalks, gold, banners, royals, windows, flags


def windows(castle: "Castle") -> int:
    cells = castle.cells
    count = 0
    for column in range(COLUMNS):
        for place in range(column << 4, (column << 4) + castle.top[column] + 1):
            if cells[place] == WINDOW:
                count += 1
    return count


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
    """What `castle` would score for `seat` if the round ended now; `lines` gets the seven parts."""
    cells = castle.cells
    tower = gold = banners = royals = panes = 0
    for column in range(COLUMNS):
        top = castle.top[column]
        floors = top - castle.base[column]
        if not floors:
            continue
        if top > tower:
            tower = top
        if castle.banner[column]:
            banners += floors
        top += column << 4
        for place in range(top - floors + 1, top + 1):
            piece = cells[place]
            if piece == BAG:
                gold += 2
            elif piece == WINDOW:
                panes += 1
            elif KING <= piece <= PRINCESS:
                royals += wish_points(castle, game.wishes[piece - KING], piece, place)
    beanstalks = sum(castle.beanstalk)
    panes = window_points(game, seat, panes)
    flags = 2 * castle.flags()
    if lines:
        lines[0] = tower
        lines[1] = beanstalks
        lines[2] = gold
        lines[3] = banners
        lines[4] = royals
        lines[5] = panes
        lines[6] = flags
    return tower + beanstalks + gold + banners + royals + panes + flags
