"""Measures a castle against a commission's goal, which is data (docs/challenges.md).

A goal is the last turn, the highest level allowed, and then for each of three stars: where to count,
two bytes that say what to count, and how many are needed, or with AT_MOST how many are allowed.
"""

from micropython import const

from engine.games.towers.rules.castle import COLUMNS
from engine.games.towers.rules.pieces import BANNER, DRAGON
from engine.games.towers.rules.scoring import LINES, score

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.rules.game import Towers

LAST_TURN_AT = const(0)
CEILING_AT = const(1)
_STARS_AT = const(2)
_STAR_SIZE = const(4)

# Where to count. Bit n - 1 then stands for piece n, but on the sheet bit n stands for line n.
WHOLE_CASTLE = const(0)
ONE_TOWER = const(1)
ONE_LEVEL = const(2)
ON_BRIDGES = const(3)
UNDER_DRAGONS = const(4)
SCORE_SHEET = const(5)
LINES_SCORED = const(6)  # how many of the sheet's lines have points
HIGHEST = const(7)  # the highest level that has one
MIRRORED = const(8)  # those left of the middle that have their like as far to the right
TOWERS_WITH = const(9)  # how many towers have one
TWO_TOWERS = const(10)  # as many as two towers both have
KINDS = const(11)  # different ones in one tower
STEPS = const(12)  # towers in a row that have one, each taller than the last
STRIKES = const(13)
AT_MOST = const(128)

_points = [0] * LINES  # by line, of the castle in hand


def where_to_count(goal: bytes, star: int) -> int:
    return goal[_STARS_AT + star * _STAR_SIZE]


def what_to_count(goal: bytes, star: int) -> int:
    at = _STARS_AT + star * _STAR_SIZE
    return goal[at + 1] | goal[at + 2] << 8


def needed(goal: bytes, star: int) -> int:
    return goal[_STARS_AT + star * _STAR_SIZE + 3] & ~AT_MOST


def is_limit(goal: bytes, star: int) -> bool:
    return goal[_STARS_AT + star * _STAR_SIZE + 3] >= AT_MOST


def is_too_high(goal: bytes, castle: "Castle") -> bool:
    return max(castle.top) > goal[CEILING_AT]


def stars_earned(goal: bytes, game: "Towers", castle: "Castle") -> int:
    score(game, 0, castle, _points)
    return stars_for(goal, castle, _points)


def progress(goal: bytes, star: int, game: "Towers", castle: "Castle") -> int:
    if where_to_count(goal, star) in (SCORE_SHEET, LINES_SCORED):
        score(game, 0, castle, _points)
    return count(goal, star, castle, _points)


def stars_for(goal: bytes, castle: "Castle", points: "list[int]") -> int:
    """Given the castle's points by line. A star counts only with those before it."""
    if is_too_high(goal, castle):
        return 0
    for star in range(3):
        over = count(goal, star, castle, points) - needed(goal, star)
        if over > 0 if is_limit(goal, star) else over < 0:
            return star
    return 3


def count(goal: bytes, star: int, castle: "Castle", points: "list[int]") -> int:
    """How many the castle has of what a star needs. Stars count from 0."""
    where = where_to_count(goal, star)
    wanted = what_to_count(goal, star)
    if where == STRIKES:
        return castle.strikes
    if where in (ONE_LEVEL, HIGHEST, MIRRORED):
        return _count_on_levels(castle, wanted << 1, where)
    if where not in (SCORE_SHEET, LINES_SCORED):
        return _count_in_towers(castle, wanted << 1, where)
    total = 0
    for line in range(LINES):
        total += points[line] * (wanted >> line & 1) if where == SCORE_SHEET else points[line] > 0
    return total


def _count_on_levels(castle: "Castle", pieces: int, where: int) -> int:
    cells = castle.cells
    result = 0
    for level in range(1, max(castle.top) + 1):
        found = 0
        for place in range(level, COLUMNS << 4, 16):
            if where != MIRRORED or place < 48 and cells[place] == cells[96 - place + 2 * level]:
                found += pieces >> cells[place] & 1
        if where == MIRRORED:
            result += found
        elif found:
            result = level if where == HIGHEST else max(result, found)
    return result


def _count_in_towers(castle: "Castle", pieces: int, where: int) -> int:
    cells = castle.cells
    result = most = steps = last_top = 0
    for column in range(COLUMNS):
        crown = castle.crown[column]
        top = castle.top[column]
        if where == ON_BRIDGES and not column & 1 or where == UNDER_DRAGONS and crown != DRAGON:
            continue
        found = (pieces >> crown & 1) + (pieces >> BANNER & castle.banner[column])
        wanted = pieces
        for place in range(column << 4, (column << 4) + top + 1):
            found += wanted >> cells[place] & 1
            if where == KINDS:
                wanted &= ~(1 << cells[place])
        if where in (ONE_TOWER, KINDS):
            result = max(result, found)
        elif where == TWO_TOWERS:
            result = max(result, min(most, found))
            most = max(most, found)
        elif where != STEPS:
            result += found > 0 if where == TOWERS_WITH else found
        elif found:
            steps = steps + 1 if top > last_top else 1
            last_top = top
            result = max(result, steps)
    return result
