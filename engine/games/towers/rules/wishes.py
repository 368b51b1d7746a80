"""The twelve wishes: what a royal scores where it stands."""

from micropython import const

from engine.games.towers.rules.pieces import BAG, BRIDGE, DRAGON, FLOOR, KING, PRINCESS, ROOF, WINDOW

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle

# A wish is its number in this order, which saves and deal numbers rely on.
SOLITUDE = const(0)
VIEW = const(1)
HEIGHTS = const(2)
_TREASURE = const(3)
_SHELTER = const(4)
GARDEN = const(5)
_PAGEANT = const(6)
_COMPANY = const(7)
_DARING = const(8)
_CROSSING = const(9)
_FAMILY = const(10)
QUIET = const(11)
WISHES = const(12)


def _others_in_tower(castle: "Castle", place: int, piece: int) -> int:
    cells = castle.cells
    ground = place & 0xF0
    count = 0
    for cell in range(ground + 1, ground + castle.top[place >> 4] + 1):
        if cells[cell] == piece and cell != place:
            count += 1
    return count


def others_on_level(castle: "Castle", place: int, first: int, last: int) -> int:
    cells = castle.cells
    count = 0
    for cell in range(place & 15, 112, 16):
        if first <= cells[cell] <= last and cell != place:
            count += 1
    return count


def changes_with_a_dragon(wish: int) -> bool:
    return wish == _TREASURE or wish == _DARING


def wish_points(castle: "Castle", wish: int, royal: int, place: int) -> int:
    """What `royal` scores at `place`, whether or not it is drawn there yet."""
    column = place >> 4
    if wish == SOLITUDE:
        return 0 if _others_in_tower(castle, place, royal) else 3
    if wish == VIEW:
        return 3 * others_on_level(castle, place, WINDOW, WINDOW)
    if wish == HEIGHTS:
        return (place & 15) + 1 >> 1
    if wish == _TREASURE:
        return _others_in_tower(castle, place, BAG)
    if wish == _SHELTER:
        return 4 if castle.crown[column] == ROOF else 0
    if wish == GARDEN:
        return 4 if castle.beanstalk[column] >= place & 15 else 0
    if wish == _PAGEANT:
        return 3 * castle.banner[column]
    if wish == _COMPANY:
        return 2 * others_on_level(castle, place, KING, PRINCESS)
    if wish == _DARING:
        return 5 if castle.crown[column] == DRAGON else 0
    if wish == _CROSSING:
        return 3 * others_on_level(castle, place, BRIDGE, BRIDGE)
    if wish == _FAMILY:
        for kin in range(KING, PRINCESS + 1):
            if kin != royal and not _others_in_tower(castle, place, kin):
                return 0
        return 5
    return 5 if castle.cells[place - 1] == FLOOR and castle.cells[place + 1] == FLOOR else 0
